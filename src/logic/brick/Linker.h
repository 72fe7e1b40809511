#pragma once

#include "core/input/Key.h"
#include "logic/brick/Brick.h"
#include "logic/brick/SensorOptions.h"
#include "logic/compile/Program.h"
#include "logic/expression/Expression.h"

namespace kiln {
struct BrickType;
}

namespace kiln::logic {

class Mailbox;
class Runtime;
struct Term;

/// Handed to a brick's `link()` once its fields are set. There the brick does all its looking up, and says what
/// wakes it and what it needs. A fault keeps the whole text from running.
class Linker {
public:
    /// Whose properties an expression's names are.
    enum class Reads { Owner, Target };

    /// `sensorNames` are those of a controller's sensors, in order; one that is written in place has the empty name.
    Linker(Runtime& runtime, Program& program, const Term& brick, Site site, StringList sensorNames = {});

    Runtime& runtime() const { return m_runtime; }
    World& world() const;
    const Program& program() const { return m_program; }

    /// Whether the text gives this field.
    bool has(std::string_view field) const { return find(field) != nullptr; }
    /// Fails unless the text gives this field.
    bool require(std::string_view field);
    /// At the field's line, or the brick's if it is not given.
    void fail(std::string_view field, std::string message);

    /// The field's expression. A sensor is woken by changes to all that the expression reads.
    Expression compile(std::string_view field, Reads reads = Reads::Owner);

    /// A property that the target is expected to have. A sensor is woken by its changes.
    Column<Value>& property(std::string_view field, Name name);
    /// A property that the brick gives to a target that lacks it.
    Column<Value>& newProperty(Name name);

    /// Has `check` tried whenever an object starts to run this text. With several targets, one has to pass.
    /// A fault is reported, and the text still runs.
    void expectOfTarget(std::string_view field, Expectation::Check check);
    void expectObjectNamed(std::string_view field, const std::string& name);

    // For sensors. One that nothing wakes is read only when it restarts or has asked to be read again.

    void wakeOn(Key key);
    /// When the target is marked in `changes`.
    void wakeOn(const ChangeSet& changes);
    /// Wakes the sensor when its target has mail there.
    const Mailbox& mailbox(const std::string& subject);
    void keepMemory() { m_keepsMemory = true; }

    // For the compiler.

    /// Sets the fields of `instance`, and the target and sensor options, from the text. False after a fault.
    bool readFields(const BrickType& type, void* instance);
    SensorSpec finishSensor(std::unique_ptr<Sensor> brick);
    ActuatorSpec finishActuator(std::unique_ptr<Actuator> brick);

private:
    bool targetsOwner() const { return m_target.kind == Target::Kind::Self; }
    const Term* find(std::string_view field) const;
    int lineOf(std::string_view field) const;
    void readField(const BrickType& type, void* instance, const Term& argument);
    void readTarget(BrickKind kind, const Term& argument);
    void expect(int line, Reads subject, Expectation::Check check, Severity severity = Severity::Error);
    void expectProperty(int line, Reads subject, Name name);
    void expectObjects(int line, const std::string& key, bool isTag);
    void listen(Signal& signal, bool anyObject);

    Runtime& m_runtime;
    Program& m_program;
    const Term& m_brick;
    Site m_site;
    StringList m_sensorNames;
    Target m_target;
    SensorOptions m_options;
    std::vector<Wake> m_wakes;
    bool m_isSensor = false;
    bool m_keepsMemory = false;
};

} // namespace kiln::logic
