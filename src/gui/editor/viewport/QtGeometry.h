#pragma once

#include <QColor>
#include <QPointF>

#include <glm/glm.hpp>

namespace kiln {

inline QPointF toQt(glm::vec2 point)
{
    return {point.x, point.y};
}

inline glm::vec2 toGlm(QPointF point)
{
    return {point.x(), point.y()};
}

inline glm::vec4 toGlm(const QColor& color)
{
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

} // namespace kiln
