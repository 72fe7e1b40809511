#pragma once

#include "logic/brick/Linker.h"
#include "logic/time/Tweens.h"

namespace kiln::logic {

class SetActuator {
public:
    struct Task {
        Tweens::Ticket ticket;
    };

    static void describe(TypeBuilder<SetActuator>& type)
    {
        type.name("Set").doc(
            "Changes any field of its target, at once or gradually. It adds a component that is missing. "
            "A gradual change runs to its end, unless another Set takes the field over.");
        type.field("field", &SetActuator::m_field)
            .doc("Such as `Light.color`, `Transform.position.z`, `properties.heat`, `uniforms.tint` or `tags`.");
        type.field("to", &SetActuator::m_to).hint(FieldHint::Expression).doc("The new value.");
        type.field("from", &SetActuator::m_from)
            .hint(FieldHint::Expression)
            .doc("Where a gradual change starts, if not at the present value.");
        type.field("seconds", &SetActuator::m_seconds).min(0).unit("s").doc("How long it takes.");
        type.choice("ease", &SetActuator::m_ease, {"linear", "smooth", "in", "out", "back", "bounce"})
            .doc("`in` starts slowly, `out` ends slowly and `smooth` does both. `back` overshoots.");
    }

    void link(Linker& linker);
    Reach reach() const { return m_reach; }
    bool run(BrickCall& call, const Subject& subject, Cue cue, Task& task) const;

private:
    std::optional<Value> linkValue(Linker& linker, std::string_view field, Expression& expression) const;

    std::string m_field;
    Expression m_to;
    Expression m_from;
    Param<float> m_seconds;
    Ease m_ease = Ease::Linear;

    FieldPath m_path;
    std::optional<Value> m_fixedTo; ///< A list of texts can only be given so.
    std::optional<Value> m_fixedFrom;
    bool m_hasFrom = false;
    Reach m_reach = Reach::Host;
    Tweens* m_tweens = nullptr;
};

} // namespace kiln::logic
