#include "tools/export/Export.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "core/formats/InputFile.h"
#include "core/input/DeviceRequests.h"
#include "core/project/ExportNote.h"
#include "core/world/World.h"
#include "script/ScriptModule.h"
#include "tools/Check.h"
#include "tools/export/Destination.h"
#include "tools/export/ExportOptions.h"
#include "tools/export/Wrapping.h"
#include "tools/export/game/Cooking.h"
#include "tools/export/game/GameCode.h"
#include "tools/export/game/GameFiles.h"
#include "tools/export/game/GameNeeds.h"
#include "tools/export/linux/SystemRuntime.h"
#include "tools/export/runtime/KilnData.h"
#include "tools/export/runtime/PlayerTemplate.h"
#include "tools/export/selftest/SelfTest.h"

#include <algorithm>

namespace kiln {
namespace shipping {
namespace {

namespace fs = std::filesystem;

/// Play only warns of a file that it does not find, and shows a placeholder. No player should see one.
Diagnostic judgedForExport(Diagnostic said)
{
    constexpr std::array losses{"no such file", "differ only in letter case", "cannot use the ", "cannot be read",
                                "it is a folder"};
    if (said.severity == Severity::Warning && std::ranges::any_of(losses, [&said](const char* each) {
            return said.message.find(each) != std::string::npos;
        }))
        said.severity = Severity::Error;
    return said;
}

/// Empty for the system's own libraries, which only Linux gathers.
Result<std::optional<PlayerTemplate>> chooseTemplate(const ExportOptions& options, const Job& job)
{
    const bool isGiven = !options.playerTemplate.empty();
    if (!isGiven && options.platform.value_or(os::platform) != os::platform)
        return Error{{},
                     concat("a game for ", nameOf(*options.platform),
                            " needs that system's player template; name it with --template")};
    if (!isGiven && os::platform == os::Platform::Linux)
        return std::optional<PlayerTemplate>();
    const Result<PlayerTemplate> opened =
        PlayerTemplate::open(isGiven ? fs::path(options.playerTemplate) : dataPath("player"), job.work);
    if (!opened)
        return opened.error();
    if (options.platform.value_or(opened->platform()) != opened->platform()) {
        return Error{{options.playerTemplate},
                     concat("this template is for ", nameOf(opened->platform()), ", not ", nameOf(*options.platform))};
    }
    return std::optional(*opened);
}

std::map<fs::path, FileStamp> stampsBelow(const fs::path& folder)
{
    std::map<fs::path, FileStamp> stamps;
    std::error_code ignored;
    for (const fs::path& file : fs::recursive_directory_iterator(folder, ignored))
        stamps[file] = FileStamp::of(file);
    return stamps;
}

/// One export, from a project that has opened.
class Exporter {
public:
    Exporter(const ExportOptions& options, const Project& project, std::optional<PlayerTemplate> player, const Job& job)
        : m_options(&options)
        , m_project(&project)
        , m_job(&job)
        , m_template(std::move(player))
        , m_platform(m_template ? m_template->platform() : os::platform)
        , m_files(project, job.diagnostics)
    {}

    Shipment plan(Importer& importer, const Compilers& compilers)
    {
        m_job->tell("Checking the project");
        const GameCode code(*m_project, check(importer, compilers), m_files, *m_job);
        m_files.followMentions();

        m_job->tell("Cooking models and textures");
        Shipment game = cookGame(*m_project, m_files, importer, *m_job);
        Shipment contents;
        code.ship(m_platform, game, contents, m_needs);
        addTextNeeds(m_files, game, m_options->isServer, m_needs);
        const ExportNote note{gameFolder(), m_project->files.root().filename().string(), {}};
        std::ranges::copy_if(m_files.candidates(), std::back_inserter(m_leftOut),
                             [&game](const std::string& path) { return !game.items().contains(path); });
        for (const std::string& folder : m_files.emptyFolders())
            game.add(folder, {.isFolder = true});
        for (const auto& [path, item] : game.items())
            contents.add((fs::path(note.game) / path).lexically_normal().generic_string(), item);

        m_job->tell("Gathering the player and its libraries");
        addKilnData(contents, m_needs);
        if (m_template)
            m_template->addTo(contents, m_needs, *m_job);
        else if constexpr (os::platform == os::Platform::Linux)
            m_borrowed = addSystemRuntime(contents, m_needs, *m_job);
        return wrapFor(m_platform, std::move(contents), *m_project, note, m_options->isServer, *m_job);
    }

    const StringList& leftOut() const { return m_leftOut; }

