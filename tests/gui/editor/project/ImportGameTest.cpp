#include "app/modules/Modules.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/bricks/BrickRig.h"
#include "gui/editor/files/ImportGameDialog.h"
#include "import/legacy/BlendWriter.h"
#include "support/Check.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace kiln;
using namespace kiln::test;

class ImportGameTest : public QObject {
    Q_OBJECT

    /// With one object, whose actuator Kiln does not know.
    static std::string gameFile()
    {
        BlendWriter blend;
        BlendWriter::Node& hero = blend.add("OB", "Object", "<b>Hero</b>");
        hero.append("actuators", "bActuator").text("name", "Odd").set("type", 77);
        blend.add("SC", "Scene", "Level").append("base", "Base").point("object", hero);
        return blend.bytes();
    }

    static void converse(const TempFolder& folder)
    {
        auto* dialog = qobject_cast<ImportGameDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog && showActive(*dialog));
        const auto closer = qScopeGuard([dialog] { QTest::currentTestFailed() ? dialog->reject() : void(); });
        auto* file = dialog->findChild<QLineEdit*>("file");
        dialog->findChild<QLineEdit*>("folder")->setText(toQt(folder.path() / "project"));
        enter(file, toQt(folder.write("cut.blend", gameFile().substr(0, 200))));
        QTRY_VERIFY(dialog->findChild<QLabel*>("error")->text().contains("cut short"));

        enter(file, toQt(folder.write("game.blend", gameFile())));
        auto* report = dialog->findChild<QTreeWidget*>();
        QTRY_VERIFY(report->isVisible());
        QCOMPARE(report->topLevelItem(0)->text(0), "Left out (1)");
        const QTreeWidgetItem* line = report->topLevelItem(0)->child(0);
        QCOMPARE(line->text(0) + line->text(1), "<b>Hero</b>actuator 'Odd'");
        QVERIFY(line->toolTip(0).contains("&lt;b&gt;"));
        press(Qt::Key_Return);
    }

private slots:
    void initTestCase() { installModules(); }

    void aGameIsImportedReportedAndOpened()
    {
        EditorDriver editor;
        const TempFolder folder;
        QVERIFY(editor.open("format = 1\n"));
        QTimer::singleShot(0, this, [&folder] { converse(folder); });
        editor.trigger("import-game");
        QTRY_COMPARE(editor.workspace.document().scene().file, "scenes/Level.scene");
    }

    void blendersNamesAreNoMistakeInTheBrickEditor()
    {
        BrickRig editor;
        QVERIFY(editor.start("sensor Always = Always()\n"
                             "actuator `F-Curve` = Motion(move: [1, 0, 0])\n"
                             "state `state 1` {\n  when Always -> `F-Curve`\n}\n"));
        QVERIFY(editor.panel.document().mistakes().empty());
        QCOMPARE(editor.node("Always").title, "Always");
    }
};

EDITOR_TEST_MAIN(ImportGameTest)
#include "ImportGameTest.moc"
