#pragma once

#include "net/Circle.h"
#include "net/host/BatchSender.h"
#include "net/host/Gate.h"
#include "net/host/InputQueue.h"
#include "net/host/PoseSender.h"
#include "net/transport/Allowance.h"

namespace kiln {
class Game;
}

namespace kiln::net {

/// What a host keeps for one guest.
struct Visitor {
    Transport::Peer peer = 0;
    std::string name;
    BatchSender news;
    PoseSender poses;
    InputQueue input;
    Allowance letters{guestLettersPerSecond};
    bool needsAll = true; ///< It has not been told of the running scene yet.
    std::uint64_t lastPosesTick = 0;
};

/// All that a host takes from the network passes here, and nothing that a guest sends gets further than an input
/// queue or a permitted letter.
class Door {
public:
    struct Post {
        int from = 0;
        Letter letter;
    };

    Door(Game& game, std::unique_ptr<Transport> transport, const std::string& password, Edition edition,
         const Circle& circle);
    /// Says goodbye to all.
    ~Door();

    /// Once a tick. Gives the letters that have come.
    std::vector<Post> receive();
    /// Tells the guest why.
    void drop(int player, const std::string& reason);
    /// Answers searches with the players that there are now.
    void advertise();

    Transport& transport() const { return *m_transport; }
    /// By player number. They come and go here before the Circle has them.
    std::map<int, Visitor>& visitors() { return m_visitors; }
    const std::map<int, Visitor>& visitors() const { return m_visitors; }

private:
    void hearStranger(const Transport::Event& event);
    void admit(Transport::Peer peer, const Hello& hello);
    /// Gives what is wrong with it, or nothing.
    std::string hear(int player, Visitor& visitor, Packet packet, std::vector<Post>& posts) const;
    std::string bind(Visitor& visitor, const Bindings& bindings) const;
    void turnAway(Transport::Peer peer, const Farewell& farewell);

    Game& m_game;
    const Circle& m_circle;
    std::unique_ptr<Transport> m_transport;
    Gate m_gate;
    std::map<int, Visitor> m_visitors;
};

/// Fit to show and to print. Given nothing, it is "Player N".
std::string tidyName(std::string_view name, int player);

} // namespace kiln::net
