#include "core/input/Input.h"

#include <cassert>
#include <utility>

namespace kiln {

void Input::apply(const KeyEvent& event)
{
    if (event.key == Key::None)
        return;
    const auto index = static_cast<std::size_t>(event.key);
    m_next.keys[index] = event.down;
    if (event.down)
        m_pressedKeys[index] = true;
}

void Input::apply(const PointerEvent& event)
{
    if (std::exchange(m_hasPointer, true) && !event.isWarp)
        m_next.motion += event.position - m_next.pointer;
    m_next.pointer = event.position;
}

void Input::apply(const PadButtonEvent& event)
{
    const auto index = static_cast<std::size_t>(event.button);
    connect(event.pad).buttons[index] = event.down;
    if (event.down)
        m_pressedButtons[event.pad][index] = true;
}

void Input::apply(const PadAxisEvent& event)
{
    connect(event.pad).axes[static_cast<std::size_t>(event.axis)] = event.value;
}

void Input::apply(const PadConnectionEvent& event)
{
    if (Gamepad& pad = connect(event.pad); !event.connected)
        pad = {};
}

Gamepad& Input::connect(int pad)
{
    assert(pad >= 0 && pad < gamepadLimit);
    m_next.pads[pad].connected = true;
    return m_next.pads[pad];
}

void Input::advance()
{
    m_before = std::exchange(m_now, m_next);
    m_now.keys |= std::exchange(m_pressedKeys, {});
    for (int pad = 0; pad < gamepadLimit; ++pad)
        m_now.pads[pad].buttons |= std::exchange(m_pressedButtons[pad], {});

    m_partNotches += m_now.wheel;
    m_now.notches = glm::trunc(m_partNotches);
    m_partNotches -= m_now.notches;
    m_next.motion = m_next.wheel = glm::vec2(0.0f);
    m_next.text.clear();

    findChangedKeys();
}

void Input::advanceTo(InputState state)
{
    m_before = std::exchange(m_now, std::move(state));
    findChangedKeys();
}

void Input::findChangedKeys()
{
    const std::bitset<keyLimit> changed = m_now.keys ^ m_before.keys;
    m_changed.clear();
    for (std::size_t index = 0; changed.any() && index < keyLimit; ++index) {
        if (changed[index])
            m_changed.push_back(static_cast<Key>(index));
    }
}

} // namespace kiln
