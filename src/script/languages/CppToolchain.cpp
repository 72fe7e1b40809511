#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/system/System.h"
#include "script/calls/Sentry.h"
#include "script/languages/Toolchain.h"

#include <kiln/plugin.h>

namespace kiln::script {
namespace {

class SharedLibrary final : public Toolchain::Library, public std::enable_shared_from_this<SharedLibrary> {
public:
    SharedLibrary(void* handle, const KilnApi& api) : m_handle(handle, os::unloadLibrary), m_api(&api) {}

    template <class Pointer> Pointer symbol(const std::string& name) const
    {
        return reinterpret_cast<Pointer>(os::findSymbol(m_handle.get(), name.c_str()));
    }

    Result<Language::Function> find(const Language::Request& request) override
    {
        if (request.function.find('.') != std::string::npos)
            return findInPlugin(request.function);
        const auto entry = symbol<void (*)(const KilnApi*, KilnCall*)>("kiln_controller_" + request.function);
        if (!entry)
            return Error{{}, concat("it has no KILN_CONTROLLER(", request.function, ')')};
        return Language::Function(
            [entry, library = shared_from_this()](KilnCall* call) { entry(library->m_api, call); });
    }

private:
    Result<Language::Function> findInPlugin(const std::string& function)
    {
        const auto run = symbol<decltype(&kiln_plugin_run)>("kiln_plugin_run");
        if (!run)
            return Error{{}, "it has no KILN_PLUGIN"};
        return Language::Function([run, function, library = shared_from_this()](KilnCall* call) {
            run(library->m_api, call, function.c_str());
        });
    }

    std::unique_ptr<void, void (*)(void*)> m_handle;
    const KilnApi* m_api;
};

class CppToolchain final : public Toolchain {
public:
    CppToolchain(const KilnApi* api, bool isForEditor) : m_api(api), m_isForEditor(isForEditor) {}

    Paths inputsOf(const Path& source) const override
    {
        Paths inputs = filesIn(source.parent_path(), {".h", ".hpp"});
        inputs.insert(inputs.begin(), source);
        return inputs;
    }

    Paths wrappers() const override
    {
        Paths files;
        for (const char* name : {"module.h", "module.hpp", "plugin.h", "plugin.hpp"})
            files.push_back(includePath("kiln") / name);
        if (m_isForEditor)
            files.push_back(includePath("kiln/editor.hpp"));
        return files;
    }

    Result<StringList> command(const Paths& inputs, const Path& folder) const override
    {
        const Path compiler = findProgram("c++");
        if (compiler.empty())
            return Error{{}, "a C++ module needs a compiler; on Debian, install g++"};
        StringList words{compiler.string(), "-std=c++20", "-O2", "-shared", "-fPIC", "-fvisibility=hidden"};
        if (os::platform == os::Platform::Linux) // Other systems' linkers refuse a missing symbol unasked.
            words.emplace_back("-Wl,-z,defs");
        words.insert(words.end(), {"-fmax-errors=10", "-isystem", includePath({}).string(), inputs.front().string(),
                                   "-o", cppLibraryIn(folder).string()});
        if (!m_isForEditor)
            return words;
        const Result<ProgramRun> qt = runProgram(
            {findProgram("pkg-config").string(), "--cflags", "--libs", "Qt5Widgets"}, std::chrono::seconds(30));
        if (!qt || qt->status != 0)
            return Error{{}, "a dock needs Qt's headers; on Debian, install qtbase5-dev and pkg-config"};
        words.emplace_back("-DKILN_EDITOR");
        for (const std::string_view flag : split(trim(qt->output), ' '))
            words.emplace_back(flag);
        return words;
    }

    Result<std::shared_ptr<Library>> load(const Path& built) override
    {
        Sentry::catchCrashes();
        const Result<void*> handle = os::loadLibrary(built.has_extension() ? built : cppLibraryIn(built));
        if (!handle)
            return Error{{}, "it cannot be loaded: " + handle.error().message};
        const auto library = std::make_shared<SharedLibrary>(*handle, *m_api);
        const auto version = library->symbol<int32_t (*)()>("kiln_module_version");
        if (!version)
            return Error{{}, "it is no module of Kiln's; include <kiln/module.hpp>"};
        if (version() < 1 || version() > KILN_MODULE_VERSION)
            return Error{{},
                         concat("it is for version ", version(),
                                " of the interface for modules, and this Kiln has version ", KILN_MODULE_VERSION)};
        return std::shared_ptr<Library>(library);
    }

private:
    const KilnApi* m_api;
    bool m_isForEditor;
};

} // namespace

Toolchain::Path cppLibraryIn(const Toolchain::Path& folder)
{
    return folder / concat("module", os::moduleEnding);
}

std::unique_ptr<Toolchain> makeCppToolchain(const LanguageHost& host, bool isForEditor)
{
    return std::make_unique<CppToolchain>(host.api, isForEditor);
}

} // namespace kiln::script
