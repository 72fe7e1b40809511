#include "link/GameProcess.h"

#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/formats/InlineCodec.h"
#include "link/Channel.h"
#include "link/PlayOrder.h"
#include "link/ProgramPackets.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalServer>
#include <QLocalSocket>
#include <QPointer>
#include <QProcess>
#include <QRegularExpression>
#include <QTimer>

#include <algorithm>

namespace kiln {
namespace {

/// How long a game that was asked to stop may take. One that is stuck in a loop never answers.
constexpr int killAfterMs = 2000;

Packet startPacket(const PlayOrder& order)
{
    Packet packet{Packet::Kind::Start, order.editor.id};
    packet.add(order.root).add(order.scene).add(order.editor.frame).add(order.editor.view);
    packet.add(order.seat.player).add(order.seat.players);
    for (const auto& [path, text] : order.unsaved)
        packet.add(path).add(text);
    return packet;
}

Diagnostic diagnosticIn(const Packet& packet)
{
    const auto severity = std::min(packet.number, static_cast<quint64>(Severity::Error));
    return {static_cast<Severity>(severity), {packet.text(0), packet.integer(1)}, packet.text(2)};
}

} // namespace

GameProcess::GameProcess(QObject* parent)
    : QObject(parent)
    , m_server(new QLocalServer(this))
    , m_process(new QProcess(this))
    , m_killTimer(new QTimer(this))
{
    m_server->setSocketOptions(QLocalServer::UserAccessOption);
    m_process->setProcessChannelMode(QProcess::MergedChannels);
    m_process->setStandardInputFile(QProcess::nullDevice());
    m_killTimer->setSingleShot(true);

    connect(m_server, &QLocalServer::newConnection, this, &GameProcess::accept);
    connect(m_killTimer, &QTimer::timeout, m_process, &QProcess::kill);
    connect(m_process, &QProcess::readyRead, this, &GameProcess::forwardOutput);
    connect(m_process, qOverload<int, QProcess::ExitStatus>(&QProcess::finished), this, &GameProcess::finish);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            fail("the game could not be started: " + m_process->errorString().toStdString());
    });
}

GameProcess::~GameProcess()
{
    m_process->disconnect(this);
    if (m_process->state() != QProcess::NotRunning) {
        m_process->kill();
        m_process->waitForFinished();
    }
}

void GameProcess::start(const Document& document, const EditorWindow& editor)
{
    start(PlayOrder::of(document, editor), {});
}

void GameProcess::start(const PlayOrder& order, const QStringList& options)
{
    if (m_state != State::Stopped)
        return;
    m_stopping = false;
    m_heardError = false;
    m_requests = 0;
    m_unsent = {startPacket(order)};
    setState(State::Starting);
    watch(m_watched);
    if (!m_server->listen(QString::fromStdString("kiln-" + generateObjectId().text())))
        return fail("the line to the game could not be opened: " + m_server->errorString().toStdString());
    // As in an export, a script opens the project's files by their paths.
    const QString root = QString::fromStdString(order.root);
    if (std::error_code ignored; std::filesystem::is_directory(order.root, ignored))
        m_process->setWorkingDirectory(root);
    m_process->start(QString::fromStdString(programPath("kiln").generic_string()),
                     QStringList{"play", root, "--link", m_server->fullServerName()} + options);
}

void GameProcess::setPaused(bool paused)
{
    post({Packet::Kind::Pause, paused ? 1U : 0U});
}

void GameProcess::step()
{
    post({Packet::Kind::Step});
    emit stepSent();
}

void GameProcess::stop()
{
    if (m_state == State::Stopped || std::exchange(m_stopping, true))
        return;
    emit stopSent();
    post({Packet::Kind::Stop});
    m_killTimer->start(m_state == State::Starting ? 0 : killAfterMs);
}

void GameProcess::send(const Edit& edit)
{
    ++m_requests;
    emit sendingEdit(edit);
    post(Packet{Packet::Kind::Edit}.add(encode(edit)));
}

void GameProcess::send(const PropertyEvent& event)
{
    ++m_requests;
    post(Packet{Packet::Kind::Set}.add(encode(event)));
}

void GameProcess::watch(ObjectId object)
{
    ++m_requests;
    m_watched = object;
    post(Packet{Packet::Kind::Watch}.add(object.text()));
}

void GameProcess::askVisibility(ObjectId object)
{
    post(Packet{Packet::Kind::AskVisibility}.add(object.text()));
}

void GameProcess::ask(const QJsonObject& request, QObject* context, std::function<void(const QJsonObject&)> answered)
{
    if (m_state == State::Stopped)
        return;
    post({Packet::Kind::Debug, ++m_lastQuestion, {QJsonDocument(request).toJson(QJsonDocument::Compact)}});
    m_questions[m_lastQuestion] = [alive = QPointer(context),
                                   answered = std::move(answered)](const QJsonObject& answer) {
        if (alive)
            answered(answer);
    };
}

