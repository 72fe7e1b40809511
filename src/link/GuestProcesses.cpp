#include "link/GuestProcesses.h"

#include "core/base/Text.h"
#include "core/project/Project.h"

#include <QJsonObject>

#include <algorithm>

namespace kiln {
namespace {

std::string playerName(int player)
{
    return concat("Player ", player);
}

Diagnostic markedWith(int player, Diagnostic diagnostic)
{
    diagnostic.message = concat(playerName(player), ": ", diagnostic.message);
    return diagnostic;
}

bool isPlaying(const GameProcess& game)
{
    return game.state() == GameProcess::State::Running || game.state() == GameProcess::State::Paused;
}

} // namespace

GuestProcesses::GuestProcesses(GameProcess& host) : m_host(&host)
{
    connect(&host, &GameProcess::stateChanged, this, &GuestProcesses::followHost);
    connect(&host, &GameProcess::stopSent, this, &GuestProcesses::stopGuests);
    connect(&host, &GameProcess::sendingEdit, this, &GuestProcesses::forward);
    connect(&host, &GameProcess::stepSent, this, [this] {
        for (const auto& guest : m_guests)
            guest->step();
    });
    connect(&host, &GameProcess::reported, this, [this](const Diagnostic& diagnostic) {
        if (m_players > 0 && diagnostic.severity != Severity::Note)
            m_hostFaults.insert(diagnostic.text());
    });
    connect(&host, &GameProcess::withdrawn, this,
            [this](const Diagnostic& diagnostic) { m_hostFaults.erase(diagnostic.text()); });
    obeyKeysOf(host);
}

GuestProcesses::~GuestProcesses() = default;

void GuestProcesses::start(PlayOrder order, int players)
{
    assert(m_host->state() == GameProcess::State::Stopped);
    m_guests.clear();
    m_hostFaults.clear();
    m_refusal.clear();
    m_order = std::move(order);
    m_order.seat = {1, players};
    m_players = players;
    m_unseated = players - 1;
    m_arriving = 0;
    m_isEnding = false;
    m_host->start(m_order, {"--host", "127.0.0.1:0", "--name", QString::fromStdString(playerName(1))});
}

GameProcess* GuestProcesses::gameOf(int player) const
{
    if (player == 1)
        return m_host;
    return player >= 2 && player - 2 < std::ssize(m_guests) ? m_guests[player - 2].get() : nullptr;
}

int GuestProcesses::playing() const
{
    const auto guests = std::ranges::count_if(m_guests, [](const auto& guest) { return isPlaying(*guest); });
    return isPlaying(*m_host) ? 1 + static_cast<int>(guests) : 0;
}

void GuestProcesses::setLine(Line line)
{
    m_line = line;
    for (const auto& guest : m_guests)
        sendLine(*guest);
}

void GuestProcesses::followHost(GameProcess::State state)
{
    if (m_players == 0)
        return;
    if (state == GameProcess::State::Stopped) {
        stopGuests();
        m_players = 0;
    }
    for (const auto& guest : m_guests)
        guest->setPaused(state == GameProcess::State::Paused);
    seatNext();
    emit changed();
}

/// A paused host lets nobody in.
void GuestProcesses::seatNext()
{
    if (m_unseated == 0 || m_arriving != 0 || m_host->state() != GameProcess::State::Running)
        return;
    m_arriving = static_cast<int>(m_guests.size()) + 2;
    m_host->ask({{"ask", "hosting"}}, this, [this](const QJsonObject& hosting) { startGuest(hosting); });
}

void GuestProcesses::startGuest(const QJsonObject& hosting)
{
    const int player = std::exchange(m_arriving, 0);
    if (m_isEnding || m_host->state() != GameProcess::State::Running)
        return;
    const QString address = hosting["address"].toString();
    if (const int most = hosting["most"].toInt(); address.isEmpty() || player > most) {
        m_refusal = concat(playerName(player), " cannot join: ",
                           address.isEmpty() ? "the game has stopped hosting"
                                             : concat("network.max_players is ", most, " in the project's settings"));
        m_unseated = 0;
        m_missedEdits.clear();
        emit reported({Severity::Error, {address.isEmpty() ? "" : std::string(Project::fileName)}, m_refusal});
        emit changed();
        return;
    }

    m_arriving = player;
    m_lastError.clear();
    --m_unseated;
    m_order.seat.player = player;
    GameProcess& guest = *m_guests.emplace_back(std::make_unique<GameProcess>());
    listenTo(guest, player);
    guest.start(m_order, {"--join", address, "--name", QString::fromStdString(playerName(player))});
    sendLine(guest);
    for (const Edit& edit : m_missedEdits)
        guest.send(edit);
    if (m_unseated == 0)
        m_missedEdits.clear();
}

void GuestProcesses::listenTo(GameProcess& guest, int player)
{
    obeyKeysOf(guest);
    connect(&guest, &GameProcess::stateChanged, this, [this, player](GameProcess::State state) {
        if (state != GameProcess::State::Starting && m_arriving == player) {
            m_arriving = 0;
            if (state == GameProcess::State::Stopped)
                m_refusal = m_lastError;
            seatNext();
        }
        emit changed();
    });
    connect(&guest, &GameProcess::reported, this, [this, player](const Diagnostic& diagnostic) {
        if (m_isEnding) // That the host has gone is no news.
            return;
        const Diagnostic marked = markedWith(player, diagnostic);
        m_lastError = diagnostic.severity == Severity::Error ? marked.message : m_lastError;
        if (!m_hostFaults.contains(diagnostic.text()))
            emit reported(marked);
    });
    connect(&guest, &GameProcess::withdrawn, this,
            [this, player](const Diagnostic& diagnostic) { emit withdrawn(markedWith(player, diagnostic)); });
}

/// All goes by way of the host. Windows that each told the others of their own pauses could do so for ever.
void GuestProcesses::obeyKeysOf(const GameProcess& game)
{
    connect(&game, &GameProcess::pauseWanted, m_host, &GameProcess::setPaused);
    connect(&game, &GameProcess::stepWanted, m_host, &GameProcess::step);
    connect(&game, &GameProcess::stopWanted, m_host, &GameProcess::stop);
}

void GuestProcesses::forward(const Edit& edit)
{
    for (const auto& guest : m_guests)
        guest->send(edit);
    if (m_unseated > 0)
        m_missedEdits.push_back(edit);
}

void GuestProcesses::sendLine(GameProcess& guest) const
{
    guest.ask({{"ask", "line"}, {"delay", m_line.delay}, {"jitter", m_line.delay / 10}, {"loss", m_line.loss / 100.0}});
}

void GuestProcesses::stopGuests()
{
    m_isEnding = true;
    m_unseated = 0;
    m_missedEdits.clear();
    for (const auto& guest : m_guests)
        guest->stop();
}

} // namespace kiln
