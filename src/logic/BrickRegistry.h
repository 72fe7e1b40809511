#pragma once

#include "logic/BrickKind.h"
#include "logic/brick/Adapters.h"
#include "logic/brick/Linker.h"

#include <deque>

namespace kiln {

struct BrickType {
    template <class Interface> using Maker = std::unique_ptr<Interface> (*)(const BrickType&, logic::Linker&);

    BrickKind kind = BrickKind::Sensor;
    const TypeInfo* type = nullptr;
    bool lasting = false; ///< Of an actuator: it acts on every tick until its rule turns negative.

    // Only the one for its kind is set.
    Maker<logic::Sensor> makeSensor = nullptr;
    Maker<logic::Controller> makeController = nullptr;
    Maker<logic::Actuator> makeActuator = nullptr;
};

/// Every kind of brick in this program. It starts with those of `logic`; other folders add theirs at start-up,
/// before any logic is compiled and any thread is started.
///
/// A brick is a struct with `static void describe(TypeBuilder<T>&)`, optionally `void link(Linker&)`, and one of:
///
///     Reading sense(BrickCall&, const Probe&) const;
///     void control(Circuit&) const;
///     void act(BrickCall&, const Subject&) const;      // and `static constexpr bool lasting`
class BrickRegistry {
public:
    static BrickRegistry& instance();

    template <class T> void add()
    {
        BrickType& added = m_all.emplace_back(BrickType{.type = &typeOf<T>()});
        if constexpr (requires { &T::sense; }) {
            added.kind = BrickKind::Sensor;
            added.makeSensor = make<logic::Sensor, logic::SensorOf<T>>;
        } else if constexpr (requires { &T::control; }) {
            added.kind = BrickKind::Controller;
            added.makeController = make<logic::Controller, logic::ControllerOf<T>>;
        } else {
            added.kind = BrickKind::Actuator;
            added.lasting = T::lasting;
            added.makeActuator = make<logic::Actuator, logic::ActuatorOf<T>>;
        }
    }

    const std::deque<BrickType>& all() const { return m_all; }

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

    std::deque<BrickType> m_all;
};

} // namespace kiln
