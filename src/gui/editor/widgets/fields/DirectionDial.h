#pragma once

#include "gui/editor/widgets/fields/DragPad.h"

#include <glm/glm.hpp>

namespace kiln {

/// The sky seen from above, with a handle where a light comes from. The middle is overhead, the ring is the horizon,
/// and +Y is up.
class DirectionDial : public DragPad {
    Q_OBJECT

public:
    explicit DirectionDial(QWidget* parent = nullptr);

    /// A Transform's Euler angles.
    void setRotation(glm::vec3 degrees);

signals:
    void turned(glm::vec3 degrees);

protected:
    void dragTo(QPointF point) override;
    void paintEvent(QPaintEvent* event) override;

private:
    glm::vec3 m_toLight{0.0f, 0.0f, 1.0f};
};

} // namespace kiln
