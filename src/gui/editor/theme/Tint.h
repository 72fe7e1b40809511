#pragma once

#include <QColor>

namespace kiln::theme {

/// `alpha` is from 0 to 1.
inline QColor withAlpha(QColor color, qreal alpha)
{
    color.setAlphaF(alpha);
    return color;
}

/// The opaque colour that lies `share` of the way from one to the other.
inline QColor blended(const QColor& from, const QColor& to, qreal share)
{
    const auto part = [share](qreal one, qreal other) { return one + (other - one) * share; };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

} // namespace kiln::theme
