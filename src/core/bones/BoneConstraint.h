#pragma once

#include "core/reflect/SignedAxis.h"
#include "core/world/World.h"

namespace kiln {

struct BoneConstraint {
    enum class Kind {
        Ik,
        IkLimit,
        Track,
        Stretch,
        CopyPosition,
        CopyRotation,
        CopyScale,
        CopyTransform,
        ChildOf,
        LimitPosition,
        LimitRotation,
        LimitScale,
        Pose,
        Rest,
    };
    enum class Space { World, Model, Local };
    enum class Up { None, X, Y, Z };

    static constexpr int longestChain = 64;

    Kind kind = Kind::Ik;
    Name bone;
    bool enabled = true;
    float influence = 1.0f;
    Name object;
    Name targetBone;
    float targetOffset = 0.0f;
    float length = 0.0f;
    int chain = 2;
    Name pole;
    Name poleBone;
    float poleAngle = 0.0f;
    bool matchesRotation = false;
    SignedAxis axis = SignedAxis::Y;
    Up up = Up::None;
    bool isLocked = false;
    glm::vec3 axes{1.0f};
    bool adds = false;
    glm::vec3 least{0.0f};
    glm::vec3 most{0.0f};
    Space space = Space::World;
    Space targetSpace = Space::World;
    float positionError = 0.0f;
    float rotationError = 0.0f;

    /// A script's choice among objects of one name. Each counts while it is called `object` or `pole`.
    Object chosen;
    Object chosenPole;

    /// The others only say something about their bone.
    bool moves() const { return kind != Kind::IkLimit && kind != Kind::Rest; }
    bool needsTarget() const { return kind != Kind::IkLimit && kind < Kind::LimitPosition; }
    bool isCopy() const { return kind >= Kind::CopyPosition && kind <= Kind::CopyTransform; }

    static void describe(TypeBuilder<BoneConstraint>& type);
};

} // namespace kiln
