#include "core/scene/History.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/console/ConsoleModel.h"
#include "gui/editor/console/ConsolePanel.h"
#include "gui/editor/tree/SceneTreeModel.h"
#include "gui/editor/tree/SceneTreePanel.h"
#include "support/Check.h"
#include "support/Scenes.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QTreeView>

#include <random>
#include <thread>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr const char* sceneText = R"(format = 1
[objects.table]
name = "Table"
Transform.position = [4, 0, 0]
[objects.cup]
name = "Cup"
parent = "table"
Transform.position = [0, 0, 1]
[objects.lamp]
name = "Lamp"
Light.strength = "bright"
[objects.chair]
name = "Chair"
)";

bool mirrors(const SceneTreeModel& model, const Scene& scene, const QModelIndex& parent = {})
{
    std::vector<ObjectId> children;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex child = model.index(row, 0, parent);
        children.push_back(model.objectAt(child));
        if (model.indexOf(children.back()) != child || !mirrors(model, scene, child))
            return false;
    }
    return children == scene.children(model.objectAt(parent));
}

bool drop(SceneTreeModel& model, ObjectId dragged, ObjectId parent, int row)
{
    const std::unique_ptr<QMimeData> data(model.mimeData({model.indexOf(dragged)}));
    return model.dropMimeData(data.get(), Qt::MoveAction, row, 0, model.indexOf(parent));
}

using Ids = std::vector<ObjectId>;

} // namespace

class DocksTest : public QObject {
    Q_OBJECT

private slots:
    void treeModelFollowsRandomEditsWithoutResetting()
    {
        Workspace workspace;
        SceneTreeModel model(workspace);
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        std::seed_seq seed{7};
        std::mt19937 random(seed);
        for (int round = 0; round < 300; ++round) {
            const Scene& scene = workspace.scene();
            Ids all = scene.subtree({});
            all.emplace_back();
            const Ids one{all[random() % all.size()]};
            const ObjectId other = all[random() % all.size()];
            switch (random() % 8) {
            case 0: workspace.apply("Add", {newObject(scene, "New", {}, other)}); break;
            case 1: workspace.apply("Copy", scene.size() < 30 ? duplicateObjects(scene, one) : Edits()); break;
            case 2: workspace.apply("Delete", removeObjects(scene, one)); break;
            case 3: workspace.undo(); break;
            case 4: workspace.redo(); break;
            default: drop(model, one.front(), other, static_cast<int>(random() % 4) - 1);
            }
            QVERIFY(mirrors(model, scene));
        }
        QVERIFY(resets.empty());
    }

    void droppingReparentsInPlaceAndRefusesCycles()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        SceneTreeModel& model = *editor.window.findChild<SceneTreeModel*>();
        const Scene& scene = editor.workspace.scene();
        QVERIFY(!drop(model, "table", "cup", -1));
        QVERIFY(drop(model, "cup", {}, 0));
        QVERIFY(scene.children({}) == Ids({"cup", "table", "lamp", "chair"}));
        QVERIFY(near(worldMatrix(scene, "cup")[3], {4, 0, 1}));
        editor.workspace.undo();
        QVERIFY(scene.children("table") == Ids{"cup"});
        QVERIFY(!editor.workspace.isModified());
    }

    void treeMirrorsTheSelection()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        editor.clickInTree("Chair");
        editor.clickInTree("Cup", Qt::ControlModifier);
        QVERIFY(editor.workspace.selection() == Ids({"chair", "cup"}));

        editor.workspace.select({"lamp"});
        QCOMPARE(editor.tree()->selectionModel()->selectedRows().size(), 1);
        QCOMPARE(editor.tree()->currentIndex().data().toString(), "Lamp");

        click(editor.window.findChild<SceneTreePanel*>()->findChild<QLineEdit*>());
        type("cu");
        QCOMPARE(editor.tree()->model()->rowCount(), 1);
        QVERIFY(editor.workspace.selection() == Ids{"lamp"});
    }

    void keysRenameDuplicateAndDelete()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        editor.clickInTree("Table");
        press(Qt::Key_F2);
        type("Wide desk");
        press(Qt::Key_Return);
        QTRY_COMPARE(editor.workspace.scene().find("table")->label(), std::string("Wide desk"));

        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.tree()->currentIndex().data().toString(), "Wide desk 2");
        press(Qt::Key_Delete);
        QCOMPARE(editor.workspace.scene().size(), 4U);
        QVERIFY(editor.workspace.selection().empty());
        QCOMPARE(editor.window.findChild<QAction*>("undo")->text(), "Undo Delete");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.tree()->currentIndex().data().toString(), "Wide desk 2");

        editor.trigger("add Spot Light");
        QCOMPARE(editor.own(editor.workspace.selection().at(0), {"Light", "kind"}), std::string("\"spot\""));
    }

    void consoleCollapsesRepeatsAndForgetsTheOldest()
    {
        ConsoleModel model;
        for (int i = 0; i < ConsoleModel::capacity; ++i)
            model.add({Severity::Note, {"hud.qml", 3}, std::to_string(i)});
        model.add({Severity::Error, {}, "one too many"});
        model.add({Severity::Note, {"hud.qml", 3}, "1"});
        QCOMPARE(model.rowCount(), ConsoleModel::capacity);
        QCOMPARE(model.index(0, ConsoleModel::RepeatsColumn).data().toString(), "×2");
        QCOMPARE(model.index(0, ConsoleModel::PlaceColumn).data().toString(), "hud.qml:3");
    }

    void consoleLeadsToTheObjectAndHearsOtherThreads()
    {
        EditorDriver editor;
        QVERIFY(editor.open(sceneText));
        VERIFY_CONTAINS(editor.console(), "main.scene:11: Light.strength needs a number");
        auto* entries = editor.window.findChild<ConsolePanel*>()->findChild<QTreeView*>();
        click(entries->viewport(), QPoint(40, 8));
        press(Qt::Key_Return);
        QVERIFY(editor.workspace.selection() == Ids{"lamp"});
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().toStdString(), editor.console());

        std::thread([&] { editor.workspace.diagnostics().warning({{"far.png"}, "from afar"}); }).join();
        QTRY_VERIFY(editor.console().ends_with("from afar\n"));
        click(editor.window.findChild<ConsolePanel*>()->findChild<QLineEdit*>());
        type("FAR.png");
        QCOMPARE(entries->model()->rowCount(), 1);
    }

    void layoutIsRememberedAndCanBeReset()
    {
        EditorDriver first;
        QVERIFY(first.open(sceneText));
        first.window.findChild<QDockWidget*>("tree")->close();
        QVERIFY(first.window.close());

        EditorDriver second;
        QVERIFY(second.open(sceneText));
        QVERIFY(!second.tree()->isVisible());
        second.trigger("reset-layout");
        QVERIFY(second.tree()->isVisible());
    }
};

EDITOR_TEST_MAIN(DocksTest)
#include "DocksTest.moc"
