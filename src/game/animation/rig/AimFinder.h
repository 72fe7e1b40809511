#pragma once

#include "game/animation/ModelFinder.h"
#include "game/animation/Poser.h"

namespace kiln {
class Diagnostics;
}

namespace kiln::logic {
class ObjectIndex;
}

namespace kiln::animation {

/// Finds the targets and poles of constraints, and follows them.
class AimFinder {
public:
    AimFinder(SceneInstance& instance, ModelFinder& models, Diagnostics& diagnostics);

    /// Call before each round of the others.
    void refresh();
    /// Takes up the names in the rule's settings.
    void bind(BoneRule& rule);
    /// Returns whether anything that the rule aims at has moved, come or gone.
    bool follow(const Rig& rig, BoneRule& rule);

private:
    /// The settings that make one Aim.
    struct Wish {
        Name object;
        Name bone;
        Object chosen;
        BoneConstraint::Space space;
        const char* objectField;
        const char* boneField;
    };

    static Wish targetOf(const BoneConstraint& settings);
    static Wish poleOf(const BoneConstraint& settings);
    void bind(Slot source, const Wish& wish, Aim& aim);
    bool follow(const Rig& rig, Slot source, const Wish& wish, Aim& aim);
    Object objectFor(const Rig& rig, const Wish& wish, const Aim& aim) const;
    bool findBone(Slot source, const Wish& wish, Aim& aim);
    glm::mat4 matrixOf(const Rig& rig, const Wish& wish, const Aim& aim);

    SceneInstance& m_instance;
    ModelFinder& m_models;
    Diagnostics& m_diagnostics;
    logic::ObjectIndex& m_index;
    std::uint64_t m_indexVersion = 0;
    bool m_namesChanged = true;
    Poser m_poser;
    Slot m_posed = noSlot; ///< Whose pose m_pose is. Many rules may aim at one other model.
    const Pose* m_pose = nullptr;
};

} // namespace kiln::animation
