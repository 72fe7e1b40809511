#pragma once

#include "core/input/Message.h"
#include "core/world/World.h"
#include "net/wire/Packets.h"

namespace kiln::net {

class Transport;

/// A Host or a Guest. The steps of a tick are those of Network.
class Side {
public:
    virtual ~Side() = default;

    /// Gives the reason if the shared game is over for this machine.
    virtual std::optional<Farewell> beforeTick(std::vector<Message>& mail) = 0;
    virtual std::span<const Input* const> exchangeInput(Input& own) = 0;
    virtual void afterTick(std::vector<Message>& mail) = 0;

    /// From this machine's player.
    virtual Result<> send(const Letter& letter) = 0;
    /// False if the player has none.
    virtual Object objectOf(int player) const = 0;
    /// In milliseconds, between this machine and the player's; for a guest, the host's.
    virtual int pingOf(int player) const = 0;
    /// Null while a guest looks the host's name up.
    virtual const Transport* transport() const = 0;
};

} // namespace kiln::net
