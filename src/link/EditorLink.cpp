#include "link/EditorLink.h"

#include "core/base/Diagnostics.h"
#include "core/formats/InlineCodec.h"
#include "game/Game.h"
#include "link/Channel.h"
#include "link/ProgramPackets.h"

#include <QLocalSocket>
#include <QTimer>

namespace kiln {
namespace {

constexpr int progressIntervalMs = 50;

Packet diagnosticPacket(Packet::Kind kind, const Diagnostic& diagnostic)
{
    Packet packet{kind, static_cast<quint64>(diagnostic.severity)};
    return packet.add(diagnostic.location.file).add(diagnostic.location.line).add(diagnostic.message);
}

} // namespace

EditorLink::EditorLink() = default;

EditorLink::~EditorLink()
{
    if (m_channel) {
        m_channel->disconnect(this);
        m_channel->waitUntilSent();
    }
}

Result<EditorLink::Request> EditorLink::connectTo(const std::string& socketName)
{
    auto socket = std::make_unique<QLocalSocket>();
    socket->connectToServer(QString::fromStdString(socketName));
    if (!socket->waitForConnected())
        return Error{{}, "the editor cannot be reached: " + socket->errorString().toStdString()};
    m_channel = std::make_unique<Channel>(socket.release());

    std::optional<Packet> start = m_channel->waitForPacket();
    for (; start && start->kind != Packet::Kind::Start; start = m_channel->waitForPacket())
        m_waiting.push_back(std::move(*start));
    if (!start)
        return Error{{}, "the editor did not say what to play"};
    Request request{ProjectFiles(start->text(0)), start->text(1), {start->rect(2), start->rect(3), start->number}};
    request.seat = {start->integer(4), start->integer(5)};
    for (int part = 6; part + 1 < start->parts.size(); part += 2)
        request.files.overlay(start->text(part), start->text(part + 1));
    return request;
}

void EditorLink::catchUp(Game& game)
{
    m_channel->poll();
    while (std::optional<Packet> packet = m_channel->take())
        m_waiting.push_back(std::move(*packet));
    for (Packet& packet : std::exchange(m_waiting, {})) {
        if (packet.kind == Packet::Kind::Edit || packet.kind == Packet::Kind::Set)
            applyChange(packet, game);
        else
            m_waiting.push_back(std::move(packet));
    }
    if (m_game && !m_waiting.empty())
        QTimer::singleShot(0, this, &EditorLink::receiveAll);
}

void EditorLink::attach(Game& game, ProgramCatalog& programs, const Debug& debug)
{
    m_programs = &programs;
    if (std::exchange(m_game, &game))
        return;
    m_debug = debug;
    connect(m_channel.get(), &Channel::readable, this, &EditorLink::receiveAll);
    connect(m_channel.get(), &Channel::closed, this, &EditorLink::noteCut);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &EditorLink::receiveAll);
    timer->start(progressIntervalMs);
    QTimer::singleShot(0, this, &EditorLink::receiveAll);
}

void EditorLink::report(const Diagnostic& diagnostic)
{
    if (!m_channel)
        return Diagnostics::print(diagnostic);
    m_channel->send(diagnosticPacket(Packet::Kind::Report, diagnostic));
}

void EditorLink::withdraw(const Diagnostic& diagnostic)
{
    if (m_channel)
        m_channel->send(diagnosticPacket(Packet::Kind::Withdraw, diagnostic));
}

void EditorLink::setPaused(bool paused)
{
    m_paused = paused;
    sendProgress();
}

void EditorLink::askToPause(bool paused)
{
    m_channel->send({Packet::Kind::Pause, paused ? 1U : 0U});
}

void EditorLink::askToStep()
{
    m_channel->send({Packet::Kind::Step});
}

void EditorLink::askToStop()
{
    m_channel->send({Packet::Kind::Stop});
}

void EditorLink::sendVisibility(ObjectId object, const std::string& findings)
{
    m_channel->send(Packet{Packet::Kind::Visibility}.add(object.text()).add(findings));
}

void EditorLink::receiveAll()
{
    // Sending to an editor that went while the game was loading closes the channel, before anyone listens.
    if (!m_channel->isOpen())
        noteCut();
    while (const std::optional<Packet> packet = takeNext())
        receive(*packet);
    sendProgress();
}

/// An editor that is still there shows what the game prints.
void EditorLink::noteCut()
{
    if (!std::exchange(m_isCut, true))
        Diagnostics::print({Severity::Warning, {}, "the line to the editor was cut, so the game ends"});
    emit stopRequested();
}

/// One at a time, since a step calls catchUp().
std::optional<Packet> EditorLink::takeNext()
{
    if (m_waiting.empty())
        return m_channel->take();
    Packet packet = std::move(m_waiting.front());
    m_waiting.pop_front();
    return packet;
}

void EditorLink::receive(const Packet& packet)
{
    switch (packet.kind) {
    case Packet::Kind::Pause: emit pauseRequested(packet.number != 0); return;
    case Packet::Kind::Step: emit stepRequested(); return;
    case Packet::Kind::Stop: emit stopRequested(); return;
    case Packet::Kind::AskVisibility: emit visibilityAsked(packet.text(0)); return;
    case Packet::Kind::ListPrograms: return m_channel->send(programsPacket(m_programs->programs()));
    case Packet::Kind::DescribeProgram: {
        const auto id = static_cast<int>(packet.number);
        return m_channel->send(programDetailsPacket(id, m_programs->details(id)));
    }
    case Packet::Kind::PinProgram: return m_programs->setPinned(packet.text(0), packet.number != 0);
    case Packet::Kind::Debug:
        return m_channel->send(Packet{Packet::Kind::Debug, packet.number}.add(m_debug(packet.text(0))));
    case Packet::Kind::Watch: m_watched = packet.text(0); return countRequest();
    case Packet::Kind::Edit:
    case Packet::Kind::Set:
        emit aboutToEdit();
        applyChange(packet, *m_game);
        emit edited();
        return;
    default: return;
    }
}

void EditorLink::applyChange(const Packet& packet, Game& game)
{
    const auto post = [&game](const auto& event) {
        if (event)
            game.post(*event);
        else
            game.diagnostics().error(event.error());
    };
    if (packet.kind == Packet::Kind::Edit)
        post(decodeEdit(packet.text(0)));
    else
        post(decodePropertyEvent(packet.text(0)));
    countRequest();
}

/// The editor drops values from before a request, so they must be sent again even if they are the same.
void EditorLink::countRequest()
{
    ++m_requests;
    m_sentValues.clear();
}

void EditorLink::sendProgress()
{
    if (!m_game)
        return;
    const Object object = m_watched.empty() ? m_game->globals() : m_game->world().find(m_watched);
    const std::string values = encode(object ? object.snapshot() : Record());
    if (std::exchange(m_sentValues, values) != values)
        m_channel->send(Packet{Packet::Kind::Values, m_requests}.add(m_watched.text()).add(values));
    const std::pair<bool, quint64> status{m_paused, m_game->ticks()};
    if (std::exchange(m_sentStatus, status) != status)
        m_channel->send({m_paused ? Packet::Kind::Paused : Packet::Kind::Running, m_game->ticks()});
}

} // namespace kiln
