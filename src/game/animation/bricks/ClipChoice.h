#pragma once

#include "logic/brick/Linker.h"

namespace kiln {
struct AnimationClip;
struct Model;
} // namespace kiln

namespace kiln::keyframes {
class ClipStore;
struct LoadedClip;
} // namespace kiln::keyframes

namespace kiln::animation {

class Animators;

/// The fields with which a brick names a clip of its target's model or a .clip file, and the unit of its times.
struct ClipChoice {
    /// It is false after a fault, and for a model that failed to load.
    struct Found {
        std::shared_ptr<const Model> model;
        const AnimationClip* clip = nullptr;
        const keyframes::LoadedClip* keyed = nullptr; ///< In place of the other two.

        explicit operator bool() const { return clip || keyed; }
        Name name() const;
        double duration() const;
    };

    logic::Param<std::string> clip;
    float fps = 0.0f;

    World* world = nullptr;
    Animators* animators = nullptr;
    keyframes::ClipStore* clipFiles = nullptr;
    const keyframes::LoadedClip* fixedFile = nullptr;

    template <class T> static void describeFields(TypeBuilder<T>& type)
    {
        type.field("clip", &ClipChoice::clip)
            .hint(FieldHint::Clip)
            .doc("The path of a `.clip` file, or the name of an animation in the model; its first if empty.");
        type.field("fps", &ClipChoice::fps)
            .min(0)
            .doc("If given, moments in the clip are frames at this rate. If not, they are seconds.");
    }

    /// Has a clip that the target lacks reported as soon as the logic starts.
    void linkClip(logic::Linker& linker);
    Found find(logic::BrickCall& call, const logic::Subject& subject) const;
    /// The error has no location.
    Result<Found> findOf(Object object, std::string_view name) const;

    double unitsPerSecond() const { return fps > 0.0f ? fps : 1.0; }
};

} // namespace kiln::animation
