#include "gui/editor/export/ExportProcess.h"

#include "core/files/Installation.h"
#include "gui/editor/QtText.h"
#include "tools/export/ExportOptions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kiln {

ExportProcess::ExportProcess(QObject* parent) : QObject(parent)
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &ExportProcess::readLines);
    connect(&m_process, qOverload<int, QProcess::ExitStatus>(&QProcess::finished), this, &ExportProcess::finish);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        emit reported(
            {Severity::Error, {}, "the exporter cannot be started: " + m_process.errorString().toStdString()});
        emit ended({});
    });
}

ExportProcess::~ExportProcess()
{
    m_process.disconnect(this);
    cancel();
    m_process.waitForFinished();
}

void ExportProcess::start(const ExportOptions& options)
{
    m_outcome = {};
    QStringList arguments{"export", "--for-editor", "--output", toQt(options.output)};
    if (options.platform)
        arguments << "--platform" << toQt(std::string(nameOf(*options.platform)));
    if (!options.playerTemplate.empty())
        arguments << "--template" << toQt(options.playerTemplate);
    if (!options.testInput.empty())
        arguments << "--input" << toQt(options.testInput);
    for (const auto& [isSet, flag] : {std::pair(options.isServer, "--server"),
                                      {options.ignoresFaults, "--force"},
                                      {options.skipsSelfTest, "--no-self-test"}}) {
        if (isSet)
            arguments << flag;
    }
    m_process.start(toQt(programPath("kiln")), arguments << toQt(options.project));
}

void ExportProcess::cancel()
{
    m_process.waitForStarted(); // Until then it is a copy of this program, with its signal handlers.
    // Windows has no gentle way to end a program without a window.
    os::platform == os::Platform::Windows ? m_process.kill() : m_process.terminate();
}

void ExportProcess::readLines()
{
    while (m_process.canReadLine()) {
        const QJsonObject line = QJsonDocument::fromJson(m_process.readLine()).object();
        if (line.contains("step")) {
            emit stepped(line["step"].toString());
        } else if (line.contains("message")) {
            emit reported({static_cast<Severity>(line["severity"].toInt()),
                           {line["file"].toString().toStdString(), line["line"].toInt()},
                           line["message"].toString().toStdString()});
        } else if (line.contains("output")) {
            if (const QString leftOut = line["leftOut"].toString(); !leftOut.isEmpty())
                emit reported({Severity::Note, {}, leftOut.toStdString()});
            m_outcome = {line["output"].toString(), {}, line["selfTest"].toString()};
            for (const QJsonValue row : line["sizes"].toArray())
                m_outcome.sizes.emplace_back(row[0].toString(), row[1].toVariant().toLongLong());
        }
    }
}

void ExportProcess::finish()
{
    readLines();
    if (m_process.exitStatus() == QProcess::CrashExit)
        emit reported({Severity::Error, {}, "the exporter has stopped; an earlier export is as it was"});
    if (const QByteArray said = m_process.readAllStandardError().trimmed(); !said.isEmpty())
        emit reported({m_outcome.output.isEmpty() ? Severity::Error : Severity::Note, {}, said.toStdString()});
    emit ended(m_outcome);
}

} // namespace kiln