    std::string test(const fs::path& exported) const
    {
        if (m_options->skipsSelfTest)
            return "skipped";
        if (m_platform != os::platform)
            return concat("skipped, since a game for ", nameOf(m_platform), " does not run here");
        m_job->tell("Playing the export and the project");
        std::vector<fs::path> hidden = m_borrowed.homes;
        hidden.insert(hidden.end(), {m_project->files.root(), dataPath("assets"), dataPath("languages"),
                                     dataPath("qml"), libraryPath("kiln"), os::cacheHome() / "kiln/modules"});
        for (const auto& [path, file] : m_files.all()) {
            if (m_project->files.relative(file.source).starts_with("../"))
                hidden.push_back(file.source);
        }
        return selfTest({m_project->files.root(), exported, exported / gameFolder(), hidden, m_borrowed.fonts},
                        *m_options, *m_job);
    }

private:
    /// Returns the functions that the game's logic names.
    std::set<script::FunctionName> check(Importer& importer, Compilers compilers)
    {
        std::set<script::FunctionName> functions;
        compilers.runsPlugins = true;
        if (m_options->isServer) {
            compilers.shaders = [](const DrawList&) {};
            compilers.qml = [](const ProjectFiles&, const std::string&, const Location&) {};
        }
        compilers.takes = [this](const std::string& path) { return m_files.all().contains(path); };
        compilers.everyScene = [&](World& scene, World& game) {
            functions.merge(script::namedFunctions(scene));
            m_needs.usesGamepads |= game.service<DeviceRequests>().usesGamepads;
        };
        Diagnostics checked([this](const Diagnostic& each) { m_job->diagnostics.report(judgedForExport(each)); });
        checkFiles(m_project->files.root(), importer, compilers, checked);
        return functions;
    }

    /// Paths that climb out of the project stay as they are written, so it keeps as many of its folders above it.
    std::string gameFolder() const
    {
        std::string folders;
        fs::path above = m_project->files.root();
        for (int count = 0; count < m_files.climb(); ++count, above = above.parent_path())
            folders.insert(0, concat('/', above.has_filename() ? above.filename().string() : "_"));
        return "game" + folders;
    }

    const ExportOptions* m_options;
    const Project* m_project;
    const Job* m_job;
    std::optional<PlayerTemplate> m_template;
    os::Platform m_platform;
    GameFiles m_files;
    Needs m_needs;
    StringList m_leftOut;
    SystemPlaces m_borrowed;
};

Result<Project> openForExport(const ExportOptions& options, const Destination& destination, const Job& job)
{
    const Result<ProjectFiles> files = Project::filesAround(options.project);
    if (!files)
        return files.error();
    std::error_code ignored;
    if (!fs::exists(files->root() / Project::fileName, ignored))
        return Error{{options.project}, concat("only a project can be exported, and this has no ", Project::fileName)};
    if (isWithin(fs::canonical(files->root(), ignored), destination.path()))
        return Error{{options.output}, "the project is in this folder, so the export cannot take its place"};
    if (const Result<> isFree = destination.check(); !isFree)
        return isFree.error();
    if (!options.testInput.empty()) {
        const Result<std::string> text = readText(options.testInput);
        if (const auto events = text ? parseInputFile(*text, options.testInput) : text.error(); !events)
            return events.error();
    }
    files->setTrusted(true);
    files->types(); // Its plugins may convert files.
    Diagnostics opened([&job](const Diagnostic& each) { job.diagnostics.report(judgedForExport(each)); });
    return Project::open(*files, {}, opened);
}

} // namespace
} // namespace shipping

std::string describeLeftOut(const StringList& paths)
{
    const std::size_t told = std::min<std::size_t>(paths.size(), 12);
    return concat("Left out as unneeded: ", join(std::span(paths).first(told), ", "),
                  told < paths.size() ? concat(" and ", paths.size() - told, " more") : "",
                  ". Add any that the game opens to export.keep.");
}

Result<ExportReport> exportGame(const ExportOptions& options, Importer& importer, const Compilers& compilers,
                                const shipping::Job& job)
{
    using namespace shipping;
    const auto mayGoOn = [&](const char* cause) -> Result<> {
        if (job.cancelled)
            return cancellation();
        if (job.diagnostics.hasErrors() && !options.ignoresFaults)
            return Error{{options.output}, concat("not written, because ", cause)};
        return {};
    };
    Destination destination(options.output, ExportNote::fileName);
    const Result<Project> project = openForExport(options, destination, job);
    const Result<std::optional<PlayerTemplate>> player = project ? chooseTemplate(options, job) : project.error();
    if (!player)
        return player.error();

    Exporter exporter(options, *project, *player, job);
    const Shipment shipment = exporter.plan(importer, compilers);
    if (const Result<> isSound = mayGoOn("of the faults above"); !isSound)
        return isSound.error();

    job.tell("Writing");
    const Result<std::filesystem::path> staged = destination.stage();
    if (const Result<> written = staged ? shipment.writeTo(*staged, job.cancelled) : staged.error(); !written)
        return written.error();
    const auto untouched = stampsBelow(*staged);
    ExportReport report{destination.path(), shipment.sizes(), {}, exporter.leftOut(), exporter.test(*staged)};
    if (report.selfTest == selfTestFailed && !report.leftOut.empty() && !options.ignoresFaults)
        job.diagnostics.report({Severity::Note, {}, describeLeftOut(report.leftOut)});
    if (report.selfTest == selfTestFailed)
        report.selfTest += ", and was overruled";
    if (const Result<> isSound = mayGoOn("the self-test failed"); !isSound)
        return isSound.error();

    // With no sandbox, the game may have written into its folder. Players must not get the self-test's high scores.
    if (stampsBelow(*staged) != untouched) {
        std::error_code ignored;
        std::filesystem::remove_all(*staged, ignored);
        if (const Result<> written = shipment.writeTo(*staged, job.cancelled); !written)
            return written.error();
    }
    if (destination.isArchive())
        job.tell("Packing the archive");
    if (const Result<> placed = destination.commit(job.cancelled); !placed)
        return placed.error();
    if (std::error_code ignored; destination.isArchive())
        report.archiveSize = std::filesystem::file_size(destination.path(), ignored);
    return report;
}

} // namespace kiln
