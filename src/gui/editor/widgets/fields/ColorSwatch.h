#pragma once

#include <QAbstractButton>

#include <glm/glm.hpp>

namespace kiln {

/// A button that shows a linear colour, its hex code, and its alpha if that is below 1.
class ColorSwatch : public QAbstractButton {
    Q_OBJECT

public:
    ColorSwatch();

    glm::vec4 color() const { return m_color; }
    void setColor(glm::vec4 linear);

    QSize sizeHint() const override { return {48, 24}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    glm::vec4 m_color{1.0f};
};

} // namespace kiln
