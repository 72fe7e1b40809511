#include "net/host/InputQueue.h"

#include "net/Limits.h"

#include <algorithm>

namespace kiln::net {
namespace {

constexpr std::size_t framesInHand = 1;
constexpr std::size_t mostWaiting = 45;

bool holdsSame(const InputState& a, const InputState& b)
{
    const auto sameButtons = [](const Gamepad& x, const Gamepad& y) { return x.buttons == y.buttons; };
    return a.keys == b.keys && std::ranges::equal(a.pads, b.pads, sameButtons);
}

/// Makes `later` stand for both ticks.
void addEarlier(InputState& later, const InputState& earlier)
{
    later.keys |= earlier.keys;
    for (int pad = 0; pad < gamepadLimit; ++pad)
        later.pads[pad].buttons |= earlier.pads[pad].buttons;
    later.motion += earlier.motion;
    later.wheel += earlier.wheel;
    later.notches += earlier.notches;
    if (later.text.size() + earlier.text.size() <= 4 * longestTyping)
        later.text.insert(0, earlier.text);
}

} // namespace

void InputQueue::receive(std::uint64_t first, std::span<const InputState> frames)
{
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (first + index > m_played)
            m_waiting.try_emplace(first + index, frames[index]);
    }
    if (m_waiting.size() > mostWaiting) { // As after a stall. Playing them all would keep the player behind.
        while (m_waiting.size() > framesInHand + 1) {
            const InputState earlier = takeFirst();
            addEarlier(m_waiting.begin()->second, earlier);
        }
    }
}

void InputQueue::advance()
{
    m_dryTicks = m_waiting.empty() ? m_dryTicks + 1 : 0;
    InputState frame = m_waiting.empty() ? makeUp() : takeFirst();
    if (m_surplus > 0 && m_waiting.size() > framesInHand && holdsSame(frame, m_waiting.begin()->second)) {
        --m_surplus;
        const InputState earlier = std::exchange(frame, takeFirst());
        addEarlier(frame, earlier);
    }

    m_fewest = std::min(m_fewest, m_waiting.size());
    ++m_watchedTicks;
    if (m_watchedTicks == 120) {
        m_surplus = std::max(std::exchange(m_fewest, SIZE_MAX), framesInHand) - framesInHand;
        m_watchedTicks = 0;
    }

    const bool isQuiet = frame.keys.none() && frame.motion == glm::vec2(0.0f) && frame.pads == m_input.now().pads;
    m_quietTicks = isQuiet ? std::min(m_quietTicks + 1, 1000) : 0;
    frame.actions = m_actions;
    m_input.advanceTo(std::move(frame));
}

InputState InputQueue::takeFirst()
{
    auto first = m_waiting.extract(m_waiting.begin());
    m_played = first.key();
    return std::move(first.mapped());
}

/// What was held is taken to be held still, for half a second.
InputState InputQueue::makeUp()
{
    InputState frame = m_input.now();
    frame.motion = frame.wheel = frame.notches = glm::vec2(0.0f);
    frame.text.clear();
    if (m_dryTicks > 30) {
        m_dryTicks = 31;
        frame.keys.reset();
        for (Gamepad& pad : frame.pads)
            pad = {pad.connected};
    }
    return frame;
}

} // namespace kiln::net
