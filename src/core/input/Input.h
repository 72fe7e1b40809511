#pragma once

#include "core/input/Key.h"

#include <glm/glm.hpp>

#include <bitset>
#include <span>
#include <vector>

namespace kiln {

struct KeyEvent;
struct PointerEvent;

/// One player's controls as a tick sees them.
class Input {
public:
    /// A key that was pressed and released since the last tick is down for this one.
    bool isDown(Key key) const { return m_down[static_cast<std::size_t>(key)]; }
    /// The keys for which isDown() differs from the tick before.
    std::span<const Key> changedKeys() const { return m_changed; }
    /// In window pixels from the top left, at a display scale of 1.
    glm::vec2 pointer() const { return m_pointer; }

    /// These collect what happens between ticks. Keys take effect at the next advance().
    void apply(const KeyEvent& event);
    void apply(const PointerEvent& event);

    /// Starts a tick.
    void advance();

private:
    std::bitset<keyLimit> m_down;
    std::bitset<keyLimit> m_held;
    std::bitset<keyLimit> m_pressed; ///< Since the last tick.
    std::vector<Key> m_changed;
    glm::vec2 m_pointer{0.0f};
};

} // namespace kiln
