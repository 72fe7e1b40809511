#include "Gestures.h"

#include "core/scene/Document.h"
#include "game/draw/Stage.h"
#include "gui/editor/light/BakeBanner.h"
#include "support/RunKiln.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>

using namespace kiln;
using namespace kiln::test;

class BakeEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneIsBakedFlaggedWhenItChangesAndKeepsItsBakeOnCancel()
    {
        EditorDriver editor;
        QVERIFY(editor.open("[objects.floor]\nname = 'Floor'\nTransform.scale = [6, 6, 1]\nMesh.primitive = 'cube'\n"
                            "[objects.lamp]\nTransform.position = [0, 0, 3]\nLight.mode = 'baked'\n"));
        const auto* banner = editor.window.findChild<BakeBanner*>();
        auto* button = banner->findChild<QPushButton*>();
        const auto list = [&editor]() -> const DrawList& { return editor.workspace.stage().extractor().extract(); };
        editor.trigger("bake");
        auto* refusal = editor.window.findChild<QMessageBox*>();
        QVERIFY(refusal && refusal->text().contains("nothing to bake") && refusal->close()
                && showActive(editor.window));

        editor.clickInTree("Floor");
        auto* isStatic = editor.control<QCheckBox>("Mesh.static");
        click(isStatic, QPoint(8, isStatic->height() / 2));
        editor.trigger("bake");
        QTRY_VERIFY_WITH_TIMEOUT(list().baked != nullptr, 60000);
        QVERIFY(list().lights.empty() && !list().items[0].mesh->lightmapUvs.empty() && !banner->isVisible());
        QVERIFY(!editor.workspace.isModified());
        editor.workspace.undo();
        QVERIFY(!list().baked && list().lights.size() == 1 && list().items[0].mesh->lightmapUvs.empty());
        editor.workspace.redo();
        editor.trigger("save");
        QCOMPARE(runKiln(editor.project.path(), {"check", "main.scene"}).errors, std::string());

        const std::string first = editor.project.read("main.lightmap");
        const ObjectId settings = editor.workspace.scene().children({}).back();
        editor.workspace.apply("Samples", {SetField{settings, {"Lightmap", "samples"}, 65536}});
        QTRY_VERIFY(banner->isVisible());
        click(button);
        QTRY_VERIFY_WITH_TIMEOUT(banner->findChild<QProgressBar*>()->maximum() > 0, 30000);
        QCOMPARE(button->text(), QString("Cancel"));
        click(button);
        QTRY_COMPARE(button->text(), QString("Bake"));
        QVERIFY(editor.project.read("main.lightmap") == first);

        editor.workspace.apply("Samples", {SetField{settings, {"Lightmap", "samples"}, 8}});
        click(button);
        QTRY_VERIFY_WITH_TIMEOUT(!banner->isVisible(), 60000);
        QVERIFY(editor.project.read("main.lightmap") != first);
    }
};

PROJECT_TEST_MAIN(BakeEditorTest)
#include "BakeEditorTest.moc"
