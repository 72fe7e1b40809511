#include "link/ScriptProcess.h"

#include "core/files/Installation.h"
#include "core/formats/InlineCodec.h"
#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace kiln {

ScriptProcess::ScriptProcess(QObject* parent) : QObject(parent), m_process(new QProcess(this))
{
    connect(m_process, &QProcess::readyReadStandardOutput, this, &ScriptProcess::receive);
    connect(m_process, &QProcess::readyReadStandardError, this,
            [this] { emit printed(QString::fromUtf8(m_process->readAllStandardError()).trimmed()); });
    connect(m_process, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            fail(tr("Python has ended. The next line starts it anew."));
    });
}

ScriptProcess::~ScriptProcess()
{
    m_process->disconnect(this);
    stop();
}

void ScriptProcess::run(const QString& code, const Document& document, const std::vector<ObjectId>& selection)
{
    assert(!m_isBusy);
    if (std::exchange(m_root, document.files().root()) != m_root)
        stop();
    m_isBusy = true;
    if (m_process->state() == QProcess::NotRunning) {
        const QString root = QString::fromStdString(m_root.generic_string());
        std::error_code ignored;
        m_process->setWorkingDirectory(std::filesystem::is_directory(m_root, ignored) ? root : QString());
        m_process->start(QString::fromStdString(programPath("kiln").generic_string()), {"script", "--console", root});
    }

    const std::string scene = document.scene().file.empty() ? "untitled.scene" : document.scene().file;
    Document::Texts texts = document.unsavedFiles();
    texts.erase(document.scene().file);
    texts[scene] = canonicalText(document.scene());
    QJsonObject files;
    for (const auto& [path, text] : texts)
        files[QString::fromStdString(path)] = QString::fromStdString(text);
    QJsonArray selected;
    for (const ObjectId id : selection)
        selected << QString::fromStdString(id.text());
    const QJsonObject request{
        {"code", code}, {"scene", QString::fromStdString(scene)}, {"files", files}, {"selection", selected}};
    m_process->write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
}

void ScriptProcess::stop()
{
    const QSignalBlocker silence(m_process);
    m_isBusy = false;
    m_process->kill();
    m_process->waitForFinished();
    m_process->close();
}

void ScriptProcess::receive()
{
    QStringList said;
    QJsonObject outcome;
    while (outcome.isEmpty() && m_process->canReadLine()) {
        const QJsonObject reply = QJsonDocument::fromJson(m_process->readLine()).object();
        if (reply.contains("say"))
            said << reply["say"].toString();
        else
            outcome = reply;
    }
    // In one piece, and only its end, so that a loop that prints cannot hold up the caller.
    if (!said.isEmpty())
        emit printed(said.mid(std::max(0, said.size() - 1000)).join('\n'));
    if (outcome.contains("fault"))
        fail(outcome["fault"].toString());
    if (!outcome.contains("edits"))
        return;

    Edits edits;
    for (const QJsonValueRef each : outcome["edits"].toArray()) {
        Result<Edit> edit = decodeEdit(each.toString().toStdString());
        if (!edit)
            return fail(QString::fromStdString(edit.error().text()));
        edits.push_back(std::move(*edit));
    }
    std::vector<ObjectId> selection;
    for (const QJsonValueRef each : outcome["selection"].toArray())
        selection.emplace_back(each.toString().toStdString());
    m_isBusy = false;
    emit succeeded(edits, selection);
}

void ScriptProcess::fail(const QString& why)
{
    if (std::exchange(m_isBusy, false))
        emit failed(why);
}

} // namespace kiln
