#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/project/ExportNote.h"
#include "core/system/System.h"
#include "script/languages/Toolchain.h"

#include <map>

namespace kiln::script {
namespace {

constexpr const char* needsMono = "a C# module needs Mono; on Debian, install libmonosgen-2.0-1 and mono-mcs";

/// The few functions of Mono's embedding interface that are needed, so that Kiln builds without its headers.
/// It is started once, and never shut down.
class Mono {
public:
    static Result<Mono*> instance()
    {
        const char* name = os::platform == os::Platform::Windows ? "mono-2.0-sgen.dll"
                           : os::platform == os::Platform::MacOS ? "libmonosgen-2.0.1.dylib"
                                                                 : "libmonosgen-2.0.so.1";
        static const Result<void*> library = os::loadLibrary(name, os::Symbols::Shared);
        if (!library)
            return Error{{}, needsMono};
        static Mono mono(*library);
        return &mono;
    }

    /// Null if it cannot be opened.
    void* open(const std::string& assembly) const
    {
        call<void*>("mono_thread_attach", m_domain);
        void* opened = call<void*>("mono_domain_assembly_open", m_domain, assembly.c_str());
        return opened ? call<void*>("mono_assembly_get_image", opened) : nullptr;
    }

    /// Calls Kiln.Entry.Bind() of languages/csharp/Kiln.cs.
    void* bind(void* image, const Language::Request& request) const
    {
        void* type = call<void*>("mono_class_from_name", image, "Kiln", "Entry");
        void* method = call<void*>("mono_class_get_method_from_name", type, "Bind", 1);
        void* name = call<void*>("mono_string_new", m_domain, concat(request.module, '.', request.function).c_str());
        void* exception = nullptr;
        void* boxed = call<void*>("mono_runtime_invoke", method, static_cast<void*>(nullptr), &name, &exception);
        return exception ? nullptr : *call<void**>("mono_object_unbox", boxed);
    }

private:
    explicit Mono(void* library) : m_library(library)
    {
        // The game's own threads never stop for Mono's collector by themselves.
        if (!std::getenv("MONO_THREADS_SUSPEND"))
            os::setEnvironment("MONO_THREADS_SUSPEND", "preemptive");
        // Both the assemblies and the configuration are in lib/mono then.
        if (const std::string own = libraryPath({}).string(); runningExport()) {
            call<void>("mono_set_dirs", own.c_str(), own.c_str());
            call<void>("mono_set_assemblies_path", libraryPath("mono/4.5").string().c_str());
        }
        // Java's machine faults on purpose, and with crash chaining Mono would take that for a crash.
        call<void>("mono_set_signal_chaining", 1);
        call<void>("mono_config_parse", static_cast<const char*>(nullptr));
        call<void>("mono_debug_init", 1); // For lines in exceptions.
        m_domain = call<void*>("mono_jit_init_version", "kiln", "v4.0.30319");
    }

    template <class Returned, class... Given> Returned call(const char* name, Given... arguments) const
    {
        return reinterpret_cast<Returned (*)(Given...)>(os::findSymbol(m_library, name))(arguments...);
    }

    void* m_library;
    void* m_domain = nullptr;
};

class Assembly final : public Toolchain::Library {
public:
    Assembly(const Mono& mono, void* image, const KilnApi& api) : m_mono(&mono), m_image(image), m_api(&api) {}

    Result<Language::Function> find(const Language::Request& request) override
    {
        const auto entry = reinterpret_cast<void (*)(const KilnApi*, KilnCall*)>(m_mono->bind(m_image, request));
        if (!entry)
            return Error{
                {},
                concat("it has no class ", request.module, " with 'public static void ", request.function,
                       "(Controller controller)'; a namespace goes before the class's name, and is its folder too")};
        return Language::Function([entry, api = m_api](KilnCall* call) { entry(api, call); });
    }

private:
    const Mono* m_mono;
    void* m_image;
    const KilnApi* m_api;
};

class MonoToolchain final : public Toolchain {
public:
    explicit MonoToolchain(const LanguageHost& host) : m_data(host.data), m_api(host.api) {}

    Paths inputsOf(const Path& source) const override { return filesIn(source.parent_path(), {".cs"}); }
    Paths wrappers() const override { return filesIn(m_data / "csharp", {".cs"}); }

    /// Mono keeps every assembly and knows it by its name, so each build has its folder's.
    Result<StringList> command(const Paths& inputs, const Path& folder) const override
    {
        const Path compiler = findProgram("mcs");
        if (compiler.empty())
            return Error{{}, needsMono};
        StringList words{compiler.string(), "-target:library",           "-debug", "-unsafe", "-fullpaths",
                         "-codepage:utf8",  "-out:" + assemblyIn(folder)};
        for (const Paths& files : {inputs, wrappers()}) {
            for (const Path& file : files)
                words.push_back(file.string());
        }
        return words;
    }

    Result<std::shared_ptr<Library>> load(const Path& built) override
    {
        const Result<Mono*> mono = Mono::instance();
        if (!mono)
            return mono.error();
        void* image = (*mono)->open(assemblyIn(built));
        if (!image)
            return Error{{}, concat("Mono cannot open ", assemblyIn(built))};
        return std::shared_ptr<Library>(std::make_shared<Assembly>(**mono, image, *m_api));
    }

private:
    static std::string assemblyIn(const Path& folder) { return concat((folder / folder.filename()).string(), ".dll"); }

    Path m_data;
    const KilnApi* m_api;
};

} // namespace

Result<std::unique_ptr<Toolchain>> makeMonoToolchain(const LanguageHost& host)
{
    return std::unique_ptr<Toolchain>(std::make_unique<MonoToolchain>(host));
}

} // namespace kiln::script
