#pragma once

#include "core/assets/Pose.h"
#include "core/bones/BoneConstraint.h"

namespace kiln::logic {
class ObjectSet;
}

namespace kiln::animation {

/// Where a constraint's target or pole is.
struct Aim {
    bool isFound = false;
    int ownNode = -1; ///< A node of the posed model, in place of the matrices.
    /// At the start of the last tick and now. A target in the world is kept in the posed model's space, so that it is
    /// blended correctly on a model that moves.
    glm::mat4 before{1.0f};
    glm::mat4 now{1.0f};

    // How it was found.
    const logic::ObjectSet* named = nullptr;
    Object object;
    std::shared_ptr<const Model> model; ///< The one in which `node` was looked up.
    int node = -1;

    glm::mat4 at(float blend) const;
};

/// A BoneConstraint with its names looked up.
struct BoneRule {
    Object source;
    BoneConstraint settings;
    int node = -1;
    Aim target; ///< For the kind `pose`, the source's own Transform.
    Aim pole;
    Transform own; ///< The source's, for the kinds `child_of` and `rest`.

    bool acts() const
    {
        return settings.enabled && node >= 0 && settings.moves() && (target.isFound || !settings.needsTarget());
    }
};

/// What a script has given a node in place of its animations, in its parent's space.
struct HeldNode {
    std::optional<glm::vec3> position;
    std::optional<glm::quat> rotation;
    std::optional<glm::vec3> scale;
};

/// All that poses one object after its clips.
struct Rig {
    Object object;
    std::shared_ptr<const Model> model; ///< Null while it loads.
    glm::mat4 toWorld{1.0f};
    std::vector<BoneRule> rules;
    std::vector<HeldNode> held; ///< By node, or empty. A value lasts until a clip that has keys for it plays.
    bool isStale = true;        ///< The rules have to be read again.

    /// The model's, unless a rule gives another.
    const Transform& restOf(int node) const;
};

/// An object with a ParentPose.
struct PoseFollower {
    Object leader;
    std::shared_ptr<const Model> leaderModel;
    /// For each node of `mapped`, the leader's of that name or -1. It is filled when the follower is posed, so that a
    /// game with no picture need not load the follower's model.
    mutable std::vector<int> sources;
    mutable const Model* mapped = nullptr; ///< Only compared.

    const std::vector<int>& sourcesFor(const Model& model) const;
};

/// A service of the World: what a Poser needs beyond clips. A Rigger keeps it up to date.
struct Rigging {
    explicit Rigging(World& /*world*/) {}

    /// Starts a new one if the object has none.
    Rig& rigFor(Object object);

    Column<Rig> rigs;
    Column<PoseFollower> followers;
    std::uint64_t revision = 1; ///< Rises at each update, so that a leader's pose can be kept for its followers.
};

/// A node's local transform relative to its rest.
Transform fromRest(const Transform& rest, const Transform& local);

} // namespace kiln::animation
