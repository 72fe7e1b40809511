#include "script/languages/Languages.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "core/programs/Programs.h"
#include "core/project/ExportNote.h"
#include "core/project/ProjectFiles.h"
#include "core/system/System.h"
#include "logic/expression/Function.h"
#include "script/calls/Call.h"

namespace kiln::script {
namespace {

std::map<std::string, StringList> reflectedNames()
{
    std::map<std::string, StringList> names;
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!component.type->bareKeys)
            names["components"].push_back(component.type->name.text());
        else
            std::ranges::copy(component.type->fieldNames(), std::back_inserter(names["keys"]));
    }
    for (const logic::Function& attribute : logic::attributes())
        names["attributes"].emplace_back(attribute.name);
    for (const logic::Function& function : logic::functions())
        names["functions"].emplace_back(function.name);
    return names;
}

class ReadFiles {
public:
    bool addIfNew(const std::string& file)
    {
        const std::scoped_lock lock(m_mutex);
        return m_files.insert(file).second;
    }

private:
    std::mutex m_mutex;
    std::unordered_set<std::string> m_files;
};

template <class Entry> Result<Entry> pythonEntry(const char* name)
{
    // Python's own extension modules look for its symbols among the global ones.
    const Result<void*> library =
        os::loadLibrary(libraryPath(concat("kiln/libkiln-python", os::moduleEnding)), os::Symbols::Shared);
    if (!library)
        return Error{
            {}, concat("Python cannot be loaded; on Debian, install libpython3.11 (", library.error().message, ')')};
    return reinterpret_cast<Entry>(os::findSymbol(*library, name));
}

} // namespace

LanguageHost hostFor(const ProjectFiles& files, Diagnostics& diagnostics, std::uint64_t seed)
{
    return {files.root(),
            dataPath("languages"),
            seed,
            &Call::api(),
            reflectedNames,
            [&](const std::string& file, int line, const std::string& message) {
                diagnostics.error({{shownPath(files, file), line}, message});
            },
            [&](const std::string& text) { diagnostics.report({Severity::Note, {}, text}); },
            [&, read = std::make_shared<ReadFiles>()](const std::string& file) {
                if (!read->addIfNew(file))
                    diagnostics.withdraw(shownPath(files, file));
                files.watch().add(files.root() / file);
            }};
}

Result<std::unique_ptr<Language>> startLanguage(LanguageKind kind, const LanguageHost& host)
{
    if (kind != LanguageKind::Python)
        return startCompiled(kind, host);
    const Result<PythonEntry> start = pythonEntry<PythonEntry>("kilnPython");
    if (!start)
        return start.error();
    std::unique_ptr<Language> python((*start)(&host));
    if (!python)
        return Error{{}, "Python did not start"};
    return python;
}

std::filesystem::path javaHome()
{
    namespace fs = std::filesystem;
    if (runningExport())
        return libraryPath("java");
    const char* given = std::getenv("JAVA_HOME");
    std::error_code ignored;
    const fs::path home =
        given && *given ? fs::path(given) : fs::canonical(findProgram("javac"), ignored).parent_path().parent_path();
    return home.is_absolute() && fs::exists(home / concat("bin/javac", os::programEnding), ignored) ? home : fs::path();
}

Result<std::string> describePython(const std::filesystem::path& file)
{
    const Result<PythonDescriber> describe = pythonEntry<PythonDescriber>("kilnPythonDescribe");
    if (!describe)
        return describe.error();
    std::string answer;
    return (*describe)(dataPath("languages").string().c_str(), file.string().c_str(), &answer)
               ? Result<std::string>(answer)
               : Error{{}, answer};
}

} // namespace kiln::script
