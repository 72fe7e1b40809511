#include "script/calls/Deeds.h"

#include "core/base/Text.h"
#include "logic/BrickRegistry.h"
#include "logic/compile/Compiler.h"
#include "script/SceneScripts.h"
#include "script/calls/Operands.h"

namespace kiln::script {
namespace {

/// What `_given(index)` reads.
thread_local std::pair<const Datum::List*, const Handles*> givenValues;

/// Only names that the brick declares, and values as literals, go into the text.
Result<std::string> textFor(const TypeInfo& type, std::span<const Datum> fields, Datum::List& values)
{
    StringList parts;
    for (std::size_t index = 0; index < fields.size(); index += 2) {
        const std::string name = fields[index].text() ? *fields[index].text() : fields[index].describe();
        const FieldInfo* field = type.find(name);
        if (!field || index + 1 == fields.size())
            return Error{{}, concat(type.name, " has no field '", name, "'", didYouMean(name, type.fieldNames()))};
        const Datum& datum = fields[index + 1];
        if (field->formula || field->hint == FieldHint::Expression) {
            parts.push_back(concat(name, ": _given(", values.size(), ')'));
            values.push_back(datum);
        } else if (const std::optional<Value> value = datum.value()) {
            parts.push_back(concat(name, ": ", value->toml()));
        } else {
            return Error{{}, concat(type.name, '.', name, " cannot be ", datum.describe())};
        }
    }
    return concat("actuator deed = ", type.name, '(', join(parts, ", "), ')');
}

} // namespace

void Deeds::install()
{
    const auto read = [](const logic::Arguments& arguments) -> logic::Operand {
        const auto [values, handles] = givenValues;
        const auto index = static_cast<std::size_t>(std::max(arguments.number(0), 0.0));
        if (!values || index >= values->size())
            return arguments.evaluation.fail("_given is for modules alone");
        return operandOf((*values)[index], *handles, arguments.evaluation);
    };
    logic::functions().push_back({"_given", "index", "", 1, 1, read, logic::Depends::Tick});
}

Deeds::Compiled& Deeds::compile(SceneScripts& scene, const std::string& text)
{
    Compiled& compiled = m_compiled[text];
    if (!compiled.program) {
        compiled.program = logic::compile(text, *scene.runtime);
        const auto note = [&compiled](Object, Severity, const Error& fault) {
            compiled.fault = fault.message.substr(fault.message.find(": ") + 2);
        };
        compiled.cohort = std::make_unique<logic::Cohort>(*compiled.program, 0, *scene.runtime, note);
    }
    return compiled;
}

Result<> Deeds::perform(SceneScripts& scene, const Tick& tick, Object target, const std::string& actuator,
                        std::span<const Datum> fields)
{
    Deed deed{&scene, nullptr, target, {}, {}, tick.number};
    const Result<const BrickType*> type = BrickRegistry::instance().find(BrickKind::Actuator, actuator);
    const Result<std::string> text = type ? textFor(*(*type)->type, fields, deed.values) : type.error();
    if (!text)
        return text.error();
    deed.compiled = &compile(scene, *text);
    if (!deed.compiled->program->errors.empty())
        return Error{{}, deed.compiled->program->errors.front().message};
    if (!reaches(deed.compiled->program->actuators.front().brick->reach(), target.standing()))
        return {};
    const Result<bool> goesOn = run(deed, tick, true);
    if (goesOn && *goesOn)
        m_running.push_back(std::move(deed));
    return goesOn ? Result<>() : goesOn.error();
}

Result<bool> Deeds::run(Deed& deed, const Tick& tick, bool isFirst)
{
    const logic::ActuatorSpec& spec = deed.compiled->program->actuators.front();
    logic::Cohort& cohort = *deed.compiled->cohort;
    const logic::Occasion occasion{{deed.target, deed.target, cohort.add(deed.target)}, deed.target};
    logic::BrickCall call(tick, cohort, spec.site);
    call.turnTo(occasion);
    givenValues = {&deed.values, &deed.scene->handles};
    bool goesOn = false;
    if (spec.brick->duration() == logic::Duration::Task)
        goesOn = spec.brick->run(call, occasion, {isFirst, isFirst, isFirst}, deed.state);
    else
        spec.brick->actOnTargets(call, {&occasion, 1});
    call.finish(occasion.row);
    givenValues = {};
    cohort.remove(occasion.row);
    if (!deed.compiled->fault.empty())
        return Error{{}, std::exchange(deed.compiled->fault, {})};
    return goesOn;
}

void Deeds::goOn(const Tick& tick)
{
    m_running.remove_if([&tick](Deed& deed) {
        const Result<bool> goesOn = !deed.target                    ? false
                                    : deed.firstTick == tick.number ? true
                                                                    : run(deed, tick, false);
        if (!goesOn)
            deed.scene->modules().diagnostics().error(goesOn.error());
        return !goesOn || !*goesOn;
    });
}

void Deeds::clear()
{
    m_running.clear();
    m_compiled.clear();
}

} // namespace kiln::script
