#include "core/components/ComponentRegistry.h"
#include "core/scene/History.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/widgets/fields/CodeBox.h"
#include "gui/editor/widgets/fields/ColorSwatch.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"
#include "support/TinyModels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

constexpr const char* sceneText = R"(format = 1
[objects.box]
name = "Box"
Transform.position = [1, 2, 3]
Mesh.primitive = "cube"
[objects.ball]
name = "Ball"
Transform.position = [4, 5, 6]
Mesh.primitive = "sphere"
Mesh.material = "clay.material"
[objects.lamp]
name = "Lamp"
Light.kind = "point"
[objects.eye]
name = "Eye"
Camera.fov = 40
)";

constexpr const char* hoverLogic =
    "# How high it floats.\nproperty height = 3 / 2\nproperty _phase = 0\ntimer age = 0\n";

void chooseFromMenu(const QWidget* button, const QString& text)
{
    const QList<QAction*> actions = button->findChild<QMenu*>()->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable(text));
    (*found)->trigger();
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;

private slots:
    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_editor->project.write("clay.material", "format = 1\nroughness = 0.9 # dry\n\n[uniforms]\nwave = 2.5\n");
        QVERIFY(m_editor->open(sceneText));
        m_editor->clickInTree("Box");
    }

    void cleanup() { m_editor.reset(); }

    void hasARowForEveryFieldOfEveryComponent()
    {
        QVERIFY(!m_editor->row("prefab"));
        m_editor->project.write("crate.prefab", "[objects.crate]\n");
        QVERIFY(m_editor->workspace.apply("Link", {SetField{"box", FieldKey::bare("prefab"), "crate.prefab"}}));
        for (const ComponentType& component : ComponentRegistry::instance().all()) {
            if (!component.type->bareKeys)
                QVERIFY(m_editor->workspace.apply("Add", {addComponent("box", component.type->name)}));
            for (const FieldInfo& field : component.type->fields)
                QVERIFY2(m_editor->row(toQt(component.keyOf(field).text())), field.name.text().c_str());
        }
    }

    void aDragIsOneStepAndEscapeMakesNone()
    {
        Drag(m_editor->number("Transform.position", 1)).by(-20).by(-30);
        QCOMPARE(m_editor->own("box", {"Transform", "position"}), "[1, 1.5, 3]"s);
        {
            Drag drag(m_editor->number("Transform.position", 0));
            drag.by(30);
            press(Qt::Key_Escape);
        }
        QCOMPARE(m_editor->own("box", {"Transform", "position"}), "[1, 1.5, 3]"s);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_editor->number("Transform.position", 1)->value(), 2.0);
        QVERIFY(!m_editor->workspace.history().canUndo());
    }

    void editsEverySelectedObjectThatHasTheField()
    {
        m_editor->workspace.select({"lamp", "ball", "box"});
        enter(m_editor->number("Transform.position", 2), "9");
        QCOMPARE(m_editor->own("box", {"Transform", "position"}), "[1, 2, 9]"s);
        QCOMPARE(m_editor->own("ball", {"Transform", "position"}), "[4, 5, 9]"s);
        choose(m_editor->control<QComboBox>("Mesh.primitive"), "Cone");
        QCOMPARE(m_editor->own("ball", {"Mesh", "primitive"}), "\"cone\""s);
        QVERIFY(!m_editor->workspace.scene().find("lamp")->record.hasGroup("Mesh"));
    }

    void aListTypedIntoOnePartSetsTheWholeVector()
    {
        const auto typed = [this](const char* text) {
            enter(m_editor->number("Transform.position", 1), text);
            return m_editor->own("box", {"Transform", "position"});
        };
        QCOMPARE(typed("0, 4, -0.5"), "[0, 4, -0.5]"s);
        m_editor->workspace.undo();
        QVERIFY(!m_editor->workspace.history().canUndo());
        QCOMPARE(typed("0, -1, -2"), "[0, -1, -2]"s);
        QCOMPARE(typed("[7,8,3*3]"), "[7, 8, 9]"s);
        QCOMPARE(typed("0,5"), "[7, 0.5, 9]"s);
        QCOMPARE(typed("1,5, 2, 3"), "[1.5, 2, 3]"s);
        QCOMPARE(typed("4, -5"), "[1.5, 2, 3]"s);
        QVERIFY(m_editor->number("Transform.position", 1)->isTyping());
    }

    void typingGoesToTheObjectThatWasSelected()
    {
        click(m_editor->number("Transform.scale"));
        type("3");
        m_editor->workspace.select({"ball"});
        QCOMPARE(m_editor->own("box", {"Transform", "scale"}), "[3, 1, 1]"s);
        QCOMPARE(m_editor->own("ball", {"Transform", "scale"}), "none"s);
    }

    void showsOnlyRelevantFields()
    {
        m_editor->clickInTree("Lamp");
        QVERIFY(m_editor->row("Light.angle")->isHidden() && m_editor->row("direction")->isHidden());
        choose(m_editor->control<QComboBox>("Light.kind"), "Spot");
        QVERIFY(m_editor->row("Light.angle")->isVisible() && m_editor->row("direction")->isVisible());
    }

    void revertsAddsAndRemoves()
    {
        m_editor->clickInTree("Eye");
        QVERIFY(m_editor->control<QToolButton>("Camera.near")->isHidden());
        click(m_editor->control<QToolButton>("Camera.fov"));
        QCOMPARE(m_editor->number("Camera.fov")->value(), 60.0);

        chooseFromMenu(m_editor->row("addComponent"), "Light");
        QVERIFY(m_editor->row("Light.color"));
        click(m_editor->row("Camera")->findChild<QToolButton*>("removeComponent"));
        QVERIFY(!m_editor->workspace.scene().find("eye")->record.hasGroup("Camera"));
        QVERIFY(!m_editor->row("Camera.fov"));
    }

    void picksColoursInSrgbAndStoresThemLinear()
    {
        m_editor->clickInTree("Lamp");
        click(m_editor->control<ColorSwatch>("Light.color"));
        const QList<QLineEdit*> fields = QApplication::activePopupWidget()->findChildren<QLineEdit*>();
        enter(*std::ranges::find_if(fields, [](QLineEdit* each) { return each->text() == "#FFFFFF"; }), "ff8000");
        QCOMPARE(m_editor->own("lamp", {"Light", "color"}), "[1, 0.2159, 0]"s);
        QTRY_VERIFY(!QApplication::activePopupWidget());
    }

    void materialShowsWhatIsDrawnAndEditsFileOrOverride()
    {
        m_editor->clickInTree("Ball");
        QCOMPARE(m_editor->number("Material.roughness")->value(), 0.9);
        enter(m_editor->number("roughness"), "0.25");
        enter(m_editor->number("unused uniforms.wave"), "4");
        QCOMPARE(m_editor->number("Material.roughness")->value(), 0.25);
        enter(m_editor->number("Material.roughness"), "0.5");
        QCOMPARE(m_editor->own("ball", {"Material", "roughness"}), "0.5"s);

        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(m_editor->project.read("clay.material"),
                 "format = 1\nroughness = 0.25 # dry\n\n[uniforms]\nwave = 4.0\n"s);
        VERIFY_CONTAINS(m_editor->project.read("main.scene"), "Material.roughness = 0.5");
    }

    void makesAMaterialFileFromTheOverrides()
    {
        enter(m_editor->number("Material.metallic"), "0.75");
        click(m_editor->row("newMaterial"));
        VERIFY_CONTAINS(m_editor->project.read("materials/box.material"), "metallic = 0.75");
        QCOMPARE(m_editor->own("box", {"Material", "metallic"}), "none"s);
        QCOMPARE(m_editor->number("Material.metallic")->value(), 0.75);
    }

    void picksModelsAndTheirClips()
    {
        m_editor->project.write("models/rise.gltf", risingTriangleGltf);
        choose(m_editor->control<QComboBox>("Mesh.model"), "models/rise.gltf");
        QVERIFY(m_editor->waitUntilLoaded());
        chooseFromMenu(m_editor->row("addComponent"), "Animation");
        choose(m_editor->control<QComboBox>("Animation.clip"), "Rise  (1.0 s)");
        QCOMPARE(m_editor->own("box", {"Animation", "clip"}), "\"Rise\""s);
    }

    void editsTagsAndProperties()
    {
        enter(m_editor->control<QLineEdit>("tags"), "red, round");
        QCOMPARE(m_editor->own("box", FieldKey::bare("tags")), R"(["red, round"])"s);

        const FieldKey lives = FieldKey::property("lives");
        enter(m_editor->control<QLineEdit>("add properties"), "lives");
        enter(m_editor->number("properties.lives"), "2,6");
        QCOMPARE(m_editor->own("box", lives), "2.6"s);
        chooseFromMenu(m_editor->row("properties.lives"), "Integer");
        QCOMPARE(m_editor->own("box", lives), "3"s);
        chooseFromMenu(m_editor->row("properties.lives"), "Remove");
        QCOMPARE(m_editor->own("box", lives), "none"s);
    }

    void showsTheParametersOfLogicSets()
    {
        m_editor->project.write("hover.logic", hoverLogic);
        choose(m_editor->control<QComboBox>("logic_sets"), "hover.logic");
        const FieldKey height = FieldKey::property("height");
        QCOMPARE(m_editor->number("properties.height")->value(), 1.5);
        QCOMPARE(m_editor->own("box", height), "none"s);
        QVERIFY(m_editor->control<QLabel>("properties.height")->toolTip().contains("How high it floats."));
        QVERIFY(!m_editor->row("properties._phase") && !m_editor->row("properties.age"));
        const auto revert = [this] { return m_editor->row("properties.height")->findChild<QToolButton*>("revert"); };
        QVERIFY(revert()->isHidden());

        enter(m_editor->number("properties.height"), "4");
        QCOMPARE(m_editor->own("box", height), "4.0"s);
        QVERIFY(!revert()->isHidden());
        revert()->click();
        QCOMPARE(m_editor->own("box", height), "none"s);
        QCOMPARE(m_editor->number("properties.height")->value(), 1.5);
        m_editor->workspace.undo();
        QCOMPARE(m_editor->number("properties.height")->value(), 4.0);
    }

    void switchesALibrarySetOffAndForgetsThatWithTheSet()
    {
        choose(m_editor->control<QComboBox>("logic_sets"), "kiln:fly_camera.logic");
        m_editor->control<QCheckBox>("running kiln:fly_camera.logic")->click();
        const FieldKey off = FieldKey::bare("logic_sets_off");
        QCOMPARE(m_editor->own("box", off), R"(["kiln:fly_camera.logic"])"s);
        QVERIFY(m_editor->row("logic_sets_off")->isHidden());

        m_editor->row("logic_sets")->findChild<QWidget*>("chip")->findChild<QToolButton*>()->click();
        QCOMPARE(m_editor->own("box", off), "none"s);
        QVERIFY(!m_editor->row("running kiln:fly_camera.logic"));
        m_editor->workspace.undo();
        QVERIFY(!m_editor->control<QCheckBox>("running kiln:fly_camera.logic")->isChecked());
    }

    void showsLogicErrorsAndSavesUnfinishedTyping()
    {
        click(m_editor->control<CodeBox>("logic"));
        press(Qt::Key_Return);
        type("when Allways() -> Motion()");
        const auto* errors = m_editor->row("logic")->findChild<QLabel*>("logicErrors");
        QTRY_VERIFY2(errors->text().startsWith("Line 2") && errors->text().contains("Always"),
                     qPrintable(errors->text()));
        press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(m_editor->project.read("main.scene"), "when Allways() -> Motion()");
    }

    void theLogicBoxGrowsWithItsText()
    {
        auto* code = m_editor->control<CodeBox>("logic");
        const int height = code->height();
        click(code);
        for (int line = 0; line < 14; ++line)
            press(Qt::Key_Return);
        QTRY_VERIFY(code->height() > 2 * height);
    }

    void anAnimatedModelOffersToPlay()
    {
        QVERIFY(m_editor->row("playAnimation")->isHidden());
        m_editor->workspace.placeModel(m_editor->project.write("rise.gltf", risingTriangleGltf), {});
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->row("playAnimation")->isVisible(), 60000);
        click(m_editor->control<QPushButton>("playAnimation"));
        QVERIFY(m_editor->row("Animation.clip") && !m_editor->row("playAnimation"));
    }

    void keepsWhatItCannotUse()
    {
        QVERIFY(m_editor->open("format = 1\n[objects.a]\nname = '<b>A'\nGlow.power = 3\nCamera.fov = 'wide'\n"));
        m_editor->clickInTree("<b>A");
        QVERIFY(m_editor->control<QLineEdit>("unusable Glow.power")->isReadOnly());
        QVERIFY(m_editor->control<QLineEdit>("unusable Camera.fov")->text().contains("wide"));
        enter(m_editor->number("Camera.fov"), "50");
        QVERIFY(!m_editor->row("unusable Camera.fov"));
        press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(m_editor->project.read("main.scene"), "Glow.power = 3");
    }
};

EDITOR_TEST_MAIN(InspectorTest)
#include "InspectorTest.moc"
