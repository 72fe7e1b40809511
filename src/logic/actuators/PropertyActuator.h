#pragma once

#include "logic/brick/Linker.h"

namespace kiln::logic {

class PropertyActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<PropertyActuator>& type)
    {
        type.name("Property").doc("Changes one property of its target, which keeps its type.");
        type.field("name", &PropertyActuator::m_name).doc("The property.");
        type.field("set", &PropertyActuator::m_value)
            .hint(FieldHint::Expression)
            .doc("The new value. A target that lacks the property gains it.");
        type.field("add", &PropertyActuator::m_value)
            .hint(FieldHint::Expression)
            .doc("Added to a number, or joined to a text.");
        type.field("copy", &PropertyActuator::m_value)
            .hint(FieldHint::Expression)
            .doc("As `set`, but the property takes the value's type too.");
        type.field("toggle", &PropertyActuator::m_flag).doc("Swaps true and false, or 0 and 1.");
        type.field("level", &PropertyActuator::m_flag)
            .doc("Sets true on a positive event, and false on a negative one.");
    }

    void link(Linker& linker);

    void act(BrickCall& call, const Subject& subject) const
    {
        if (actOnMany(call.tick, 1, {&subject.target, 1}) != 0)
            assign(call, subject.owner, subject.target);
    }

    Word actOnMany(const Tick& tick, Word rows, std::span<const Object> targets) const;

    void release(BrickCall& call, const Subject& subject) const { store(call, subject.target, false); }

private:
    /// In the order of the fields.
    enum class Mode { Set, Add, Copy, Toggle, Level };

    void assign(Evaluation& evaluation, Object owner, Object target) const;
    void store(Evaluation& evaluation, Object target, const Operand& result) const;

    Name m_name;
    Expression m_value;
    bool m_flag = false;
    Mode m_mode = Mode::Set;
    std::optional<std::int64_t> m_step;
    Column<Value>* m_column = nullptr;
};

} // namespace kiln::logic
