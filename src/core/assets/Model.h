#pragma once

#include "core/assets/MaterialData.h"
#include "core/assets/MeshData.h"
#include "core/components/Transform.h"

namespace kiln {

struct ModelPart {
    std::shared_ptr<const MeshData> mesh;
    std::shared_ptr<const MaterialData> material; ///< Never null.
};

struct ModelNode {
    std::string name;
    int parent = -1; ///< Always an earlier node.
    Transform transform;
    std::vector<ModelPart> parts;
    int skin = -1; ///< Deforms those parts that have joints. They then ignore this node's own transform.
    std::vector<float> morphWeights; ///< At rest. No part has more targets than this has weights.
};

struct Skin {
    std::vector<int> joints;            ///< Nodes. Every joint index in the parts it deforms is below this count.
    std::vector<glm::mat4> inverseBind; ///< For each joint, from the mesh's space to the joint's.
};

/// Keys for one aspect of one node.
struct AnimationChannel {
    enum class Target { Position, Rotation, Scale, MorphWeights };
    enum class Interpolation { Step, Linear, CubicSpline };

    int node = 0;
    Target target = Target::Position;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times; ///< Seconds; at least one, and never falling.
    /// For each key: 3 floats, a quaternion as x y z w, or the node's morph weights.
    /// A cubic spline has three such groups for each key: in-tangent, value, out-tangent.
    std::vector<float> values;
};

struct AnimationClip {
    std::string name;      ///< Not empty, and unique in the model.
    float duration = 0.0f; ///< The time of the last key.
    std::vector<AnimationChannel> channels;
};

/// A model file's content, in Kiln's axes and in metres. Never changed once shared.
struct Model {
    std::vector<ModelNode> nodes;
    std::vector<Skin> skins;
    std::vector<AnimationClip> clips; ///< In the file's order.
};

} // namespace kiln
