#include "gui/editor/code/complete/JediProcess.h"

#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "script/authoring/BuildFiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace kiln {

JediProcess::JediProcess(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(&workspace)
    , m_process(new QProcess(this))
{
    m_process->setStandardErrorFile(QProcess::nullDevice());
    connect(m_process, &QProcess::readyReadStandardOutput, this, &JediProcess::receive);
    connect(m_process, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            m_underWay = nullptr;
    });
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            m_workspace->diagnostics().warning({{}, "completing Python needs Jedi; on Debian, install python3-jedi"});
    });
    for (const auto signal : {&Workspace::opened, &Workspace::typesChanged})
        connect(&workspace, signal, this, [this] { m_stubs.reset(); });
}

JediProcess::~JediProcess()
{
    m_process->disconnect(this);
    m_process->kill();
    m_process->waitForFinished();
}

void JediProcess::ask(const QJsonObject& request, Answer answer)
{
    std::erase_if(m_waiting, [&request](const auto& each) {
        return each.first.value("ask") == request["ask"] && each.first.value("path") == request["path"];
    });
    m_waiting.emplace_back(request, std::move(answer));
    sendNext();
}

void JediProcess::start()
{
    if (!m_stubs) {
        m_stubs.emplace();
        const Result<script::GeneratedFiles> stubs = script::typingsFor(script::LanguageKind::Python);
        for (const auto& [path, text] : stubs && m_stubs->isValid() ? *stubs : script::GeneratedFiles())
            std::ignore = writeAtomically(toPath(m_stubs->path()) / std::filesystem::path(path).filename(), text);
    }
    // Isolated, so that no file of the project or of the current folder is imported.
    if (m_process->state() == QProcess::NotRunning)
        m_process->start(KILN_PYTHON_PROGRAM, {"-I", "-B", toQt(dataPath("languages/python/_kiln_advise.py"))});
}

void JediProcess::sendNext()
{
    if (m_underWay || m_waiting.empty())
        return;
    start();
    auto [request, answer] = std::move(m_waiting.front());
    m_waiting.pop_front();
    if (m_process->state() == QProcess::NotRunning)
        return;
    m_underWay = std::move(answer);
    request["root"] = toQt(m_workspace->document().files().root());
    request["stubs"] = m_stubs->path();
    m_process->write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
}

void JediProcess::receive()
{
    while (m_process->canReadLine()) {
        const QJsonDocument reply = QJsonDocument::fromJson(m_process->readLine());
        if (reply.isObject())
            m_workspace->diagnostics().warning({{}, reply["fault"].toString().toStdString()});
        if (const Answer answer = std::exchange(m_underWay, nullptr))
            answer(reply.array());
    }
    sendNext();
}

} // namespace kiln
