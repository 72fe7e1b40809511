#pragma once

#include "core/base/Text.h"
#include "core/input/Input.h"
#include "logic/brick/Linker.h"
#include "logic/input/Press.h"

namespace kiln::logic {

class MouseSensor {
public:
    static void describe(TypeBuilder<MouseSensor>& type)
    {
        type.name("Mouse").doc("Is positive while a mouse button is down, the wheel turns or the mouse moves.");
        type.choice("on", &MouseSensor::m_on,
                    {"left", "middle", "right", "back", "forward", "wheel_up", "wheel_down", "movement"})
            .doc("The last three trigger on every tick in which they happen.");
    }

    void link(Linker& linker)
    {
        constexpr std::array buttons{"MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward"};
        const auto index = static_cast<std::size_t>(m_on);
        if (index < buttons.size())
            return linker.wakeOn(m_button = *parseKey(buttons[index]));
        linker.wakeWhen(concat("mouse ", index), [on = m_on](const Tick& tick) {
            return happens(on, tick.input.now()) || happens(on, tick.input.before());
        });
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const Input& input = call.tick.inputOf(probe.owner);
        if (m_button != Key::None)
            return readingOfPress(probe, input.isDown(m_button), input.before().isDown(m_button));
        return happens(m_on, input.now()) ? Reading{true, Reading::Trigger::Always} : Reading{};
    }

private:
    enum class On { Left, Middle, Right, Back, Forward, WheelUp, WheelDown, Movement };

    static bool happens(On on, const InputState& state)
    {
        if (on == On::Movement)
            return state.motion != glm::vec2(0.0f);
        return on == On::WheelUp ? state.notches.y > 0.0f : state.notches.y < 0.0f;
    }

    On m_on = On::Left;
    Key m_button = Key::None;
};

} // namespace kiln::logic
