#include "gui/editor/team/TeamOverlay.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"
#include "link/team/Session.h"

namespace kiln {
namespace {

constexpr float cameraPixels = 34.0f;
constexpr float boxMarginPixels = 4.0f;

void paintCameraOf(const team::Person& person, OverlayPainter& painter, const Projection& projection)
{
    const std::optional<glm::vec2> pixel = projection.project(person.eye);
    if (!pixel || person.eye == person.pivot)
        return;
    const glm::mat4 toWorld = View::lookingAt(person.eye, person.pivot).toWorld;
    const float size = cameraPixels * projection.metresPerPixel(person.eye);
    const auto corner = [&](float x, float y) {
        return glm::vec3(toWorld * glm::vec4(glm::vec3(0.6f * x, 0.4f * y, -1.0f) * size, 1.0f));
    };
    const std::array outline{person.eye,    corner(-1, 1), corner(1, 1),   person.eye,    corner(1, -1), corner(-1, -1),
                             corner(-1, 1), person.eye,    corner(-1, -1), corner(1, -1), corner(1, 1)};
    painter.drawWire(outline, projection, Teamwork::colorOf(person));
    painter.drawTag(toQt(person.name), *pixel, Teamwork::colorOf(person));
}

void paintSelectedBox(const Bounds& box, const QColor& color, OverlayPainter& painter, const Projection& projection)
{
    const glm::vec3 margin(boxMarginPixels * projection.metresPerPixel(box.center()));
    const auto corner = [&](int index) {
        return glm::mix(box.min - margin, box.max + margin, glm::vec3(index & 1, (index >> 1) & 1, index >> 2));
    };
    painter.drawWire(std::array{corner(0), corner(1), corner(3), corner(2), corner(0), corner(4), corner(5), corner(7),
                                corner(6), corner(4)},
                     projection, color);
    for (const int foot : {1, 2, 3})
        painter.drawWire(std::array{corner(foot), corner(foot + 4)}, projection, color);
}

void paintSelectionOf(const team::Person& person, const Viewpoint& viewpoint, OverlayPainter& painter)
{
    const Projection projection = viewpoint.projection();
    for (const ObjectId& id : person.selection) {
        const Bounds box = viewpoint.boundsOfBranches({&id, 1});
        if (box.empty())
            continue;
        paintSelectedBox(box, Teamwork::colorOf(person), painter, projection);
        const std::optional<glm::vec2> top = projection.project(glm::vec3(glm::vec2(box.center()), box.max.z));
        if (top && id == person.selection.back())
            painter.drawTag(toQt(person.name), *top, Teamwork::colorOf(person));
    }
}

} // namespace

void showTeamIn(Viewport& viewport, Workspace& workspace, const Teamwork& teamwork)
{
    viewport.addToOverlay([&viewport, &workspace, &teamwork](OverlayPainter& painter) {
        if (!workspace.showsShared() || !teamwork.session())
            return;
        for (const team::Person& person : teamwork.session()->others()) {
            paintSelectionOf(person, viewport.viewpoint(), painter);
            paintCameraOf(person, painter, viewport.viewpoint().projection());
        }
    });
    QObject::connect(&teamwork, &Teamwork::changed, &viewport, &Viewport::updateOverlay);
}

} // namespace kiln
