#include "core/input/Input.h"

#include "core/input/InputEvent.h"

namespace kiln {

void Input::apply(const KeyEvent& event)
{
    if (event.key == Key::None)
        return;
    const auto index = static_cast<std::size_t>(event.key);
    m_held[index] = event.down;
    if (event.down)
        m_pressed[index] = true;
}

void Input::apply(const PointerEvent& event)
{
    m_pointer = event.position;
}

void Input::advance()
{
    const std::bitset<keyLimit> down = m_held | m_pressed;
    const std::bitset<keyLimit> changed = down ^ m_down;
    m_changed.clear();
    for (std::size_t index = 0; changed.any() && index < keyLimit; ++index) {
        if (changed[index])
            m_changed.push_back(static_cast<Key>(index));
    }
    m_down = down;
    m_pressed.reset();
}

} // namespace kiln
