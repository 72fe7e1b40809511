#pragma once

#include "core/base/Text.h"
#include "gui/editor/CanvasHands.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/bricks/BrickCanvasModel.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/BrickPanel.h"
#include "gui/editor/bricks/LogicTextPane.h"

#include <QDockWidget>
#include <QMenu>
#include <QToolButton>

namespace kiln::test {

/// The editor with its Bricks dock open on Hero, who has a Body and stands 3 m from Coin.
class BrickRig : public EditorDriver {
public:
    BrickPanel& panel = *window.findChild<BrickPanel*>();
    NodeCanvas& canvas = panel.canvas();
    LogicTextPane* text = panel.findChild<LogicTextPane*>();
    CanvasHands hands{canvas};

    [[nodiscard]] bool start(const std::string& logic = {})
    {
        window.resize(1700, 1040);
        if (!open(
                concat("format = 1\n[objects.hero]\nname = \"Hero\"\ntags = [\"player\"]\nMesh.primitive = \"cube\"\n",
                       "Body.kind = \"kinematic\"\n", logic.empty() ? "" : "logic = '''\n" + logic + "'''\n",
                       "[objects.coin]\nname = \"Coin\"\nTransform.position = [0, 3, 0]\n",
                       "Mesh.primitive = \"sphere\"\nBody.kind = \"trigger\"\n")))
            return false;
        window.findChild<QDockWidget*>("bricks")->toggleViewAction()->trigger();
        clickInTree("Hero");
        return canvas.isVisible();
    }

    std::string logic(ObjectId object = "hero") const { return *BrickSource{object}.read(workspace.document()); }

    /// The id of the last card whose title starts so.
    QString card(const QString& title) const
    {
        QString id;
        for (const CanvasNode& node : panel.model().cards().nodes)
            id = node.title.startsWith(title) ? node.id : id;
        if (id.isEmpty())
            qFatal("There is no card '%s' in:\n%s", qPrintable(title), panel.document().text()->c_str());
        return id;
    }

    const CanvasNode& node(const QString& title) const { return hands.card(card(title)).node(); }
    QPoint header(const QString& title) const { return hands.header(card(title)); }
    QPoint output(const QString& title) const { return hands.output(card(title), node(title).rows.front().key); }
    QPoint input(const QString& title) const { return hands.input(card(title), node(title).rows.front().key); }
    QPoint field(const QString& title, const QString& key, int part = 0) const
    {
        return hands.control(card(title), key, part);
    }
    QPoint emptySpace() const { return {12, canvas.height() - 12}; }

    void rightClick(QPoint pixel) const
    {
        QTest::mouseClick(window.windowHandle(), Qt::RightButton, {}, canvas.mapTo(&window, pixel));
    }

    /// Answers the open list or prompt.
    static void answer(const QString& words)
    {
        if (!QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; }))
            qFatal("Nothing asks for '%s'", qPrintable(words));
        CanvasHands::choose(words);
    }

    static void chooseInMenu(const QString& entry)
    {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (action->text().remove('&').startsWith(entry))
                return click(menu, menu->actionGeometry(action).center());
        }
        qFatal("No menu has '%s'", qPrintable(entry));
    }

    void add(const QString& search) const
    {
        rightClick(emptySpace());
        answer(search);
    }

    void addByWire(QPoint socket, const QString& search) const
    {
        hands.drag(socket, emptySpace());
        answer(search);
    }

    void pick(const QString& title, const QString& key, const QString& words) const
    {
        click(&canvas, field(title, key));
        answer(words);
    }

    void dragOnto(const QString& title, const QWidget& widget, QPoint point) const
    {
        hands.drag(header(title), canvas.mapFromGlobal(widget.mapToGlobal(point)));
    }
};

} // namespace kiln::test
