#pragma once

#include "script/calls/Call.h"
#include "script/calls/Snapshot.h"
#include "script/calls/Wiring.h"

#include <atomic>
#include <map>

namespace kiln::script {

class LiveCall;

/// Works on a snapshot, on any thread. It sees its own writes, and keeps them for the game.
class FrozenCall final : public Call {
public:
    FrozenCall(std::shared_ptr<const Snapshot> snapshot, KilnObject owner, Readings readings, StringList actuators);

    /// Once the function has returned.
    void replayIn(LiveCall& call) const;
    /// From any thread. All objects have then ended.
    void abandon() { m_isAbandoned = true; }

    KilnObject owner() const override { return m_owner; }
    Result<Datum> get(KilnObject object, const ValueKey& key) override;
    Result<> set(KilnObject object, const ValueKey& key, const Datum& datum) override;

private:
    Clock clock() const override { return {m_snapshot->tick, m_snapshot->time, m_snapshot->step}; }
    StringList sensorNames() const override;
    StringList actuatorNames() const override { return m_actuators; }
    Datum sensor(std::size_t index) override { return m_readings[index].second; }
    bool isAlive(KilnObject object) const override { return find(object) != nullptr; }
    bool has(KilnObject object, const ValueKey& key) override;
    std::string idOf(KilnObject object) override;
    StringList propertyNames(KilnObject object) override;
    Datum::List children(KilnObject object) override;
    Datum::List objects(Among among, const std::string& text) override;
    Result<> perform(std::string_view operation, Arguments arguments) override;
    Result<Datum> ask(std::string_view operation, Arguments arguments) override;

    const FrozenObject* find(KilnObject handle) const;
    const FrozenObject* parentOf(const FrozenObject& object) const;
    glm::mat4 worldMatrix(const FrozenObject* object) const;
    glm::quat worldRotation(const FrozenObject* object) const;

    std::shared_ptr<const Snapshot> m_snapshot;
    KilnObject m_owner;
    Readings m_readings;
    StringList m_actuators;
    std::atomic<bool> m_isAbandoned = false;
    std::map<KilnObject, FrozenObject> m_written;
    std::vector<std::pair<std::string, Datum::List>> m_changes;
};

} // namespace kiln::script
