#include "core/input/Input.h"

namespace kiln {

void Input::setKey(Key key, bool down)
{
    if (key == Key::None)
        return;
    const auto index = static_cast<std::size_t>(key);
    m_held[index] = down;
    if (down)
        m_pressed[index] = true;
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
