#pragma once

#include "core/reflect/Catalogue.h"
#include "logic/BrickKind.h"
#include "logic/brick/Adapters.h"
#include "logic/brick/Linker.h"

namespace kiln {

struct BrickType {
    template <class Interface> using Maker = std::unique_ptr<Interface> (*)(const BrickType&, logic::Linker&);

    BrickKind kind = BrickKind::Sensor;
    const TypeInfo* type = nullptr;
    logic::Duration duration = logic::Duration::OneShot; ///< Of an actuator.

    // Only the one for its kind is set.
    Maker<logic::Sensor> makeSensor = nullptr;
    Maker<logic::Controller> makeController = nullptr;
    Maker<logic::Actuator> makeActuator = nullptr;

    bool hides(const BrickType& other) const { return kind == other.kind && type->name == other.type->name; }
};

/// Every kind of brick in this program. It starts with those of `logic`; other folders add theirs at start-up,
/// and a project's own come and go with its ProjectTypes.
///
/// A brick is a struct with `static void describe(TypeBuilder<T>&)`, optionally `void link(Linker&)`, and one of:
///
///     Reading sense(BrickCall&, const Probe&) const;   // and optionally explain(), as in Sensor
///     void control(Circuit&) const;
///     void act(BrickCall&, const Subject&) const;      // and `static constexpr bool lasting`
///     bool run(BrickCall&, const Subject&, Cue, Task&) const; // and `struct Task`; returns whether it goes on
///
/// Beside act(), `Word actOnMany(const Tick&, Word rows, std::span<const Object> targets) const` may take the plain
/// cases in one tight loop, with a bit for each of up to 64 targets. It returns the bits that it leaves to act().
///
/// An actuator that acts elsewhere than on the host of a shared game says so with `Reach reach()`.
///
/// A Task is the state of the work for one target. It is destroyed when that is done, or the owner or target is gone.
class BrickRegistry {
public:
    static BrickRegistry& instance();

    template <class T> void add()
    {
        BrickType added{.type = &typeOf<T>()};
        if constexpr (requires { &T::sense; }) {
            added.kind = BrickKind::Sensor;
            added.makeSensor = make<logic::Sensor, logic::SensorOf<T>>;
        } else if constexpr (requires { &T::control; }) {
            added.kind = BrickKind::Controller;
            added.makeController = make<logic::Controller, logic::ControllerOf<T>>;
        } else {
            using Adapter = std::conditional_t<requires { &T::run; }, logic::TaskOf<T>, logic::ActuatorOf<T>>;
            added.kind = BrickKind::Actuator;
            added.duration = Adapter::kind;
            added.makeActuator = make<logic::Actuator, Adapter>;
        }
        m_all.add(added);
    }

    /// For a project's own, whose description lasts as long as the program.
    const BrickType& declare(const BrickType& brick) { return m_all.add(brick); }
    void retire(const BrickType& declared) { m_all.retire(declared); }

    const Catalogue<BrickType>::List& all() const { return m_all.all(); }

    /// The error has no location, and suggests a name.
    Result<const BrickType*> find(BrickKind kind, const std::string& name) const;

    /// The fields that every sensor has beside its own.
    static const TypeInfo& sensorOptions() { return typeOf<logic::SensorOptions>(); }

private:
    BrickRegistry();

    template <class Interface, class Adapter>
    static std::unique_ptr<Interface> make(const BrickType& type, logic::Linker& linker)
    {
        auto made = std::make_unique<Adapter>();
        if (linker.readFields(type, &made->brick)) {
            if constexpr (requires { made->brick.link(linker); })
                made->brick.link(linker);
        }
        return made;
    }

    Catalogue<BrickType> m_all;
};

namespace logic {
// The lists of this folder's own bricks.
void addSensors(BrickRegistry& registry);
void addControllers(BrickRegistry& registry);
void addActuators(BrickRegistry& registry);
void addInputBricks(BrickRegistry& registry);
} // namespace logic

} // namespace kiln
