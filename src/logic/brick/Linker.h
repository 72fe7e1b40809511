#pragma once

#include "core/input/Key.h"
#include "logic/brick/Param.h"
#include "logic/compile/Program.h"

namespace kiln {
struct BrickType;
}

namespace kiln::logic {

class ExpressionCompiler;
class Mailbox;
class Runtime;
enum class Sought;
struct Scope;
struct Term;
struct Uses;

/// Handed to a brick's `link()` once its fields are set. There the brick does all its looking up, and says what
/// wakes it and what it needs. A fault keeps the whole text from running.
///
/// A text is also linked just to be checked, in an empty World that no system runs.
class Linker {
public:
    /// Whose properties an expression's names are.
    enum class Reads { Owner, Target };

    /// `sensorNames` are those of a controller's sensors, in order; one that is written in place has the empty name.
    Linker(Runtime& runtime, Program& program, const Term& brick, Site site, StringList sensorNames = {});

    Runtime& runtime() const { return m_runtime; }
    World& world() const;
    /// Its services are shared by all running scenes.
    World& gameWorld() const;
    const Program& program() const { return m_program; }
    const Site& site() const { return m_site; }
    const SensorOptions& options() const { return m_options; }
    bool targetsOwner() const { return m_target.kind == Target::Kind::Self; }

    /// Whether the text gives this field.
    bool has(std::string_view field) const { return find(field) != nullptr; }
    /// Fails unless the text gives this field.
    bool require(std::string_view field);
    /// Fails, and is empty, unless the text gives exactly one of these fields.
    std::optional<std::size_t> requireOneOf(std::initializer_list<std::string_view> fields);
    /// At the field's line, or the brick's if it is not given.
    void fail(std::string_view field, std::string message);

    /// The field's expression. A sensor is woken by changes to all that the expression reads.
    Expression compile(std::string_view field, Reads reads = Reads::Owner);
    /// Empty unless the text gives the field a value that is the same for all objects at all times.
    std::optional<Value> fixedValue(std::string_view field) const;

    // A brick that asks for its target's properties in these ways can have `target: game`.
    /// A property that the target is expected to have. A sensor is woken by its changes.
    Column<Value>& property(std::string_view field, Name name);
    /// Likewise, one that it need not have.
    Column<Value>& optionalProperty(Name name);
    /// A property that the brick gives to a target that lacks it.
    Column<Value>& newProperty(Name name);

    /// Has `check` tried whenever an object starts to run this text. With several targets, one has to pass.
    /// A fault is reported, and the text still runs. Files are checked without being asked for.
    void expectOfTarget(std::string_view field, Expectation::Check check, Severity severity = Severity::Error);
    void expectAddressee(std::string_view field, const std::string& name);
    /// Warns of a fixed tag that nothing has.
    void expectTag(std::string_view field, const Param<std::string>& tag);

    // For sensors. One that nothing wakes is read only when it restarts or has asked to be read again.
    void wakeOn(Key key);
    /// When the target is marked in `changes`.
    void wakeOn(const ChangeSet& changes);
    /// When anything is marked there.
    void wakeOnAny(const ChangeSet& changes);
    /// When the signal is raised for the target.
    void wakeOn(Signal& signal);
    /// For every object, on the ticks when `holds` does. All sensors that give one `name` share the first one's test.
    void wakeWhen(const std::string& name, std::function<bool(const Tick&)> holds);
    /// Wakes the sensor when its target has mail there.
    const Mailbox& mailbox(const std::string& subject);
    /// Wakes the sensor when an actuator of this text has acted or stopped. Gives that actuator's index.
    std::optional<std::size_t> watchActuator(std::string_view field, const std::string& name);
    void keepMemory() { m_sensor.keepsMemory = true; }
    /// Says that reading the sensor changes nothing and costs little, so that a follow-up can see its latest value.
    void markAsTest() { m_sensor.isTest = true; }
    void senseWhileAsleep() { m_sensor.neverSleeps = true; }
    /// Has it read as if a rule outside all states used it.
    void senseInEveryState() { m_sensor.states = {everyState}; }
    /// Its rules' actuators act before those with a higher rank. The usual one is 0.
    void setRank(int rank) { m_sensor.rank = rank; }

    // For actuators.
    void hearNegatives() { m_actuator.hearsNegatives = true; }

    // For the compiler.
    /// Sets the fields of `instance`, and the target and sensor options, from the text. False after a fault.
    bool readFields(const BrickType& type, void* instance);
    SensorSpec finishSensor(std::unique_ptr<Sensor> brick);
    ActuatorSpec finishActuator(std::unique_ptr<Actuator> brick);

private:
    const Term* find(std::string_view field) const;
    int lineOf(std::string_view field) const;
    Scope scope() const;
    World& targetWorld();
    void checkTarget();
    void listen(Signal& signal, bool anyObject);

    // In LinkerFields.cpp.
    void readField(const BrickType& type, void* instance, const Term& argument);
    void readFormula(const FieldInfo& field, Formula& formula, const Term& argument);
    void readTarget(const Term& argument);
    Expression adopt(Result<Expression> expression, const Uses& uses, Reads reads);
    void watch(const Uses& uses);

    // In LinkerExpectations.cpp.
    void expect(int line, Target subject, Expectation::Check check, Severity severity = Severity::Error);
    void expectProperty(int line, Target subject, Name name);
    void expectObjects(int line, const std::string& key, Sought sought);
    void expectObjectNamedBy(int line, Name property);
    void expectFile(int line, AssetKind kind, Expression path);

    Runtime& m_runtime;
    Program& m_program;
    const Term& m_brick;
    Site m_site;
    StringList m_sensorNames;
    BrickKind m_kind = BrickKind::Controller;
    Target m_target;
    bool m_mayTargetGame = false;
    SensorOptions m_options;
    SensorSpec m_sensor;
    ActuatorSpec m_actuator;
};

} // namespace kiln::logic
