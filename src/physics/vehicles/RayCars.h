#pragma once

#include "core/world/World.h"
#include "physics/bodies/Layers.h"

#include <glm/gtc/quaternion.hpp>

#include <map>

namespace kiln {

class Physics;

/// One wheel in the terms of Bullet's ray-cast vehicle, with its defaults. Vectors are along the chassis's axes.
struct RayWheel {
    Object object;         ///< Is put where the wheel is. May be false.
    glm::vec3 mount{0.0f}; ///< Where the spring begins, in metres from the chassis's origin.
    glm::vec3 down{0.0f};  ///< Of length 1, like `axle`, and square to it.
    glm::vec3 axle{0.0f};  ///< The engine pushes along axle × down.
    float length = 0.0f;   ///< Of the spring at rest, in metres.
    float radius = 0.0f;
    float stiffness = 5.88f; ///< For each kilogram of the chassis, like the two dampings.
    float compression = 0.83f;
    float relaxation = 0.88f;
    float friction = 10.5f;
    float roll = 0.1f;
    float steering = 0.0f; ///< In radians.
    float engine = 0.0f;   ///< In N.
    float brake = 0.0f;    ///< In N s for each step.

    // Set by each step.
    float rolled = 0.0f; ///< In radians, the way that the engine pushes.
    glm::vec3 position{0.0f};
    glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f}; ///< In the world, like `position`.
};

struct RayCar {
    Object chassis;
    LayerMask mask = allLayers; ///< What its wheels can stand on.
    std::vector<RayWheel> wheels;
};

/// The service that has Bullet's vehicle as it is, with none of the help that a Vehicle gives. The scripts of imported
/// games are tuned to it.
class RayCars {
public:
    explicit RayCars(World& world);
    ~RayCars();

    /// `id` is the caller's own, and replaces a car that has it.
    void add(int id, Object chassis);
    void remove(int id);
    /// Null once it is removed, or its chassis has ended.
    RayCar* find(int id);

    void beforeStep(const Physics& physics, float seconds);
    void afterStep(const Physics& physics, float seconds);

private:
    class Rig;
    struct Entry {
        RayCar car;
        std::unique_ptr<Rig> rig; ///< Only while the chassis is dynamic.
    };

    std::map<int, Entry> m_cars;
};

} // namespace kiln
