#include "core/components/Camera.h"

#include "core/draw/View.h"

namespace kiln {

View Camera::viewFrom(const glm::mat4& toWorld) const
{
    return {toWorld, fov, nearClip, std::max(farClip, nearClip * 1.01f),
            projection == Projection::Orthographic ? height : 0.0f};
}

void Camera::describe(TypeBuilder<Camera>& type)
{
    type.name("Camera").doc(
        "Looks along the object's -Z. The game is seen through the scene's first camera of the highest priority, "
        "or through [several](screen.md).");
    type.choice("projection", &Camera::projection, {"perspective", "orthographic"})
        .doc("Whether distant things look smaller.");
    type.field("fov", &Camera::fov)
        .range(1, 179)
        .unit("deg")
        .when("projection", {"perspective"})
        .doc("The vertical field of view.");
    type.field("height", &Camera::height)
        .min(0.001)
        .unit("m")
        .when("projection", {"orthographic"})
        .doc("How much it shows from top to bottom.");
    type.field("near", &Camera::nearClip).min(0.0001).unit("m").doc("Nothing nearer is drawn.");
    type.field("far", &Camera::farClip).min(0.001).unit("m").doc("Nothing farther is drawn.");
    type.field("priority", &Camera::priority).doc("Raise it in play to switch to this camera.");
    type.choice("place", &Camera::place, {"window", "split", "inset"})
        .doc("Whether it fills the window, shares it with the other split cameras, or lies over their pictures.");
    type.choice("split", &Camera::split, {"side_by_side", "stacked"})
        .when("place", {"split"})
        .doc("How two or three share the window. That of the first counts.");
    type.field("area", &Camera::area)
        .range(0, 1)
        .when("place", {"inset"})
        .doc("Its left, top, width and height, as shares of the window.");
    type.field("aspect", &Camera::aspect)
        .min(0)
        .when("place", {"inset"})
        .doc("Keeps this width over height within the area, so 1 is a square. With 0 it fills the area.");
}

} // namespace kiln
