#include "gui/editor/light/BakeProcess.h"

#include "core/files/Installation.h"
#include "gui/editor/QtText.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// The inverse of Diagnostic::text().
Diagnostic diagnosticIn(const QString& line)
{
    static const QRegularExpression form(R"(^(?:(.*?\.\w+)(?::(\d+))?: )?(warning: )?(.*)$)");
    const QRegularExpressionMatch parts = form.match(line);
    return {parts.capturedLength(3) > 0 ? Severity::Warning : Severity::Error,
            {parts.captured(1).toStdString(), parts.captured(2).toInt()},
            parts.captured(4).toStdString()};
}

} // namespace

BakeProcess::BakeProcess(QObject* parent) : QObject(parent)
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &BakeProcess::readProgress);
    connect(&m_process, qOverload<int, QProcess::ExitStatus>(&QProcess::finished), this, &BakeProcess::finish);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        emit reported({Severity::Error, {}, "the baker cannot be started: " + m_process.errorString().toStdString()});
        emit ended(false);
    });
}

BakeProcess::~BakeProcess()
{
    m_process.disconnect(this);
    cancel();
}

void BakeProcess::start(const std::filesystem::path& scene)
{
    m_isCancelled = false;
    m_process.start(toQt(programPath("kiln-bake")), {"bake", toQt(scene), "--for-editor"});
}

void BakeProcess::cancel()
{
    m_isCancelled = true;
    m_process.kill();
    m_process.waitForFinished();
}

void BakeProcess::readProgress()
{
    while (m_process.canReadLine()) {
        if (const QByteArrayList numbers = m_process.readLine().trimmed().split(' '); numbers.size() == 2)
            emit progressed(numbers[0].toDouble(), numbers[1].toDouble());
    }
}

void BakeProcess::finish(int status, QProcess::ExitStatus how)
{
    for (const QString& line : QString(m_process.readAllStandardError()).split('\n', Qt::SkipEmptyParts))
        emit reported(diagnosticIn(line));
    if (how == QProcess::CrashExit && !m_isCancelled)
        emit reported({Severity::Error, {}, "the baker has crashed, perhaps for lack of memory; lower the density"});
    emit ended(how == QProcess::NormalExit && status == 0);
}

} // namespace kiln
