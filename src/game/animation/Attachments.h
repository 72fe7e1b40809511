#pragma once

#include "game/animation/ModelFinder.h"
#include "game/animation/Poser.h"

#include <map>

namespace kiln::animation {

/// Finds where the objects with an Attachment.bone belong. A parent is posed only when its pose may have changed.
class Attachments {
public:
    /// One attached object.
    struct Seat {
        bool isFound = false; ///< False while there is no such bone.
        glm::vec3 position{0.0f};
        glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f}; ///< Both in the parent's space.
        std::optional<glm::vec3> growth;            ///< With a BoneScale: the bone's scale, along the object's axes.
        bool isStale = true;
        const Model* model = nullptr; ///< Only compared: it is the one in which `node` was looked up.
        int node = 0;
    };

    Attachments(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics, ModelFinder::Loading loading);

    void update();
    const std::map<Slot, Seat>& seats() const { return m_seats; }

private:
    void findStale();
    const Model* modelOf(Slot child, Slot parent);
    void seat(Slot child, const Model& model, const Pose& pose);

    SceneInstance& m_instance;
    AssetCache& m_assets;
    Diagnostics& m_diagnostics;
    ModelFinder m_models;
    const Animators& m_animators;
    Poser m_poser;
    std::map<Slot, Seat> m_seats;
    std::vector<std::pair<Slot, Slot>> m_stale; ///< Scratch: parent and child.
    std::vector<Slot> m_changed;                ///< Scratch.
    std::uint64_t m_assetsRevision = 0;
    ChangeSet::Reader m_attachmentReader;
    ChangeSet::Reader m_scaleReader;
    ChangeSet::Reader m_structureReader;
    ChangeSet::Reader m_meshReader;
    ChangeSet::Reader m_animationReader;
    ChangeSet::Reader m_animatorReader;
};

} // namespace kiln::animation