void GameProcess::listPrograms()
{
    post({Packet::Kind::ListPrograms});
}

void GameProcess::describeProgram(int id)
{
    post({Packet::Kind::DescribeProgram, static_cast<quint64>(id)});
}

void GameProcess::pinProgram(const std::string& name, bool pinned)
{
    post(Packet{Packet::Kind::PinProgram, pinned ? 1U : 0U}.add(name));
}

void GameProcess::accept()
{
    m_channel = std::make_unique<Channel>(m_server->nextPendingConnection());
    m_server->close();
    connect(m_channel.get(), &Channel::readable, this, &GameProcess::receiveAll);
    // The start goes last, so that the game has all the rest when it begins, however the two processes are scheduled.
    std::ranges::rotate(m_unsent, m_unsent.begin() + 1);
    for (const Packet& packet : std::exchange(m_unsent, {}))
        m_channel->send(packet);
}

void GameProcess::post(const Packet& packet)
{
    if (m_channel)
        m_channel->send(packet);
    else if (m_state == State::Starting)
        m_unsent.push_back(packet);
}

void GameProcess::receiveAll()
{
    while (const std::optional<Packet> packet = m_channel ? m_channel->take() : std::nullopt)
        receive(*packet);
}

void GameProcess::receive(const Packet& packet)
{
    switch (packet.kind) {
    case Packet::Kind::Running:
    case Packet::Kind::Paused:
        setState(packet.kind == Packet::Kind::Running ? State::Running : State::Paused);
        emit ticked(packet.number);
        break;
    case Packet::Kind::Values:
        if (const Result<Record> values = packet.number == m_requests ? decodeRecord(packet.text(1)) : Error())
            emit valuesChanged(packet.text(0), *values);
        break;
    case Packet::Kind::Debug:
        if (const auto question = m_questions.extract(packet.number))
            question.mapped()(QJsonDocument::fromJson(packet.parts.value(0)).object());
        break;
    case Packet::Kind::Report: {
        const Diagnostic diagnostic = diagnosticIn(packet);
        m_heardError = m_heardError || diagnostic.severity == Severity::Error;
        emit reported(diagnostic);
        break;
    }
    case Packet::Kind::Withdraw: emit withdrawn(diagnosticIn(packet)); break;
    case Packet::Kind::Visibility: emit visibilityMeasured(packet.text(0), packet.text(1)); break;
    case Packet::Kind::Programs: emit programsListed(programsIn(packet)); break;
    case Packet::Kind::ProgramDetails:
        emit programDescribed(static_cast<int>(packet.number), programDetailsIn(packet));
        break;
    case Packet::Kind::Pause: emit pauseWanted(packet.number != 0); break;
    case Packet::Kind::Step: emit stepWanted(); break;
    case Packet::Kind::Stop: emit stopWanted(); break;
    default: break;
    }
}

void GameProcess::forwardOutput()
{
    const bool ended = m_process->state() == QProcess::NotRunning;
    while (m_process->canReadLine() || (ended && m_process->bytesAvailable() > 0)) {
        // A game that crashes or hangs in a module can say so only here: see script::Sentry.
        static const QRegularExpression accusation("^(.+): (the game (crashed in|stands still|was ended).*)$");
        const QByteArray line = m_process->readLine().trimmed();
        if (const QRegularExpressionMatch match = accusation.match(QString::fromUtf8(line)); match.hasMatch()) {
            m_stopping |= match.captured(3) != "stands still"; // Its end needs no other words.
            emit reported({Severity::Error, {match.captured(1).toStdString()}, match.captured(2).toStdString()});
        } else if (!line.isEmpty()) {
            emit reported({Severity::Note, {}, line.toStdString()});
        }
    }
}

void GameProcess::finish()
{
    forwardOutput();
    // The game's last words may not have been read yet. Its end of the socket is closed, so this does not wait.
    while (const std::optional<Packet> packet = m_channel ? m_channel->waitForPacket() : std::nullopt)
        receive(*packet);
    if (m_stopping || (m_process->exitStatus() == QProcess::NormalExit && (m_process->exitCode() == 0 || m_heardError)))
        return reset();
    fail(m_process->exitStatus() == QProcess::CrashExit
             ? concat("the game crashed (signal ", m_process->exitCode(), ")")
             : "the game could not be played");
}

void GameProcess::fail(const std::string& why)
{
    emit reported({Severity::Error, {}, why});
    reset();
}

void GameProcess::reset()
{
    m_killTimer->stop();
    m_server->close();
    m_unsent.clear();
    m_questions.clear();
    if (m_channel) {
        m_channel->disconnect(this);
        m_channel.release()->deleteLater();
    }
    setState(State::Stopped);
}

void GameProcess::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged(state);
}

} // namespace kiln
