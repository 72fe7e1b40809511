#pragma once

#include "core/world/Tick.h"
#include "core/world/World.h"
#include "physics/StepListener.h"

#include <map>
#include <set>

namespace kiln {
class Physics;
struct Joint;
struct SceneContext;
} // namespace kiln

namespace kiln::physics {

/// Keeps a Coupling for each Joint whose ends are there to be held.
class JointSystem final : public System, private StepListener {
public:
    explicit JointSystem(const SceneContext& context);
    ~JointSystem() override;

    void refresh() override;
    /// The work is done around the step of physics.
    void tick(const Tick& /*tick*/) override {}

private:
    struct Link;

    void beforeStep(const Tick& tick) override;
    void afterStep(const Tick& tick) override;
    void colliderRemoving(Slot slot) override;

    void catchUp();
    void follow(Slot slot);
    void check(const Link& link) const;
    void update(Link& link);
    bool findPartner(Link& link);
    void takeHold(Link& link, Object holder, Object partnerHolder);
    void couple(Link& link);
    void uncouple(Link& link);
    /// Changes the component in a way that is not to be taken for an edit.
    template <class T> void report(Link& link, T Joint::* field, T value);
    Error fault(const Link& link, Name field, std::string message) const;

    const SceneContext& m_context;
    Physics& m_physics;
    std::map<Slot, std::unique_ptr<Link>> m_links;
    std::set<std::pair<Slot, Slot>> m_coupled; ///< A holder, and the object of a joint that is coupled to it.
    ChangeSet::Reader m_changes;
};

} // namespace kiln::physics
