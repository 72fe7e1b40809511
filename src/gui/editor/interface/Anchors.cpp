#include "gui/editor/interface/Anchors.h"

#include <algorithm>

namespace kiln {

QPointF anchorPoint(int anchor, const QRectF& box)
{
    const auto [row, column] = std::div(anchor, 3);
    return box.topLeft() + QPointF(box.width() * column / 2, box.height() * row / 2);
}

Placing placingOf(const QRectF& rect, const QRectF& box, qreal snap)
{
    constexpr int margin = 16;
    const auto thirdOf = [](qreal along, qreal length) {
        return static_cast<int>(std::clamp(3 * along / length, 0.0, 2.0));
    };
    const QPointF middle = rect.center() - box.topLeft();
    const int column = thirdOf(middle.x(), box.width());
    const int row = thirdOf(middle.y(), box.height());
    const int anchor = 3 * row + column;
    const QPointF offset = anchorPoint(anchor, rect) - anchorPoint(anchor, box);
    const auto snapped = [snap](qreal distance, int third) {
        const int usual = margin * (1 - third);
        return std::abs(distance - usual) <= snap ? usual : qRound(distance);
    };
    return {anchor, {snapped(offset.x(), column), snapped(offset.y(), row)}};
}

} // namespace kiln
