#pragma once

#include "gui/editor/canvas/CanvasItems.h"
#include "gui/editor/widgets/fields/NumberField.h"

#include <QPointer>

#include <memory>

namespace kiln {

class CanvasDrag;
class NodeCanvas;
class Workspace;

NumberField::Format numberFormatOf(const CanvasField& field, int part);

/// Lays one of the editor's own controls over a painted field for as long as it is in use. With never more than one
/// widget, hundreds of cards cost no more than their pictures.
class FieldControls : public QObject {
public:
    /// A field or one number of it, and where the canvas shows that.
    struct Target {
        CanvasPort row;
        CanvasField field;
        int part = 0;
        QRect pixels;
    };

    FieldControls(NodeCanvas& canvas, Workspace& workspace);

    /// Hands the press, and through the drag all that follows it, to a NumberField.
    std::unique_ptr<CanvasDrag> pressNumber(const Target& target, const QMouseEvent& press);
    /// For any other field.
    void click(const Target& target);
    /// Applies what has been typed.
    void close();
    /// Drops it.
    void discard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adopt(QWidget* control, const Target& target);
    void showForTyping(QLineEdit* control);
    void chooseColor(const Target& target);
    void chooseOption(const Target& target);
    void chooseAsset(const Target& target);
    void typeText(const Target& target);
    template <class Control> void trackDrags(Control* control);

    NodeCanvas* m_canvas;
    Workspace* m_workspace;
    QPointer<QWidget> m_control;
};

} // namespace kiln
