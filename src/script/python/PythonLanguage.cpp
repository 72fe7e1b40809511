#include "script/Language.h"
#include "script/python/Native.h"

#include <pybind11/functional.h>
#include <pybind11/stl.h>

namespace kiln::script::python {
namespace {

/// pybind11's own guard keeps thread states apart from those of the calls below.
class Gil {
public:
    Gil() = default;
    ~Gil() { PyGILState_Release(m_state); }
    Gil(const Gil&) = delete;
    Gil& operator=(const Gil&) = delete;

private:
    PyGILState_STATE m_state = PyGILState_Ensure();
};

/// An exported game has all its modules in one folder, and must not use a Python that the player has installed.
PyStatus chooseHome(PyConfig& config, const std::filesystem::path& data)
{
    const std::filesystem::path own = (data / "../../../lib/python").lexically_normal();
    if (std::error_code ignored; !std::filesystem::exists(own / "encodings", ignored))
        return PyConfig_SetBytesString(&config, &config.program_name, KILN_PYTHON_HOME "/bin/python3");
    const PyStatus status = PyConfig_SetBytesString(&config, &config.home, own.string().c_str());
    config.module_search_paths_set = 1;
    return PyStatus_Exception(status) != 0 ? status : PyWideStringList_Append(&config.module_search_paths, config.home);
}

/// It takes no notice of the environment, so that a game is the same for everyone. It is never shut down.
bool startInterpreter(const std::filesystem::path& data)
{
    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.use_hash_seed = 1; // The order of a set is then the same in a replay.
    config.write_bytecode = 0;
    const bool failed = PyStatus_Exception(Py_PreInitialize(&early)) != 0
                        || PyStatus_Exception(chooseHome(config, data)) != 0
                        || PyStatus_Exception(Py_InitializeFromConfig(&config)) != 0;
    PyConfig_Clear(&config);
    if (!failed)
        PyEval_SaveThread();
    return !failed;
}

/// Returns whether Python runs. Kiln's own modules can then be imported.
bool ensureInterpreter(const std::filesystem::path& data)
{
    static const bool runs = [&data] {
        if (Py_IsInitialized() == 0 && !startInterpreter(data))
            return false;
        const Gil gil;
        py::module_::import("sys").attr("path").attr("insert")(0, (data / "python").string());
        return true;
    }();
    return runs;
}

/// languages/python/_kiln_host.py
py::handle hostModule(const LanguageHost& host)
{
    static const py::handle loaded = [&host] {
        native.api = host.api;
        static PyModuleDef definition;
        py::module_ module = py::module_::create_extension_module("_kiln", nullptr, &definition);
        addVector(module);
        addObjects(module);
        module.def("names", host.names);
        py::module_::import("sys").attr("modules")["_kiln"] = module;
        return py::module_::import("_kiln_host").release();
    }();
    return loaded;
}

using Kept = std::shared_ptr<PyObject>;

/// Any thread may let go of it.
Kept keep(py::object object)
{
    return {object.release().ptr(), [](PyObject* each) {
                const Gil gil;
                Py_DECREF(each);
            }};
}

class PythonLanguage final : public Language {
public:
    explicit PythonLanguage(const LanguageHost& host)
        : m_host(hostModule(host))
        , m_project(keep(m_host.attr("Project")(host.root.string(), host.seed, host.error, host.log, host.reading)))
    {}

    ~PythonLanguage() override
    {
        const Gil gil;
        ask("close");
    }

    Function find(const Request& request) override
    {
        const Gil gil;
        return functionOf(ask("find", request.file, request.module, request.function));
    }

    Function script(const std::string& source, const std::string& file) override
    {
        const Gil gil;
        return functionOf(ask("script", py::bytes(source), file));
    }

    void check(const Request& request) override
    {
        const Gil gil;
        ask("check", request.file, request.function);
    }

    void reloadChanged() override
    {
        const Gil gil;
        m_hasChanged |= ask("reload").is(py::bool_(true));
    }

    bool takeChange() override { return std::exchange(m_hasChanged, false); }
    void beginBatch() override { m_batch.emplace(); }
    void endBatch() override { m_batch.reset(); }

private:
    Function functionOf(py::object found) const
    {
        if (found.is_none())
            return {};
        return [function = keep(std::move(found)), controller = keep(m_host.attr("controller")),
                report = keep(m_host.attr("report"))](KilnCall* call) {
            const Gil inCall;
            currentCall = call;
            if (PyObject* result = PyObject_CallOneArg(function.get(), controller.get()))
                Py_DECREF(result);
            else
                reportException(report.get());
            currentCall = nullptr;
        };
    }

    static void reportException(py::handle report)
    {
        const py::error_already_set thrown;
        try {
            report(thrown.value(), thrown.trace() ? thrown.trace() : py::none());
        } catch (py::error_already_set& fault) {
            fault.discard_as_unraisable("reporting an exception");
        }
    }

    /// The project catches what its modules raise, so an exception here is Kiln's own fault.
    template <class... Arguments> py::object ask(const char* method, const Arguments&... arguments) const
    {
        try {
            return py::handle(m_project.get()).attr(method)(arguments...);
        } catch (py::error_already_set& fault) {
            fault.discard_as_unraisable(method);
            return py::none();
        }
    }

    py::handle m_host;
    Kept m_project;
    std::optional<Gil> m_batch;
    bool m_hasChanged = false;
};

} // namespace
} // namespace kiln::script::python

extern "C" [[gnu::visibility("default")]] kiln::script::Language* kilnPython(const kiln::script::LanguageHost* host)
{
    using namespace kiln::script::python;
    if (!ensureInterpreter(host->data))
        return nullptr;
    const Gil gil;
    try {
        return new PythonLanguage(*host);
    } catch (const std::exception& fault) {
        host->error((host->data / "python").string(), 0, fault.what());
        return nullptr;
    }
}

extern "C" [[gnu::visibility("default")]] bool kilnPythonDescribe(const char* data, const char* file,
                                                                  std::string* answer)
{
    using namespace kiln::script::python;
    *answer = "Python did not start";
    if (!ensureInterpreter(data))
        return false;
    const Gil gil;
    try {
        *answer = py::module_::import("_kiln_declare").attr("describe")(file).cast<std::string>();
        return true;
    } catch (const std::exception& fault) {
        *answer = fault.what();
        return false;
    }
}
