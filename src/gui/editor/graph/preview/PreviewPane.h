#pragma once

#include "core/components/Mesh.h"
#include "core/draw/View.h"

#include <QWidget>

class QButtonGroup;

namespace kiln {

/// Shows the graph's result on a shape that the user chooses, and turns by dragging.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    PreviewPane();

    Primitive shape() const;
    View view() const;
    /// In device pixels.
    QSize pictureSize() const;

    const QImage& picture() const { return m_picture; }
    /// With a fault, the last picture stays, faded, under its words.
    void display(const QImage& picture, const QString& fault);

signals:
    /// It has been shown, or wants another picture.
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRect pictureArea() const;

    QButtonGroup* m_shapes;
    QImage m_picture;
    QString m_fault;
    glm::vec2 m_orbit{35.0f, 28.0f}; ///< Degrees around Z, and above the horizon.
    QPoint m_lastPointer;
};

} // namespace kiln
