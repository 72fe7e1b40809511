#pragma once

#include "link/GameProcess.h"
#include "link/PlayOrder.h"

#include <set>

namespace kiln {

/// The further windows of a game that the editor plays with several players, all on the loopback interface. They pause,
/// step, take edits and stop as the host does. They start one after another, so that the host numbers them as their
/// titles do.
class GuestProcesses : public QObject {
    Q_OBJECT

public:
    /// Of each guest's line, each way.
    struct Line {
        int delay = 0; ///< In milliseconds.
        int loss = 0;  ///< In percent.
    };

    /// The host must outlive this.
    explicit GuestProcesses(GameProcess& host);
    ~GuestProcesses() override;

    /// Starts the host, which must be stopped, and then a guest for each further player.
    void start(PlayOrder order, int players);

    /// The number that was asked for. 0 unless such a game runs.
    int players() const { return m_players; }
    /// Null unless that player's game has been started. The first guest is player 2.
    GameProcess* gameOf(int player) const;
    /// The windows that play now, with the host's.
    int playing() const;
    /// Why a player could not join. Empty if all could.
    const std::string& refusal() const { return m_refusal; }

    /// It also holds for later games.
    void setLine(Line line);

signals:
    /// Of players(), playing() or refusal().
    void changed();
    // As GameProcess's, with the player's name before the message. A fault that the host has too is left out.
    void reported(const kiln::Diagnostic& diagnostic);
    void withdrawn(const kiln::Diagnostic& diagnostic);

private:
    void followHost(GameProcess::State state);
    void seatNext();
    void startGuest(const QJsonObject& hosting);
    void listenTo(GameProcess& guest, int player);
    void obeyKeysOf(const GameProcess& game);
    void forward(const Edit& edit);
    void sendLine(GameProcess& guest) const;
    void stopGuests();

    GameProcess* m_host;
    std::vector<std::unique_ptr<GameProcess>> m_guests;
    PlayOrder m_order;
    int m_players = 0;
    int m_unseated = 0; ///< Guests that are still to be started.
    int m_arriving = 0; ///< The player who is on the way in, if any.
    bool m_isEnding = false;
    Edits m_missedEdits; ///< For the guests that are still to be started.
    Line m_line;
    std::set<std::string> m_hostFaults; ///< Each guest would repeat them.
    std::string m_lastError;
    std::string m_refusal;
};

} // namespace kiln
