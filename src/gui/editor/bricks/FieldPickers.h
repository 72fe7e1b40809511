#pragma once

#include "gui/editor/canvas/CanvasItems.h"

#include <QObject>

class QMenu;

namespace kiln {

class AddList;
class BrickCanvasModel;
class NodeCanvas;
class TextPrompt;

/// Opens the lists behind the buttons on cards, and the prompt for an expression.
class FieldPickers : public QObject {
    Q_OBJECT

public:
    FieldPickers(BrickCanvasModel& model, NodeCanvas& canvas);

private:
    void press(const CanvasPort& row, const QRect& area);
    void extendMenu(QMenu* menu, const CanvasPort& row);
    void pickField(const QString& card, QPoint global);
    void pickControllerType(const QString& card, QPoint global);
    void pickValue(const CanvasPort& row, QPoint global);
    TextPrompt* askExpression(const CanvasPort& row, const QString& text);
    AddList* offer(std::vector<CanvasChoice> choices, QPoint global, const std::function<void(const QString&)>& take);

    BrickCanvasModel* m_model;
    NodeCanvas* m_canvas;
};

} // namespace kiln
