#include "logic/actuators/SetActuator.h"

#include "core/base/Text.h"
#include "core/draw/Foresight.h"
#include "logic/Slips.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {

void SetActuator::link(Linker& linker)
{
    if (!linker.require("field") || !linker.require("to"))
        return;
    const Result<FieldPath> path = FieldPath::parse(m_field);
    if (!path)
        return linker.fail("field", path.error().message);
    m_path = *path;
    if (const Name group = m_path.key.group; group == "Transform" || group == "Velocity" || group == "Animation")
        m_reach = Reach::Predicted;
    m_tweens = &linker.runtime().tweens;
    if (m_path.key.group == "Light")
        linker.world().service<Foresight>().setsLights = true;
    if (m_path.key.isProperty()) {
        const Name name = m_path.key.field;
        linker.newProperty(name);
        linker.expectOfTarget(
            "field", [name](Object target) { return checkWriteIsNoSlip(target, name); }, Severity::Warning);
    }

    if (m_path.key.isUniform()) {
        linker.expectOfTarget(
            "field", [name = m_path.key.field](Object target) { return checkUniformIsNoSlip(target, name); },
            Severity::Warning);
    }

    const FieldInfo* field = m_path.place.field;
    if (field && countNumbers(field->type) == 0 && linker.has("seconds"))
        linker.fail("seconds",
                    concat("only numbers can change gradually, and ", m_field, " holds ", kiln::describe(field->type)));
    m_fixedTo = linkValue(linker, "to", m_to);
    m_hasFrom = linker.has("from");
    if (m_hasFrom)
        m_fixedFrom = linkValue(linker, "from", m_from);
}

/// A fixed value is checked now, and given. Any other is compiled.
std::optional<Value> SetActuator::linkValue(Linker& linker, std::string_view field, Expression& expression) const
{
    std::optional<Value> fixed = linker.fixedValue(field);
    if (!fixed) {
        expression = linker.compile(field);
    } else if (m_path.axis && !fixed->number()) {
        linker.fail(field, concat(m_field, " needs a number, not ", fixed->toml()));
    } else if (m_path.place.field && !m_path.axis) {
        if (const Result<Value> coerced = m_path.place.field->coerce(*fixed); !coerced)
            linker.fail(field, concat(m_field, ' ', coerced.error().message));
    }
    return fixed;
}

bool SetActuator::run(BrickCall& call, const Subject& subject, Cue cue, Task& task) const
{
    if (!cue.fired)
        return !task.ticket.expired();
    const auto valueOf = [&](const std::optional<Value>& fixed, const Expression& expression) {
        return fixed ? fixed : fieldValueOf(expression.evaluate(subject.owner, call), call);
    };
    const Tweens::Plan plan{m_hasFrom ? valueOf(m_fixedFrom, m_from) : std::nullopt,
                            valueOf(m_fixedTo, m_to).value_or(Value()), m_seconds(call, subject), m_ease};
    if (call.failed())
        return false;
    if (const Result<Tweens::Ticket> ticket = m_tweens->start(subject.target, m_path, plan))
        task.ticket = *ticket;
    else
        call.fail(ticket.error().message);
    return !task.ticket.expired();
}

} // namespace kiln::logic
