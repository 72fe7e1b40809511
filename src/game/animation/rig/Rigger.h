#pragma once

#include "game/animation/rig/AimFinder.h"

namespace kiln::animation {

/// Keeps a World's Rigging in step with its BoneConstraint and ParentPose components, and tells the Animators whose
/// poses those change.
class Rigger {
public:
    Rigger(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics, ModelFinder::Loading loading);

    /// After the clips have been moved on.
    void update();

private:
    void noteConstraint(Slot slot);
    void noteFollower(Slot slot);
    std::shared_ptr<const Model> modelOf(Slot slot);

    /// Returns whether the pose may have changed.
    bool updateRig(Rig& rig);
    void readRules(Rig& rig);
    bool releaseKeyed(Rig& rig) const;
    void publishErrors(const Rig& rig);
    void updateFollower(Slot slot);
    bool hasChanged(Slot slot) const { return slot < m_changedAt.size() && m_changedAt[slot] == m_rigging.revision; }

    SceneInstance& m_instance;
    World& m_world;
    Diagnostics& m_diagnostics;
    ModelFinder m_models;
    Animators& m_animators;
    Rigging& m_rigging;
    AimFinder m_aims;
    Poser m_poser;
    Column<Object> m_posedBy;               ///< For each constraint, the parent that it had when last seen.
    std::vector<std::uint64_t> m_changedAt; ///< By slot: the Rigging's revision at which the pose last changed.
    ChangeSet::Reader m_constraintReader;
    ChangeSet::Reader m_followerReader;
    ChangeSet::Reader m_structureReader;
    ChangeSet::Reader m_animationReader;
    ChangeSet::Reader m_animatorReader;
};

} // namespace kiln::animation
