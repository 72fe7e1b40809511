#include "tools/export/SelfTest.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/project/Programs.h"
#include "core/reflect/Value.h"
#include "tools/export/ExportOptions.h"
#include "tools/export/Job.h"
#include "tools/export/Recital.h"

#include <QElapsedTimer>
#include <QProcess>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

/// The words that run a program without sight of `hidden`, though of `shown` within them. None if that cannot be done.
StringList blindfold(const std::vector<fs::path>& hidden, const std::vector<fs::path>& shown)
{
    StringList words{findProgram("bwrap").string(), "--die-with-parent", "--dev-bind", "/", "/"};
    std::error_code ignored;
    for (const bool takesFolders : {false, true}) { // A file in a folder that is hidden already could not be covered.
        for (const fs::path& each : hidden) {
            const std::string real = fs::canonical(each, ignored).string();
            if (takesFolders && fs::is_directory(real, ignored))
                words.insert(words.end(), {"--tmpfs", real});
            else if (!takesFolders && fs::is_regular_file(real, ignored))
                words.insert(words.end(), {"--ro-bind", "/dev/null", real});
        }
    }
    for (const fs::path& each : shown)
        words.insert(words.end(), {"--bind", each.string(), fs::canonical(each, ignored).string()});
    StringList trial = words;
    trial.insert(trial.end(), {"--chdir", "/", "true"});
    const Result<ProgramRun> run = runProgram(trial, std::chrono::seconds(30));
    return run && run->status == 0 ? words : StringList();
}

class Rehearsals {
public:
    Rehearsals(const ExportOptions& options, const Job& job) : m_options(&options), m_job(&job)
    {
        if (std::error_code ignored; !options.testInput.empty())
            fs::copy_file(options.testInput, job.work / "test.input", ignored);
    }

    /// Each run starts with no saved game and no settings.
    Recital play(StringList words, const fs::path& from, bool draws)
    {
        const fs::path folder = m_job->work / concat("run-", ++m_count);
        std::error_code ignored;
        fs::create_directories(folder, ignored);
        words.insert(words.end(), {"--headless", "--seed", "1", "--ticks", concat(m_options->testTicks), "--state",
                                   (folder / "state.json").string()});
        if (draws)
            words.insert(words.end(), {"--screenshot", (folder / "frame.png").string()});
        if (!m_options->testInput.empty())
            words.insert(words.end(), {"--input", (m_job->work / "test.input").string()});

        QStringList arguments;
        for (const std::string& word : words)
            arguments.append(QString::fromStdString(word));
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", QString::fromStdString(folder.string()));
        environment.insert("QT_HASH_SEED", "0"); // It decides where letters lie in their atlas, and so their last bits.
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(from.string()));
        process.setStandardInputFile(QProcess::nullDevice());
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(arguments.takeFirst(), arguments);

        Recital recital;
        recital.ending = await(process);
        const std::string errors = process.readAllStandardError().toStdString();
        for (const std::string_view line : split(trim(errors), '\n'))
            recital.messages.emplace_back(line);
        const Result<std::string> state = readBytes(folder / "state.json");
        recital.state = state ? *state : "";
        recital.frame.load(QString::fromStdString((folder / "frame.png").string()));
        return recital;
    }

private:
    std::string await(QProcess& process) const
    {
        const auto patience =
            static_cast<qint64>(120'000 + 100 * std::min<std::uint64_t>(m_options->testTicks, 1 << 30));
        QElapsedTimer clock;
        clock.start();
        while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning) {
            if (m_job->cancelled || clock.hasExpired(patience)) {
                process.kill();
                process.waitForFinished();
                return "did not end";
            }
        }
        if (process.error() == QProcess::FailedToStart)
            return "could not be started: " + process.errorString().toStdString();
        // bwrap passes a signal on as a shell does.
        const bool crashed = process.exitStatus() == QProcess::CrashExit || process.exitCode() > 128;
        return crashed ? "crashed" : process.exitCode() != 0 ? "had errors" : "";
    }

    const ExportOptions* m_options;
    const Job* m_job;
    int m_count = 0;
};

/// Returns the tail of a message that says where.
std::string keepFrames(const Recital& project, const Recital& exported)
{
    const fs::path folder = os::cacheHome() / "kiln/self-test";
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    const bool areSaved = project.frame.save(QString::fromStdString((folder / "project.png").string()))
                          && exported.frame.save(QString::fromStdString((folder / "export.png").string()));
    return areSaved ? concat("; both frames are in ", folder.string()) : "";
}

} // namespace

std::string selfTest(const fs::path& project, const fs::path& exported, const std::vector<fs::path>& hidden,
                     const ExportOptions& options, const Job& job)
{
    const auto report = [&job](Severity severity, const std::string& message) {
        if (!job.cancelled)
            job.diagnostics.report({severity, {}, "self-test: " + message});
    };
    Rehearsals rehearsals(options, job);
    const StringList playProject{programPath("kiln").string(), "play", project.string()};
    bool draws = !options.isServer;
    Recital wanted = rehearsals.play(playProject, project, draws);
    if (draws && join(wanted.messages, "").find("no usable OpenGL") != std::string::npos) {
        report(Severity::Warning, "there is no OpenGL here, so no frame is compared");
        wanted = rehearsals.play(playProject, project, draws = false);
    }
    if (wanted.state.empty()) {
        report(Severity::Error, concat("the project itself ", wanted.ending, ": ", join(wanted.messages, "\n")));
        return "failed";
    }
    if (!wanted.ending.empty())
        report(Severity::Warning, concat("the project itself ", wanted.ending, ": ", join(wanted.messages, "\n")));

    StringList playExport = blindfold(hidden, {exported, job.work});
    const bool isBlind = !playExport.empty();
    if (!isBlind)
        report(Severity::Warning, "the project stays within the export's reach, since hiding it takes bubblewrap");
    playExport.push_back((exported / concat("play", os::programEnding)).string());
    const Recital got = rehearsals.play(playExport, job.work, draws);

    const StringList failures = got.failuresBeyond(wanted);
    const StringList differences = got.state.empty() ? StringList() : got.differencesFrom(wanted);
    const std::string scope =
        concat(" after ", options.testTicks, " ticks", isBlind ? ", with the project hidden" : "");
    if (failures.empty() && differences.empty())
        return concat("passed: the same state", draws ? " and frame" : "", scope);

    // A game that reads a clock is never the same twice.
    const bool varies =
        failures.empty() && !rehearsals.play(playProject, project, draws).differencesFrom(wanted).empty();
    for (const std::string& each : failures)
        report(Severity::Error, each);
    for (const std::string& each : differences)
        report(varies ? Severity::Warning : Severity::Error,
               each + (each.starts_with("the frame") ? keepFrames(wanted, got) : ""));
    return varies ? concat("the export plays without a fault", scope, ", but the game differs from run to run")
                  : "failed";
}

} // namespace kiln::shipping
