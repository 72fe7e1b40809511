#pragma once

#include "core/world/Tick.h"
#include "core/world/World.h"
#include "script/calls/Call.h"
#include "script/calls/Wiring.h"

namespace kiln::script {

class SceneScripts;
struct FunctionName;

/// Works on the running scene, during its tick.
class LiveCall final : public Call {
public:
    LiveCall(SceneScripts& scene, const Tick& tick, const Wiring& wiring, const FunctionName& name);

    /// One serves each object of a rule in turn.
    void turnTo(logic::Row row);
    /// The object may have ended, which is why its handle is given too.
    void turnTo(Object owner, KilnObject handle, logic::Row row = 0);
    /// Says a fault of the function, for this object.
    void report(const std::string& file, int line, const std::string& message) const;

    KilnObject owner() const override { return m_handle; }
    Result<Datum> get(KilnObject object, const ValueKey& key) override;
    Result<> set(KilnObject object, const ValueKey& key, const Datum& datum) override;

private:
    Clock clock() const override { return {m_tick->number, m_tick->time, m_tick->seconds}; }
    StringList sensorNames() const override { return m_wiring.sensorNames(); }
    StringList actuatorNames() const override { return m_wiring.actuatorNames(); }
    Datum sensor(std::size_t index) override;
    bool isAlive(KilnObject object) const override { return static_cast<bool>(find(object)); }
    bool has(KilnObject object, const ValueKey& key) override { return key.isOn(find(object)); }
    std::string idOf(KilnObject object) override { return find(object).id().text(); }
    StringList propertyNames(KilnObject object) override;
    Datum::List children(KilnObject object) override;
    Datum::List objects(Among among, const std::string& text) override;
    Result<> perform(std::string_view operation, Arguments arguments) override;
    Result<Datum> ask(std::string_view operation, Arguments arguments) override;

    Object find(KilnObject handle) const;
    Object find(const Datum& datum) const;
    void signal(const std::string& actuator, bool positive) const;
    Result<Datum> invokeInScene(Arguments arguments) const;
    Result<> send(Arguments arguments) const;

    SceneScripts* m_scene;
    const Tick* m_tick;
    Wiring m_wiring;
    const FunctionName* m_name;
    logic::Row m_row = 0;
    Object m_owner;
    KilnObject m_handle = 0;
};

} // namespace kiln::script
