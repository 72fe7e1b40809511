#pragma once

#include "core/assets/Pose.h"
#include "game/animation/Layers.h"
#include "game/animation/rig/Constrain.h"

namespace kiln {
struct Animation;
} // namespace kiln

namespace kiln::animation {

class Animators;

/// Works out an object's pose from its Animation component, its layers, its parent and its constraints. Clips that the
/// model lacks are passed over.
class Poser {
public:
    explicit Poser(World& world);

    /// `blend` of the way through the last tick. The pose lasts until the next call.
    const Pose& pose(Slot slot, const Model& model, float blend = 1.0f);
    /// Likewise, but before any constraint has acted.
    const Pose& unconstrained(Slot slot, const Model& model, float blend = 1.0f);
    /// For each rule of the object's Rig, after a pose() of one that has a Rig.
    std::span<const Shortfall> shortfalls() const { return m_shortfalls; }

private:
    const Rig* rigOf(Slot slot, const Model& model) const;
    void follow(const PoseFollower& follower, const Model& model, float blend);
    void hold(const Rig& rig);
    void poseBase(Slot slot, const Model& model, float blend);
    void poseLayer(const Layers::Stack& stack, const Model& model, float blend);
    void apply(const Track& track, const Model& model, float blend, Pose& pose);

    const Column<Animation>& m_animations;
    const Animators& m_animators;
    World& m_world;
    const Rigging& m_rigging;
    Pose m_pose;
    std::vector<Shortfall> m_shortfalls;

    /// Poses the parents of followers. It keeps the last, since a character often has several.
    std::unique_ptr<Poser> m_leader;
    std::tuple<Slot, float, std::uint64_t> m_led{noSlot, 0.0f, 0}; ///< Whom, at what blend and Rigging::revision.
    int m_depth = 0;                                               ///< How many followers wait for this one.

    // Scratch.
    Pose m_beneath;
    Pose m_incoming;
    std::vector<bool> m_mask;
};

} // namespace kiln::animation
