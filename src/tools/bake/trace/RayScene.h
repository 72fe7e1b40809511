#pragma once

#include "tools/bake/trace/WorldMesh.h"

struct RTCSceneTy;

namespace kiln::bake {

/// The static parts that stop light, for rays to be cast at through Embree. Any number of threads may cast at once.
class RayScene {
public:
    struct Hit {
        const WorldMesh* mesh = nullptr;
        std::uint32_t triangle = 0;
        glm::vec3 weights{0.0f};
        float distance = 0.0f;
    };

    /// What a ray is stopped by. As in real time, a light is stopped only by what casts shadows, a lamp shines out
    /// of a closed shape, and the sun into an unlit one.
    enum class Blockers { All, OfSun, OfLamp };

    /// The parts must outlive it. Fails if Embree cannot run or has too little memory.
    static Result<RayScene> of(std::span<const StaticPart> parts);

    std::span<const WorldMesh> meshes() const { return m_meshes; }

    /// `direction` is 1 long.
    std::optional<Hit> cast(glm::vec3 from, glm::vec3 direction) const;
    bool isBlocked(glm::vec3 from, glm::vec3 direction, float distance, Blockers blockers = Blockers::All) const;

private:
    std::vector<WorldMesh> m_meshes;
    std::shared_ptr<RTCSceneTy> m_scene;
    bool m_hasHoles = false;
};

} // namespace kiln::bake
