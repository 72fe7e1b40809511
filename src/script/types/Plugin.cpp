#include "script/types/Plugin.h"

#include "core/base/Text.h"
#include "core/files/CachedFolder.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "core/project/ExportNote.h"
#include "core/project/PackageFolders.h"
#include "core/system/System.h"
#include "script/languages/Build.h"

namespace kiln::script {
namespace {

constexpr std::string_view waysToTrust = "play the project, trust it in the editor, or give `--trust`";

} // namespace

StringList Plugin::findAll(const Path& root)
{
    StringList found;
    std::error_code ignored;
    for (const Path& folder : projectAndPackageFolders(root)) {
        for (Path file : std::filesystem::directory_iterator(folder / "plugins", ignored)) {
            const std::string name = file.filename().string();
            if (!name.starts_with('.')
                && (name.ends_with(".cpp")
                    || (name.ends_with(os::moduleEnding)
                        && !std::filesystem::exists(file.replace_extension(".cpp"), ignored))))
                found.push_back((folder / "plugins" / name).lexically_relative(root).generic_string());
        }
    }
    std::ranges::sort(found);
    return found;
}

std::vector<Plugin::Path> Plugin::inputs() const
{
    return isSource() ? makeCppToolchain({})->inputsOf(m_root / m_file) : std::vector{m_root / m_file};
}

std::string Plugin::key() const
{
    return CachedFolder::keyOf(inputs()) + CachedFolder::keyOf(makeCppToolchain({})->wrappers());
}

Plugin::Path Plugin::library(bool isForEditor, std::vector<Error>& faults) const
{
    if (!isSource())
        return m_root / m_file;
    LanguageHost host{m_root};
    host.error = [&](const std::string& file, int line, const std::string& message) {
        faults.push_back({{Path(file).lexically_relative(m_root).generic_string(), line}, message});
    };
    const Path folder = build(*makeCppToolchain(host, isForEditor), inputs(), host);
    return folder.empty() ? folder : cppLibraryIn(folder);
}

Result<> Plugin::ask(const StringList& arguments, int seconds, std::vector<Error>& faults) const
{
    StringList words{programPath("kiln-plugin").string(), library(false, faults).string()};
    if (words.back().empty())
        return Error{{}, "it cannot be built"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const Result<ProgramRun> run = runProgram(words, std::chrono::seconds(seconds));
    if (!run)
        return Error{{}, "it " + run.error().message};
    return run->status == 0 ? Result<>() : Error{{}, std::string(trim(run->output.substr(0, 2000)))};
}

bool Plugin::isDescribed() const
{
    return CachedFolder("plugins", key()).isMade();
}

Plugin::Path Plugin::descriptionFile() const
{
    return runningExport() ? m_root / (m_file + ExportNote::cookedEnding)
                           : CachedFolder("plugins", key()).path() / "description";
}

Declarations Plugin::describe(bool mayRun) const
{
    Declarations failed{.isReadable = false};
    const auto run = [&](const Path& into) -> Result<> {
        if (Path(m_file).stem().has_extension())
            return Error{{}, "a plugin's name can have no dot but that of its ending"};
        if (!mayRun)
            return Error{{}, concat("what this plugin adds is unknown until it has run; ", waysToTrust)};
        return ask({(into / "description").string()}, 10, failed.faults);
    };
    const Result<Path> made = runningExport() ? Path() : CachedFolder("plugins", key()).make(run);
    const Result<std::string> json = made ? readText(descriptionFile()) : made.error();
    if (json)
        return Declarations::parse(*json, m_file);
    if (failed.faults.empty())
        failed.faults.push_back({{m_file}, json.error().message});
    return failed;
}

Result<Plugin::Path> Plugin::convert(const Declarations::Importer& importer, const Path& file, bool mayRun) const
{
    const CachedFolder cached("imports", concat(key(), file.string(), '\0', FileStamp::of(file).text()));
    const std::string name = "imported" + importer.makes;
    const Result<Path> folder = cached.make([&](const Path& into) -> Result<> {
        if (!mayRun)
            return Error{{}, concat("it has not imported this yet; ", waysToTrust)};
        std::vector<Error> reportedElsewhere;
        Result<> done = ask({(into / name).string(), importer.ending, file.string()}, 600, reportedElsewhere);
        std::error_code ignored;
        return !done || std::filesystem::exists(into / name, ignored) ? std::move(done) : Error{{}, "it wrote no file"};
    });
    return folder ? Result<Path>(*folder / name) : Error{{}, concat(m_file, ": ", folder.error().message)};
}

Plugin::Path Plugin::buildForEditor(std::vector<Error>& faults) const
{
    const std::string sought = isSource() ? "KILN_DOCKS" : "kiln_plugin_docks";
    return CachedFolder::keyOf(inputs()).find(sought) == std::string::npos ? Path() : library(true, faults);
}

} // namespace kiln::script
