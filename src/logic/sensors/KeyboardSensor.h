#pragma once

#include "core/input/Input.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class KeyboardSensor {
public:
    static void describe(TypeBuilder<KeyboardSensor>& type)
    {
        type.name("Keyboard").doc("Is positive while a key is down.");
        type.field("key", &KeyboardSensor::m_keyName)
            .hint(FieldHint::Key)
            .doc("Such as `W`, `7`, `Space`, `Left`, `LeftShift` or `MouseLeft`.");
    }

    void link(Linker& linker)
    {
        if (!linker.require("key"))
            return;
        if (const Result<Key> key = parseKey(m_keyName))
            linker.wakeOn(m_key = *key);
        else
            linker.fail("key", key.error().message);
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const Input& input = call.tick.input;
        const bool down = input.isDown(m_key);
        // The press that led to a state must not also fire that state's rules.
        const bool wasHeld = down && probe.restarted && std::ranges::count(input.changedKeys(), m_key) == 0;
        return {down, wasHeld ? Reading::Trigger::Never : Reading::Trigger::OnChange};
    }

private:
    std::string m_keyName;
    Key m_key = Key::None;
};

} // namespace kiln::logic
