#include "script/types/PluginBricks.h"

#include "core/base/Text.h"
#include "core/reflect/DeclaredValues.h"
#include "logic/brick/Circuit.h"
#include "logic/brick/Param.h"
#include "logic/run/Cohort.h"
#include "script/SceneScripts.h"
#include "script/calls/Batch.h"

namespace kiln::script {
namespace {

struct BrickFields : DeclaredValues {
    std::unordered_map<Name, logic::Formula> formulas;
};

template <class T, class Held = T> Value evaluated(const logic::Formula& formula, logic::BrickCall& call, Object owner)
{
    T result{};
    formula.evaluate(call, owner, result);
    return Held(result);
}

Value evaluated(const logic::Formula& formula, logic::BrickCall& call, Object owner)
{
    switch (formula.field->type) {
    case Value::Type::Bool: return evaluated<bool>(formula, call, owner);
    case Value::Type::Int: return evaluated<int>(formula, call, owner);
    case Value::Type::Float: return evaluated<float>(formula, call, owner);
    case Value::Type::Vec2: return evaluated<glm::vec2>(formula, call, owner);
    case Value::Type::Vec3: return evaluated<glm::vec3>(formula, call, owner);
    default: return evaluated<std::string_view, std::string>(formula, call, owner);
    }
}

/// One use of a plugin's brick in a text.
class PluginBrick {
public:
    PluginBrick(const BrickType& type, logic::Linker& linker, const char* function)
        : m_type(type.type)
        , m_scene(&linker.world().service<SceneScripts>())
        , m_name(FunctionName::inFile(m_type->source.file, concat(m_type->name, '.', function)))
    {
        linker.readFields(type, static_cast<DeclaredValues*>(&m_fields));
    }

    /// Calls `each` with a function that runs the plugin's for one subject, and gives its answer.
    template <class Each> void runFor(logic::BrickCall& call, const Each& each, const Wiring& wiring = {}) const
    {
        const Modules::Entry& entry = m_scene->modules().load(m_name);
        if (!entry.function)
            return;
        Batch batch(*m_scene, call.tick, entry, wiring);
        each([&](const logic::Subject& subject) {
            batch.call.turnTo(subject.owner, m_scene->handles.of(subject.owner), subject.row);
            batch.call.given = givenFor(call, subject);
            batch.call.taken = {};
            if (!call.failed())
                batch.run();
            call.finish(subject.row);
            return batch.call.taken.value() == Value(true);
        });
    }

private:
    Datum::List givenFor(logic::BrickCall& call, const logic::Subject& subject) const
    {
        Datum::List given{m_scene->handles.datumOf(subject.target)};
        for (const FieldInfo& field : m_type->fields) {
            const auto formula = m_fields.formulas.find(field.name);
            const bool isLive = formula != m_fields.formulas.end() && formula->second.expression;
            given.emplace_back(Value(field.name.text()));
            given.emplace_back(isLive ? evaluated(formula->second, call, subject.owner)
                                      : field.get(static_cast<const DeclaredValues*>(&m_fields)));
        }
        return given;
    }

    const TypeInfo* m_type;
    SceneScripts* m_scene;
    FunctionName m_name;
    BrickFields m_fields;
};

class PluginSensor final : public logic::Sensor {
public:
    PluginSensor(const BrickType& type, logic::Linker& linker) : m_brick(type, linker, "sense") {}

    void sense(logic::BrickCall& call, std::span<logic::Probe> probes) const override
    {
        for (logic::Probe& probe : probes)
            probe.reading = {.again = 1};
        m_brick.runFor(call, [&](const auto& run) {
            for (logic::Probe& probe : probes) {
                call.target = probe.target;
                probe.reading.positive = run(probe);
            }
        });
    }

private:
    PluginBrick m_brick;
};

class PluginController final : public logic::Controller {
public:
    PluginController(const BrickType& type, logic::Linker& linker) : m_brick(type, linker, "control") {}

    bool readsHits() const override { return true; }

    void control(logic::Circuit& circuit) const override
    {
        logic::Cohort& cohort = circuit.call().cohort;
        const auto each = [&](const auto& run) {
            circuit.triggered().forEach([&](logic::Row row) { run({cohort.owner(row), cohort.owner(row), row}); });
        };
        m_brick.runFor(circuit.call(), each, {&cohort, circuit.sensors(), circuit.actuators()});
    }

private:
    PluginBrick m_brick;
};

class PluginActuator final : public logic::Actuator {
public:
    PluginActuator(const BrickType& type, logic::Linker& linker)
        : m_brick(type, linker, "act")
        , m_duration(type.duration)
    {}

    logic::Duration duration() const override { return m_duration; }

    void actOnOwners(logic::BrickCall& call, const logic::RowSet& rows, std::span<const Object> owners) const override
    {
        m_brick.runFor(call, [&](const auto& run) {
            rows.forEach([&](logic::Row row) { run({owners[row], owners[row], row}); });
        });
    }

    void actOnTargets(logic::BrickCall& call, std::span<const logic::Occasion> occasions) const override
    {
        m_brick.runFor(call, [&](const auto& run) {
            for (const logic::Occasion& occasion : occasions) {
                call.turnTo(occasion);
                run(occasion);
            }
        });
    }

private:
    PluginBrick m_brick;
    logic::Duration m_duration;
};

template <class Interface, class Made>
std::unique_ptr<Interface> makeBrick(const BrickType& type, logic::Linker& linker)
{
    return std::make_unique<Made>(type, linker);
}

} // namespace

Result<> prepareBrick(Declarations::Type& declared)
{
    for (FieldInfo& field : declared.info.fields) {
        if (field.name == Name("target")
            || (declared.brick == BrickKind::Sensor && BrickRegistry::sensorOptions().find(field.name)))
            return Error{declared.info.source, concat(declared.info.name, " cannot have a field called '", field.name,
                                                      "', which Kiln gives it")};
        if (field.type <= Value::Type::Vec3 && field.choices.empty()) {
            field.formula = [name = field.name](void* instance) -> void* {
                return &static_cast<BrickFields*>(static_cast<DeclaredValues*>(instance))->formulas[name];
            };
        }
    }
    return {};
}

BrickType brickTypeFor(const Declarations::Type& declared)
{
    return {*declared.brick,
            &declared.info,
            declared.isLasting ? logic::Duration::Lasting : logic::Duration::OneShot,
            makeBrick<logic::Sensor, PluginSensor>,
            makeBrick<logic::Controller, PluginController>,
            makeBrick<logic::Actuator, PluginActuator>};
}

} // namespace kiln::script
