#pragma once

#include "core/assets/Pose.h"
#include "game/animation/Layers.h"

namespace kiln {
class World;
struct Animation;
} // namespace kiln

namespace kiln::animation {

class Animators;

/// Works out an object's pose from its Animation component and its layers. Clips that the model lacks are passed over.
class Poser {
public:
    explicit Poser(World& world);

    /// `blend` of the way through the last tick. The pose lasts until the next call.
    const Pose& pose(Slot slot, const Model& model, float blend = 1.0f);

private:
    void poseBase(Slot slot, const Model& model, float blend);
    void poseLayer(const Layers::Stack& stack, const Model& model, float blend);
    void apply(const Track& track, const Model& model, float blend, Pose& pose);

    const Column<Animation>& m_animations;
    const Animators& m_animators;
    Pose m_pose;
    // Scratch.
    Pose m_beneath;
    Pose m_incoming;
    std::vector<bool> m_mask;
};

} // namespace kiln::animation
