#pragma once

#include <QRect>

namespace kiln {

struct ProjectSettings;

/// How a game's view lies in its window. Both are in pixels at a display scale of 1.
struct Framing {
    Framing() = default;
    Framing(const ProjectSettings& settings, QSize windowSize);

    QSize window{1, 1};
    QSize view{1, 1};        ///< What the game and its HUDs take the window's size to be.
    QRectF area{0, 0, 1, 1}; ///< The part of the window that shows the view.

    QPointF toView(QPointF inWindow) const;
};

/// `part` of something of size `whole`, in the pixels of a picture of it. Parts that touch still do.
QRect scaledPart(const QRectF& part, QSizeF whole, QSize pixels);

} // namespace kiln
