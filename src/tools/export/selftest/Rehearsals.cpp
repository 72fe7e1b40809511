#include "tools/export/selftest/Rehearsals.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "tools/export/ExportOptions.h"
#include "tools/export/Job.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>

namespace kiln::shipping {

namespace fs = std::filesystem;

Rehearsals::Rehearsals(const ExportOptions& options, const Job& job) : m_job(&job)
{
    static const QRegularExpression recording(R"(^# Replay with --seed \d+ --ticks (\d+))");
    const Result<std::string> input = readText(options.testInput);
    const QString recordedTicks = recording.match(QString::fromStdString(input ? *input : "")).captured(1);
    m_ticks = options.testTicks.value_or(recordedTicks.isEmpty() ? m_ticks : recordedTicks.toULongLong());
    m_options = {"--headless", "--ticks", concat(m_ticks)};
    if (recordedTicks.isEmpty())
        m_options.insert(m_options.end(), {"--seed", "1"});
    // The original may lie in the project, which the export cannot see.
    if (const fs::path copy = job.work / "test.input"; input && writeAtomically(copy, *input))
        m_options.insert(m_options.end(), {"--input", copy.string()});
}

Recital Rehearsals::play(StringList words, const fs::path& game, bool draws)
{
    const fs::path folder = m_job->work / concat("run-", ++m_count);
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    words.insert(words.end(), m_options.begin(), m_options.end());
    words.insert(words.end(), {"--state", (folder / "state.json").string()});
    if (draws)
        words.insert(words.end(), {"--screenshot", (folder / "frame.png").string()});

    QStringList arguments;
    for (const std::string& word : words)
        arguments.append(QString::fromStdString(word));
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", QString::fromStdString(folder.string()));
    environment.insert("QT_HASH_SEED", "0"); // It decides where letters lie in their atlas, and so their last bits.
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(game.string()));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(arguments.takeFirst(), arguments);

    Recital recital;
    recital.ending = await(process);
    const QString home = QString::fromStdString((game / "").generic_string());
    const QString said = QString::fromUtf8(process.readAllStandardError()).remove("file://" + home).remove(home);
    for (const QString& line : said.split('\n', Qt::SkipEmptyParts))
        recital.messages.push_back(line.toStdString());
    const Result<std::string> state = readBytes(folder / "state.json");
    recital.state = state ? *state : "";
    recital.frame.load(QString::fromStdString((folder / "frame.png").string()));
    return recital;
}

std::string Rehearsals::await(QProcess& process) const
{
    const auto patience = static_cast<qint64>(120'000 + 100 * std::min<std::uint64_t>(m_ticks, 1 << 30));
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

} // namespace kiln::shipping
