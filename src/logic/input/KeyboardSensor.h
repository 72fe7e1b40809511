#pragma once

#include "logic/brick/Linker.h"

#include <bitset>

namespace kiln {
struct InputState;
}

namespace kiln::logic {

class KeyboardSensor {
public:
    static void describe(TypeBuilder<KeyboardSensor>& type)
    {
        type.name("Keyboard").doc("Is positive while a key is down, and can take down what is typed.");
        type.field("key", &KeyboardSensor::m_keyName)
            .hint(FieldHint::Key)
            .doc("Such as `W`, `7`, `Space`, `Left`, `LeftShift` or `MouseLeft`.");
        type.field("any", &KeyboardSensor::m_isAny)
            .doc("In place of `key`: every key of the keyboard counts, and each press and release triggers.");
        type.field("modifiers", &KeyboardSensor::m_modifierNames)
            .doc("Keys that must be down too. Here `Shift`, `Ctrl`, `Alt` and `Meta` mean the one on either side.");
        type.field("log", &KeyboardSensor::m_logName)
            .doc("A text property of the target that typing edits, in every state and even if no rule has the sensor.");
        type.field("log_while", &KeyboardSensor::m_logsNow).doc("Whether typing is taken down now.");
        type.field("log_lines", &KeyboardSensor::m_logsLines).doc("Whether Return starts a new line there.");
    }

    void link(Linker& linker);
    Reading sense(BrickCall& call, const Probe& probe) const;

private:
    using Keys = std::bitset<keyLimit>;

    void linkKeys(Linker& linker);
    void linkLog(Linker& linker);
    /// Those of m_keys that are down, or none while a modifier is missing.
    Keys keysDown(const InputState& state) const;
    void log(BrickCall& call, const Probe& probe) const;

    std::string m_keyName;
    bool m_isAny = false;
    StringList m_modifierNames;
    Name m_logName;
    Param<bool> m_logsNow = true;
    bool m_logsLines = false;

    Keys m_keys;
    std::vector<Keys> m_modifiers; ///< One key of each must be down.
    Column<Value>* m_log = nullptr;
};

} // namespace kiln::logic
