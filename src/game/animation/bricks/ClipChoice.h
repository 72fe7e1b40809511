#pragma once

#include "logic/brick/Linker.h"

namespace kiln {
struct AnimationClip;
struct Model;
} // namespace kiln

namespace kiln::animation {

class Animators;

/// The fields with which a brick names a clip of its target's model, and the unit of its times.
struct ClipChoice {
    /// `clip` is null after a fault, and for a model that failed to load.
    struct Found {
        std::shared_ptr<const Model> model;
        const AnimationClip* clip = nullptr;
    };

    logic::Param<std::string> clip;
    float fps = 0.0f;

    Animators* animators = nullptr;

    template <class T> static void describeFields(TypeBuilder<T>& type)
    {
        type.field("clip", &ClipChoice::clip).hint(FieldHint::Clip).doc("The animation's name; the first if empty.");
        type.field("fps", &ClipChoice::fps)
            .min(0)
            .doc("If given, moments in the clip are frames at this rate. If not, they are seconds.");
    }

    /// Has a clip that the target lacks reported as soon as the logic starts.
    void linkClip(logic::Linker& linker);
    Found find(logic::BrickCall& call, const logic::Subject& subject) const;

    double unitsPerSecond() const { return fps > 0.0f ? fps : 1.0; }
};

} // namespace kiln::animation
