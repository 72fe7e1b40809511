#pragma once

#include "core/input/Input.h"
#include "logic/brick/Linker.h"
#include "logic/input/GameActions.h"
#include "logic/input/Press.h"

namespace kiln::logic {

class InputSensor {
public:
    static void describe(TypeBuilder<InputSensor>& type)
    {
        type.name("Input").doc("Is positive while the player does an [action](input.md#actions), on any device.");
        type.field("action", &InputSensor::m_name).doc("A built-in one such as `jump`, or one from project.kiln.");
        type.field("threshold", &InputSensor::m_threshold)
            .range(0, 0.99)
            .doc("How far beyond its dead zone a stick or a trigger must go.");
        type.field("pad", &InputSensor::m_pad)
            .min(Action::anyDevice)
            .max(gamepadLimit - 1)
            .doc("Heeds only this gamepad, counted from 0. With -1, every device counts.");
    }

    void link(Linker& linker)
    {
        if (!linker.require("action"))
            return;
        m_actions = &linker.gameWorld().service<GameActions>();
        if (const std::string* name = m_name.fixed()) {
            const Result<const Action*> action = m_actions->expect(*name);
            if (!action)
                return linker.fail("action", action.error().message);
            m_fixed = *action;
        }
        const TickTest change = m_actions->changeOf(m_fixed);
        linker.wakeWhen(change.name, change.holds);
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const Action* action = m_fixed ? m_fixed : m_actions->find(m_name(call, probe), call);
        const float threshold = m_threshold(call, probe);
        const int pad = m_pad(call, probe);
        if (call.failed())
            return {};
        const Input& input = call.tick.inputOf(probe.owner);
        return readingOfPress(probe, m_actions->strength(*action, input.now(), pad) > threshold,
                              m_actions->strength(*action, input.before(), pad) > threshold,
                              pad == Action::anyDevice && m_actions->isWheeled(*action, input.now()));
    }

private:
    Param<std::string> m_name;
    Param<float> m_threshold = 0.3f;
    Param<int> m_pad = Action::anyDevice;

    const GameActions* m_actions = nullptr;
    const Action* m_fixed = nullptr; ///< Null if the name is looked up in play.
};

} // namespace kiln::logic
