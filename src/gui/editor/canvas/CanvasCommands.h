#pragma once

#include "gui/editor/canvas/CanvasItems.h"

#include <QObject>

class QAction;
class QKeyEvent;

namespace kiln {

class NodeCanvas;

/// What the keys and the menu of a canvas do. The actions belong to no widget, since the window has the same keys
/// for objects: the canvas runs them while it has the keyboard.
class CanvasCommands : public QObject {
    Q_OBJECT

public:
    explicit CanvasCommands(NodeCanvas& canvas);

    /// Null if there is none.
    QAction* forKey(const QKeyEvent& event) const;
    const QList<QAction*>& selectionActions() const { return m_selectionActions; }
    QAction* addAction() const { return m_add; }
    QAction* arrangeAction() const { return m_arrange; }
    QAction* frameAction() const { return m_frame; }

    /// Adds a node by the pointer's place on the board, and selects it.
    void add(const QString& kind, QPointF point, const std::optional<CanvasPort>& loose);

private:
    void copy() const;
    void duplicate();
    void remove();
    void arrange();
    void selectAll();
    void addNodes(const std::function<QStringList()>& request);
    void refresh();

    NodeCanvas* m_canvas;
    QAction* m_add;
    QAction* m_arrange;
    QAction* m_frame;
    QAction* m_paste;
    QList<QAction*> m_selectionActions;
};

} // namespace kiln
