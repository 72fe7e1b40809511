#pragma once

#include "net/wire/Packets.h"

#include <map>

namespace kiln::net {

/// Gives each of the host's ticks one frame of a guest's input. It keeps as few in hand as the jitter allows: running
/// dry leaves one more waiting from then on, and one that is never needed is worked off.
class InputQueue {
public:
    void receive(std::uint64_t first, std::span<const InputState> frames);
    void setActions(std::shared_ptr<const std::vector<Action>> actions) { m_actions = std::move(actions); }

    void advance();

    const Input& input() const { return m_input; }
    /// The number of the last frame that has been used.
    std::uint64_t played() const { return m_played; }
    /// Whether the player has done anything in the last half second.
    bool isLively() const { return m_quietTicks < 30; }

private:
    InputState takeFirst();
    InputState makeUp();

    std::map<std::uint64_t, InputState> m_waiting;
    std::shared_ptr<const std::vector<Action>> m_actions;
    Input m_input;
    std::uint64_t m_played = 0;
    int m_dryTicks = 0;
    int m_quietTicks = 0;

    int m_watchedTicks = 0;
    std::size_t m_fewest = SIZE_MAX; ///< That were left waiting in any of those.
    std::size_t m_surplus = 0;
};

} // namespace kiln::net
