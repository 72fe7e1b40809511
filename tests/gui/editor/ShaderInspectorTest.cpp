#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/ShaderTexts.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/content/ShaderStarters.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/widgets/fields/ColorSwatch.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

class ShaderInspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;

    std::string uniform(ObjectId id, Name name) const { return m_editor->own(id, FieldKey::uniform(name)); }

    template <class T> T* inFile(const QString& key, int index = 0) const
    {
        return m_editor->row("materialFile")->findChild<QWidget*>(key)->findChildren<T*>().value(index);
    }

    bool says(const QString& view, const QString& cause) const
    {
        return m_editor->window.findChild<QWidget*>(view)->findChild<QLabel*>(cause) != nullptr;
    }

    void unfold(const QString& title, const QString& row) const
    {
        if (!m_editor->row(row)->isVisible())
            click(m_editor->control<QPushButton>(title));
    }

private slots:

    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->project.write("glow.frag", glowFragment);
        m_editor->project.write("glow.material", glowMaterial);
        QVERIFY(m_editor->open(glowScene));
        m_editor->clickInTree("Lamp");
    }

    void cleanup() { m_editor.reset(); }

    void showsDefaultsUntilSetAndReverts()
    {
        QCOMPARE(m_editor->number("uniforms.amount")->value(), 0.25);
        QVERIFY(m_editor->control<QLabel>("uniforms.amount")->toolTip().contains("How much it glows."));
        QVERIFY(m_editor->control<QCheckBox>("uniforms.lit")->isChecked());
        auto* revert = m_editor->control<QToolButton>("uniforms.amount");
        QVERIFY(revert->isHidden());

        Drag(m_editor->number("uniforms.amount"), QPoint(10, 10)).by(10).by(180);
        QCOMPARE(uniform("lamp", "amount"), "2.0"s); // The end of its range.
        click(revert);                               // The row has outlasted its first value.
        QCOMPARE(uniform("lamp", "amount"), "none"s);
        m_editor->workspace.undo();
        QCOMPARE(m_editor->number("uniforms.amount")->value(), 2.0);
        m_editor->workspace.undo();
        QVERIFY(!m_editor->workspace.history().canUndo());

        enter(m_editor->number("uniforms.cells", 1), "4.6");
        QCOMPARE(uniform("lamp", "cells"), "[2, 5]"s);
        QVERIFY(QImage(4, 4, QImage::Format_RGB32).save(toQt(m_editor->project.path() / "bark.png")));
        choose(m_editor->control<QComboBox>("uniforms.bark"), "bark.png");
        QCOMPARE(uniform("lamp", "bark"), "\"bark.png\""s);
    }

    void aColourStaysBrighterThanWhite()
    {
        click(m_editor->control<ColorSwatch>("uniforms.glow"));
        QWidget* picker = QApplication::activePopupWidget();
        auto* shades = picker->findChild<QWidget*>("shades");
        Drag(shades, QPoint(shades->width() - 2, 2)).by(0, 60).by(0, 60).by(0, -120);
        QCOMPARE(m_editor->control<ColorSwatch>("uniforms.glow")->color().r, 4.0f);
        enter(picker->findChild<NumberField*>("intensity"), "8");
        VERIFY_CONTAINS(uniform("lamp", "glow"), "[8, ");
        press(Qt::Key_Escape);
    }

    void theObjectOverridesItsFile()
    {
        m_editor->clickInTree("Ball");
        QCOMPARE(m_editor->number("uniforms.amount")->value(), 1.5);
        QVERIFY(inFile<ColorSwatch>("uniforms.tint")->color() == glm::vec4(1, 0.5, 0, 1));
        QCOMPARE(inFile<NumberField>("uniforms.\"weights[0]\"")->value(), 0.5);

        enter(inFile<NumberField>("uniforms.amount"), "0.75");
        QCOMPARE(m_editor->number("uniforms.amount")->value(), 0.75);
        enter(m_editor->number("uniforms.amount"), "0.5");
        QCOMPARE(inFile<NumberField>("uniforms.amount")->value(), 0.75);
        click(inFile<QToolButton>("uniforms.tint"));
        press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(m_editor->project.read("glow.material"), "amount = 0.75");
        QVERIFY(m_editor->project.read("glow.material").find("tint") == std::string::npos);
        VERIFY_CONTAINS(m_editor->project.read("main.scene"), "uniforms.amount = 0.5");
    }

    void editsEverySelectedObjectWhoseShaderHasTheUniform()
    {
        m_editor->workspace.select({"box", "ball", "lamp"});
        QVERIFY(m_editor->control<QLabel>("uniforms.amount")->property("mixed").toBool());
        enter(m_editor->number("uniforms.amount"), "1");
        QCOMPARE(uniform("ball", "amount") + uniform("lamp", "amount") + uniform("box", "amount"), "1.01.0none"s);
    }

    void aFollowedPropertyTakesTheUniformsPlace()
    {
        QVERIFY(m_editor->row("follows uniforms.health")->isHidden());
        click(m_editor->control<QPushButton>("add followed uniforms.health"));
        QVERIFY(m_editor->row("uniforms.health")->isHidden() && !m_editor->row("follows uniforms.health")->isHidden());
        enter(m_editor->number("followed uniforms.health"), "0.5");
        QCOMPARE(m_editor->own("lamp", FieldKey::property("life")), "0.5"s);
    }

    void followsTheShadersFileAndKeepsWhatItDrops()
    {
        enter(m_editor->number("uniforms.amount"), "1");
        m_editor->project.write("glow.frag",
                                "uniform float amounts = 7.0;\nvoid main() { gl_FragColor = vec4(amounts); }");
        m_editor->workspace.reloadAssets();
        QCOMPARE(m_editor->number("uniforms.amounts")->value(), 7.0);
        QVERIFY(!m_editor->row("uniforms.amount"));
        QVERIFY(m_editor->control<QLabel>("unused uniforms.amount")->toolTip().contains("amounts"));
        click(m_editor->control<QToolButton>("unused uniforms.amount"));
        QCOMPARE(uniform("lamp", "amount"), "none"s);
        QVERIFY(!m_editor->row("Unused Uniforms"));

        QVERIFY(m_editor->workspace.apply("Hide", {SetField{"lamp", {"Mesh", "visible"}, false}}));
        QVERIFY(m_editor->row("uniforms.amounts"));
    }

    void aFilterHasRowsToo()
    {
        m_editor->project.write("fog.frag",
                                "uniform sampler2D screenTexture;\nuniform float reach = 30.0, haze;\n"
                                "void main() { gl_FragColor = texture2D(screenTexture, vec2(reach, haze)); }");
        QVERIFY(m_editor->workspace.apply("Filter", {SetField{"eye", {"Filter", "shader"}, "fog.frag"},
                                                     SetField{"eye", FieldKey::property("haze"), 0.5}}));
        m_editor->clickInTree("Eye");
        QVERIFY(!m_editor->row("uniforms.screenTexture"));
        QCOMPARE(m_editor->number("followed uniforms.haze")->value(), 0.5);
        enter(m_editor->number("uniforms.reach"), "50");
        QCOMPARE(uniform("eye", "reach"), "50.0"s);
        choose(m_editor->control<QComboBox>("Filter.kind"), "Blur");
        QVERIFY(m_editor->row("unused uniforms.reach"));
    }

    void valuesReachTheRunningGame()
    {
        m_editor->play.play();
        QVERIFY(m_editor->waitFor(GameProcess::State::Running));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->play.runningValues("lamp"), 60000);
        QSignalSpy reports(&m_editor->play, &PlaySession::runningValuesChanged);
        emit m_editor->number("uniforms.amount")->edited(1.25);
        QVERIFY(reports.wait(60000));
        QVERIFY(*m_editor->play.runningValues("lamp")->find(FieldKey::uniform("amount")) == Value(1.25));
        m_editor->play.discardChanges();
        QCOMPARE(m_editor->number("uniforms.amount")->value(), 0.25);
    }

    void aNewMaterialFileTakesTheValues()
    {
        enter(m_editor->number("uniforms.amount"), "1.75");
        click(m_editor->row("newMaterial"));
        VERIFY_CONTAINS(m_editor->project.read("materials/lamp.material"), "amount = 1.75");
        QCOMPARE(uniform("lamp", "amount"), "none"s);
        QCOMPARE(m_editor->number("uniforms.amount")->value(), 1.75);
    }

    void eachStarterWorks_data()
    {
        QTest::addColumn<int>("index");
        for (const int index : {0, 1, 2, 5, 6, 7})
            QTest::newRow(qPrintable(ShaderStarter::all()[index].title)) << index;
    }

    void eachStarterWorks()
    {
        QFETCH(int, index);
        const ShaderStarter& starter = ShaderStarter::all()[index];
        const QString row = toQt(starter.field.text());
        QVERIFY(m_editor->open("[objects.box]\nname = 'Box'\nMesh.primitive = 'cube'\nFilter = {}\n"));
        m_editor->clickInTree("Box");
        unfold("Shader Stages", row);
        const QImage before = m_editor->picture();

        choose(m_editor->control<QComboBox>(row), starter.title);
        const std::string path = "shaders/box" + starter.file.extension().string();
        QCOMPARE(m_editor->own("box", starter.field), '"' + path + '"');
        const bool isGraph = starter.file.extension() == ".graph";
        // The graph starts with a white tint, and the editor's own view has no filters.
        QVERIFY(m_editor->picture() != before || isGraph || starter.field.group == Name("Filter"));
        QCOMPARE(m_editor->console(), ""s);
        QVERIFY(m_editor->row("Uniforms"));
        if (isGraph) // It opens in the graph dock, which has its own tests.
            return;

        click(m_editor->row(row)->findChild<QToolButton*>("edit"));
        QCOMPARE(m_editor->window.findChild<CodePanel*>()->current()->file(), m_editor->project.path() / path);
    }

    void aDroppedShaderIsAssigned()
    {
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(toQt(m_editor->project.write("a.surface", "void surface(inout Surface s) {}")))});
        auto* viewport = m_editor->window.findChild<Viewport*>();
        m_editor->picture();
        QDragEnterEvent arrive(viewport->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(viewport->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(viewport, &arrive);
        QApplication::sendEvent(viewport, &drop);
        QCOMPARE(m_editor->own("box", {"Material", "surface"}), "\"a.surface\""s);
    }

    void saysWhyAnObjectCannotBeSeenAndFollowsTheFix()
    {
        QVERIFY(m_editor->workspace.apply("Bury", {SetField{"lamp", {"Transform", "position"}, glm::vec3(0)},
                                                   SetField{"box", {"Transform", "scale"}, glm::vec3(2)}}));
        auto* viewport = m_editor->window.findChild<Viewport*>();
        QTest::mouseClick(m_editor->window.windowHandle(), Qt::RightButton, {},
                          viewport->mapTo(&m_editor->window, QPoint(20, 200)));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        click(menu, menu->actionGeometry(m_editor->window.findChild<QAction*>("why-hidden")).center());
        QVERIFY(says("inEditor", "covered") && says("inGame", "covered"));

        m_editor->window.findChild<QWidget*>("inEditor")->findChild<QPushButton*>()->click();
        QVERIFY(m_editor->workspace.selection() == std::vector<ObjectId>{"box"});
        QVERIFY(m_editor->workspace.apply(
            "Fix", {SetField{"box", {"Mesh", "visible"}, false}, SetField{"lamp", {"Life", "asleep"}, true}}));
        QTRY_VERIFY(says("inEditor", "visible") && says("inGame", "asleep"));
    }

    void theRunningGameAnswersForItself()
    {
        const Value leaves = "when Always() -> Set(field: \"Transform.position\", to: [0, -50, 0])";
        QVERIFY(m_editor->workspace.apply("Leave", {SetField{"lamp", FieldKey::bare("logic"), leaves}}));
        m_editor->trigger("why-hidden");
        QVERIFY(says("inGame", "visible"));
        m_editor->play.play();
        QTRY_VERIFY_WITH_TIMEOUT(says("inGame", "behind"), 60000);
        QTRY_VERIFY(!says("inEditor", "visible")); // The viewport follows the game.
    }

    void savingElsewhereStillNamesTheSameFiles()
    {
        QVERIFY(m_editor->workspace.apply(
            "Set", {SetField{"lamp", FieldKey::uniform("bark"), "bark.png"},
                    SetField{"lamp", FieldKey::bare("logic_sets"), StringList{"kiln:pickup.logic"}}}));
        const TempFolder other;
        QVERIFY(m_editor->workspace.saveAs(other.path() / "copy.scene"));
        const std::string back = "\"../" + m_editor->project.path().filename().string();
        QCOMPARE(uniform("lamp", "bark"), back + "/bark.png\"");
        QCOMPARE(m_editor->own("lamp", {"Material", "fragment"}), back + "/glow.frag\"");
        QCOMPARE(m_editor->own("lamp", FieldKey::bare("logic_sets")), "[\"kiln:pickup.logic\"]"s);
    }
};

EDITOR_TEST_MAIN(ShaderInspectorTest)
#include "ShaderInspectorTest.moc"
