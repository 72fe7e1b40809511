#pragma once

#include "gui/editor/Hands.h"
#include "gui/editor/canvas/AddList.h"
#include "gui/editor/canvas/NodeCanvas.h"

#include <QListWidget>

namespace kiln::test {

/// Finds the parts of a canvas's cards, in its pixels, and does to them what a person would.
class CanvasHands {
public:
    explicit CanvasHands(NodeCanvas& canvas) : m_canvas(&canvas) {}

    const Card& card(const QString& node) const
    {
        const Card* found = m_canvas->board().find(node);
        if (!found)
            qFatal("There is no node '%s'", qPrintable(node));
        return *found;
    }

    QPoint at(QPointF onBoard) const { return m_canvas->view().toPixels(onBoard).toPoint(); }
    QPoint header(const QString& node) const { return at(card(node).position + QPointF(60, 12)); }
    QPoint input(const QString& node, const QString& row) const { return socket({node, row, PortSide::Input}); }
    QPoint output(const QString& node, const QString& row) const { return socket({node, row, PortSide::Output}); }

    QPoint control(const QString& node, const QString& key, int part = 0) const
    {
        const Card& shown = card(node);
        for (std::size_t row = 0; row < shown.rows().size(); ++row) {
            if (shown.node().rows[row].key == key && part < std::ssize(shown.rows()[row].controls))
                return at(shown.position + shown.rows()[row].controls[part].center());
        }
        qFatal("'%s' has no control '%s'", qPrintable(node), qPrintable(key));
    }

    void drag(QPoint from, QPoint to) const { Drag(m_canvas, from).by((to - from).x(), (to - from).y()); }

    void typeInto(QPoint control, const QString& text) const
    {
        click(m_canvas, control);
        type(text);
        press(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    /// The entries of the open add list, without the titles of categories.
    static QStringList offered()
    {
        QStringList titles;
        const auto* popup = qobject_cast<AddList*>(QApplication::activePopupWidget());
        const auto* list = popup ? popup->findChild<QListWidget*>() : nullptr;
        for (int row = 0; list && row < list->count(); ++row) {
            if (list->item(row)->flags().testFlag(Qt::ItemIsEnabled))
                titles << list->item(row)->text();
        }
        return titles;
    }

    /// Takes the best match from the open add list.
    static void choose(const QString& search)
    {
        type(search);
        press(Qt::Key_Return);
    }

private:
    QPoint socket(const CanvasPort& port) const
    {
        const std::optional<QPointF> centre = m_canvas->board().centreOf(port);
        if (!centre)
            qFatal("'%s' has no socket '%s'", qPrintable(port.node), qPrintable(port.row));
        return at(*centre);
    }

    NodeCanvas* m_canvas;
};

} // namespace kiln::test
