#pragma once

#include "gui/editor/interface/InterfacePreview.h"

namespace kiln {

/// Lies over an InterfacePreview. It marks the selected elements, and selects, moves and resizes them.
class ElementHandles : public QWidget {
    Q_OBJECT

public:
    ElementHandles(Workspace& workspace, const InterfacePreview& preview, QWidget* parent);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    using Spot = InterfacePreview::Spot;

    struct Drag {
        Spot spot;
        QPoint start;
        bool resizes = false;
        QPoint offset; ///< The element's, at the start.
        bool hasBegun = false;
    };

    bool isSelected(const Spot& spot) const;
    QRectF cornerOf(const Spot& spot) const;
    /// What a press there would drag.
    std::optional<Drag> dragAt(QPoint point) const;
    Value fieldOf(const Spot& spot, Name field) const;
    int anchorOf(const Spot& spot) const;
    void dragTo(QPoint point, bool snaps);
    void cancelDrag();

    Workspace* m_workspace;
    const InterfacePreview* m_preview;
    std::optional<Drag> m_drag;
};

} // namespace kiln
