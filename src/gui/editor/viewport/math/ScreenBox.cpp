#include "gui/editor/viewport/math/ScreenBox.h"

#include "gui/editor/viewport/math/Geometry.h"

namespace kiln {

bool ScreenBox::catches(const Bounds& object, const Projection& projection) const
{
    const auto middle = object.empty() ? std::nullopt : projection.project(object.center());
    if (!middle || !contains(*middle))
        return false;

    ScreenBox covered{*middle, *middle};
    for (const glm::vec3 corner : cornersOf(object)) {
        if (const auto line = projection.project(object.center(), corner))
            covered = {glm::min(covered.min, line->second), glm::max(covered.max, line->second)};
    }
    return !covered.contains(min) || !covered.contains(max);
}

} // namespace kiln
