#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

/// Where bricks and physics meet: either may write it, and physics keeps it true for the bodies that it moves.
struct Velocity {
    glm::vec3 linear{0.0f};
    glm::vec3 angular{0.0f};
    // Bricks add to these, in world axes. The next step of physics applies and clears them.
    glm::vec3 force{0.0f};
    glm::vec3 torque{0.0f};
    // What physics has measured of a kinematic or trigger body beyond `linear` and `angular`, as when logic or a
    // parent moves it. It is kept apart so that the body does not drift on with it.
    glm::vec3 imposedLinear{0.0f};
    glm::vec3 imposedAngular{0.0f};

    glm::vec3 wholeLinear() const { return linear + imposedLinear; }
    glm::vec3 wholeAngular() const { return angular + imposedAngular; }

    static void describe(TypeBuilder<Velocity>& type)
    {
        type.name("Velocity")
            .doc("How fast the object moves. A body starts with it; an object that physics does not move keeps it.");
        type.field("linear", &Velocity::linear).unit("m/s").doc("Along the world's axes.");
        type.field("angular", &Velocity::angular).unit("deg/s").doc("About the world's axes.");
    }
};

} // namespace kiln
