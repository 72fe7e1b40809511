#include "tools/export/selftest/SelfTest.h"

#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "tools/export/ExportOptions.h"
#include "tools/export/Job.h"
#include "tools/export/selftest/Rehearsals.h"
#include "tools/export/selftest/Sandbox.h"

namespace kiln::shipping {
namespace {

/// Returns the tail of a message that says where.
std::string keepFrames(const Recital& project, const Recital& exported)
{
    const std::filesystem::path folder = os::cacheHome() / "kiln/self-test";
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    const bool areSaved = project.frame.save(QString::fromStdString((folder / "project.png").string()))
                          && exported.frame.save(QString::fromStdString((folder / "export.png").string()));
    return areSaved ? concat("; both frames are in ", folder.string()) : "";
}

/// Neither game may write into its own folder: the project is the user's, and the export is the players'.
class Trial {
public:
    Trial(const TestPlaces& places, const ExportOptions& options, const Job& job)
        : m_places(&places)
        , m_job(&job)
        , m_rehearsals(options, job)
        , m_draws(!options.isServer)
    {}

    std::string run()
    {
        Recital wanted = playProject();
        if (m_draws && join(wanted.messages, "").find("no usable OpenGL") != std::string::npos) {
            report(Severity::Warning, "there is no OpenGL here, so no frame is compared");
            m_draws = false;
            wanted = playProject();
        }
        if (!wanted.ending.empty() || wanted.state.empty()) {
            report(wanted.state.empty() ? Severity::Error : Severity::Warning,
                   concat("the project itself ", wanted.ending, ": ", join(wanted.errors(), "\n")));
        }
        return wanted.state.empty() ? selfTestFailed : compareWith(wanted);
    }

private:
    void report(Severity severity, const std::string& message)
    {
        m_hasFailed |= severity == Severity::Error;
        m_job->diagnostics.report({severity, {}, "self-test: " + message});
    }

    Recital playProject()
    {
        StringList words =
            Sandbox{.readOnly = {m_places->project}, .writable = {m_job->work, os::cacheHome() / "kiln"}}.command();
        words.insert(words.end(), {programPath("kiln").string(), "play", m_places->project.string()});
        return m_rehearsals.play(words, m_places->project, m_draws);
    }

    Recital playExport(bool hidesFonts)
    {
        Sandbox sandbox{m_places->hidden, {m_places->exported}, {m_job->work}};
        if (hidesFonts)
            sandbox.hidden.insert(sandbox.hidden.end(), m_places->fonts.begin(), m_places->fonts.end());
        StringList words = sandbox.command();
        m_isBlind = !words.empty();
        words.push_back((m_places->exported / concat("play", os::programEnding)).string());
        return m_rehearsals.play(words, m_places->exportedGame, m_draws);
    }

    std::string compareWith(const Recital& wanted)
    {
        const Recital got = playExport(true);
        if (!m_isBlind)
            report(Severity::Warning, "the project stays within the export's reach, since hiding it takes bubblewrap");
        for (const std::string& each : got.failuresBeyond(wanted))
            report(Severity::Error, each);
        const Recital::Differences differences =
            got.state.empty() ? Recital::Differences() : got.differencesFrom(wanted);
        if (!differences.empty())
            judge(differences, wanted, got);

        const std::string scope =
            concat(" after ", m_rehearsals.ticks(), " ticks", m_isBlind ? ", with the project hidden" : "");
        return m_hasFailed           ? selfTestFailed
               : differences.empty() ? concat("passed: the same state", m_draws ? " and frame" : "", scope)
                                     : concat("passed", scope, ", but for the differences warned of");
    }

    /// What a game takes from a clock is never the same twice, and letters that its fonts lack come from the system's.
    void judge(const Recital::Differences& differences, const Recital& wanted, const Recital& got)
    {
        constexpr std::size_t mostTold = 8;
        const Recital::Differences varying = playProject().differencesFrom(wanted);
        std::map<Severity, std::size_t> counts;
        for (auto [key, words] : differences) {
            const bool isFrame = key == Recital::frameKey;
            Severity severity = Severity::Warning;
            if (varying.contains(key))
                words += "; it differs from run to run";
            else if (isFrame && !playExport(false).differencesFrom(wanted).contains(key))
                words += ", because some text needs a font of this system; put that in the project's fonts/";
            else
                severity = Severity::Error;
            if (isFrame || ++counts[severity] <= mostTold)
                report(severity, isFrame ? words + keepFrames(wanted, got) : words);
        }
        for (const auto& [severity, count] : counts) {
            if (count > mostTold)
                report(severity, concat(count - mostTold, " more values differ"));
        }
    }

    const TestPlaces* m_places;
    const Job* m_job;
    Rehearsals m_rehearsals;
    bool m_draws;
    bool m_isBlind = false;
    bool m_hasFailed = false;
};

} // namespace

std::string selfTest(const TestPlaces& places, const ExportOptions& options, const Job& job)
{
    return Trial(places, options, job).run();
}

} // namespace kiln::shipping
