#pragma once

#include "core/input/DeviceEvents.h"

#include <memory>
#include <optional>
#include <vector>

namespace kiln {

struct Action;

/// A player's devices during one tick, in the units of their events.
/// A key or button that was pressed and released since the tick before is down for this one.
struct InputState {
    std::bitset<keyLimit> keys;
    glm::vec2 pointer{0.0f};
    glm::ivec2 viewSize{1};
    std::array<Gamepad, gamepadLimit> pads;

    // These are sums of what happened since the tick before.
    glm::vec2 motion{0.0f};
    glm::vec2 wheel{0.0f};
    glm::vec2 notches{0.0f}; ///< The whole notches that `wheel` completed. Fractions are carried over.
    std::string text;

    // Only for the guest of a shared game, whose host has neither its camera nor its settings.
    std::optional<glm::vec2> cameraRight;               ///< The level direction that is to the right on its screen.
    std::shared_ptr<const std::vector<Action>> actions; ///< The game's, in their order, with this player's controls.

    bool isDown(Key key) const { return keys[static_cast<std::size_t>(key)]; }
};

/// Turns one player's events into what ticks see.
class Input {
public:
    const InputState& now() const { return m_now; }
    /// What the tick before saw.
    const InputState& before() const { return m_before; }

    bool isDown(Key key) const { return m_now.isDown(key); }
    /// The keys for which isDown() differs from the tick before.
    std::span<const Key> changedKeys() const { return m_changed; }
    /// In window pixels from the top left, at a display scale of 1.
    glm::vec2 pointer() const { return m_now.pointer; }
    /// In the same pixels. Neither side is 0.
    glm::ivec2 viewSize() const { return m_now.viewSize; }

    /// These collect what happens between ticks. It takes effect at the next advance().
    void apply(const KeyEvent& event);
    void apply(const PointerEvent& event);
    void apply(const MotionEvent& event) { m_next.motion += event.pixels; }
    void apply(const WheelEvent& event) { m_next.wheel += event.notches; }
    void apply(const TextEvent& event) { m_next.text += event.text; }
    void apply(const ViewSizeEvent& event) { m_next.viewSize = glm::max(event.pixels, 1); }
    void apply(const PadButtonEvent& event);
    void apply(const PadAxisEvent& event);
    void apply(const PadConnectionEvent& event);

    /// Starts a tick.
    void advance();
    /// Likewise, for a player at another machine.
    void advanceTo(InputState state);
    /// For the tick that has just begun.
    void setCameraRight(glm::vec2 direction) { m_now.cameraRight = direction; }

private:
    Gamepad& connect(int pad);
    void findChangedKeys();

    InputState m_before;
    InputState m_now;
    InputState m_next;
    std::vector<Key> m_changed;

    // Since the last tick.
    std::bitset<keyLimit> m_pressedKeys;
    std::array<std::bitset<padButtonCount>, gamepadLimit> m_pressedButtons;

    glm::vec2 m_partNotches{0.0f};
    bool m_hasPointer = false; ///< The first position is no motion.
};

} // namespace kiln
