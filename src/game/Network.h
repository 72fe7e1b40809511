#pragma once

#include "core/base/Result.h"
#include "core/input/Message.h"

#include <memory>
#include <span>
#include <vector>

namespace kiln {

class Game;
class Input;
struct PlayOptions;

/// What a Game needs of the module that shares it with other machines. It is idle until someone hosts or joins.
class Network {
public:
    /// Null in a program that is built without that module.
    static inline std::unique_ptr<Network> (*make)(Game& game) = nullptr;

    virtual ~Network() = default;

    /// Hosts or joins as the options say, and waits for the outcome.
    virtual Result<> start(const PlayOptions& options) = 0;
    /// Whether it hosts or has joined. Ticks must then keep real time, and go on whatever the window does.
    virtual bool isShared() const = 0;
    virtual bool isGuest() const = 0;
    /// Whether it is shared or on its way there.
    virtual bool isBusy() const = 0;
    /// Before the next tick.
    virtual void leave() = 0;

    // The steps of a tick.

    /// Takes in what has arrived. `mail` is for the coming tick.
    virtual void beforeTick(std::vector<Message>& mail) = 0;
    /// Gives Tick::guests. `own` has just advanced.
    virtual std::span<const Input* const> exchangeInput(Input& own) = 0;
    /// `mail` is what the tick has sent.
    virtual void afterTick(std::vector<Message>& mail) = 0;
};

} // namespace kiln
