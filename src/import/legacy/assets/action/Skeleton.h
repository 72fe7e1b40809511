#pragma once

#include "import/legacy/assets/action/Motion.h"
#include "import/legacy/assets/action/Tracer.h"

namespace kiln::legacy::assets {

/// The keys of one bone in one action, in its parent's space. Each list is empty if the action leaves that alone.
struct BoneKeys {
    std::vector<TracedKey> position;
    std::vector<TracedKey> rotation; ///< As x, y, z and w.
    std::vector<TracedKey> scale;
};

/// The bones of an armature Object. A bone's space has its origin at the head, and its Y along the bone.
class Skeleton {
public:
    struct Bone {
        std::string name;
        int parent = -1; ///< An earlier bone.
        int flags = 0;
        glm::mat4 rest{1.0f}; ///< From its space to the armature's.
        Transform offset;     ///< Likewise, to its parent's.
        Struct posed;         ///< Its bPoseChannel, if any.

        bool deforms() const { return (flags & 4096) == 0; }
    };

    explicit Skeleton(Struct object);

    const std::vector<Bone>& bones() const { return m_bones; }
    /// -1 if there is none.
    int indexOf(const std::string& name) const;

    /// Each bone in its parent's space, as the file was saved.
    std::vector<Transform> savedPose() const;
    /// By bone. Empty if the action has nothing for any of them.
    std::map<int, BoneKeys> keysOf(const Action& action, Tracer& tracer) const;

private:
    /// A bone below those that its place in its parent's space depends on.
    using Chain = std::vector<std::pair<const Bone*, Motion>>;

    Chain chainOf(int bone, const Action& action) const;
    static Transform localPose(const Chain& chain, double frame);

    std::vector<Bone> m_bones;
    std::map<std::string, int> m_indices;
};

} // namespace kiln::legacy::assets
