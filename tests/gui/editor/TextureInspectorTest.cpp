#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

const FieldKey imageKey{"Material", "base_color_texture"};

constexpr const char* wallScene = "format = 1\n[objects.wall]\nname = 'Wall'\nMesh.primitive = 'cube'\n"
                                  "Transform.scale = [3, 3, 3]\nMaterial.shading = 'unlit'\n"
                                  "Material.base_color_texture = 'sheet.png'\n";

} // namespace

class TextureInspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;

    void make(const QString& command) const
    {
        if (!m_editor->row("Material.base_color_texture")->isVisible())
            click(m_editor->control<QPushButton>("Textures"));
        choose(m_editor->control<QComboBox>("Material.base_color_texture"), command);
    }

    QColor middle() const
    {
        const QImage picture = m_editor->picture();
        return picture.pixelColor(picture.width() / 2 + 20, picture.height() / 2 - 20);
    }

    QImage bake() const
    {
        QTimer answer;
        connect(&answer, &QTimer::timeout, [this] {
            if (QDialog* dialog = m_editor->window.findChild<QFileDialog*>())
                dialog->accept();
        });
        answer.start(10);
        click(m_editor->row("bakeTexture"));
        return QImage(toQt(m_editor->project.path() / "textures/wall.png"));
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        QImage sheet(2, 1, QImage::Format_RGB32);
        sheet.setPixelColor(0, 0, Qt::red);
        sheet.setPixelColor(1, 0, Qt::blue);
        QVERIFY(sheet.save(toQt(m_editor->project.path() / "sheet.png")));
        QVERIFY(m_editor->open(wallScene));
        m_editor->clickInTree("Wall");
    }

    void cleanup() { m_editor.reset(); }

    void aProceduralTextureIsMadeEditedBakedAndSaved()
    {
        make("New Procedural Texture");
        QCOMPARE(m_editor->own("wall", imageKey), "\"textures/wall.texture\""s);
        QVERIFY(!m_editor->row("Texture.camera")->isVisible());
        enter(m_editor->number("Texture.width"), "32");
        enter(m_editor->number("uniforms.tiles"), "1");
        enter(m_editor->number("Texture.height"), "16");
        m_editor->workspace.undo();
        QCOMPARE(m_editor->number("Texture.height")->value(), 256.0);

        const QImage baked = bake();
        QCOMPARE(baked.size(), QSize(32, 256));
        QVERIFY(baked.pixelColor(16, 128).red() < 100 && baked.pixelColor(0, 0).red() > 200);
        QVERIFY(m_editor->workspace.isModified());
        m_editor->trigger("save");
        VERIFY_CONTAINS(m_editor->project.read("textures/wall.texture"), "width = 32\n\n[uniforms]\ntiles = 1");
        QCOMPARE(m_editor->console(), ""s);
    }

    void aFragmentStageTakesTheSurfacesPlace()
    {
        make("New Procedural Texture");
        choose(m_editor->control<QComboBox>("Texture.surface"), "None");
        choose(m_editor->control<QComboBox>("Texture.fragment"), "New Fragment Stage");
        enter(m_editor->number("uniforms.rings"), "1");
        const QImage baked = bake();
        QVERIFY(baked.pixelColor(128, 128).red() > 250 && baked.pixelColor(64, 128).red() < 5);
        QVERIFY(m_editor->workspace.diagnostics().all().empty());
    }

    void aCameraTextureBringsItsCameraInOneStep()
    {
        make("New Camera Texture");
        const Scene& scene = m_editor->workspace.scene();
        QCOMPARE(scene.size(), 2U);
        QCOMPARE(m_editor->own(scene.children({}).back(), {"Camera", "priority"}), "-1"s);
        VERIFY_CONTAINS(m_editor->project.read("textures/wall.texture"), "camera = \"Wall Camera\"");
        QVERIFY(m_editor->row("Texture.camera")->isVisible());
        QCOMPARE(m_editor->console(), ""s);

        m_editor->workspace.apply("Rename", {SetField{scene.children({}).back(), FieldKey::bare("name"), "Eye"}});
        VERIFY_CONTAINS(m_editor->workspace.document().unsavedFiles().at("textures/wall.texture"), "camera = \"Eye\"");
        m_editor->workspace.undo();
        m_editor->workspace.apply("Delete", {RemoveObject{scene.children({}).back()}});
        QTRY_VERIFY(m_editor->console().find("has no camera named 'Wall Camera'") != std::string::npos);
        m_editor->workspace.undo();
        QVERIFY(m_editor->workspace.diagnostics().all().empty());

        m_editor->workspace.undo();
        QCOMPARE(scene.size(), 1U);
        QCOMPARE(m_editor->own("wall", imageKey), "\"sheet.png\""s);
        QVERIFY(!m_editor->row("Texture.camera"));
        m_editor->picture();
        QCOMPARE(reported(m_editor->workspace.diagnostics()), ""s);
    }

    void aFlipBookStartsFromTheFieldsImage()
    {
        make("New Flip-Book");
        enter(m_editor->number("Texture.fps"), "0");
        enter(m_editor->number("Texture.columns"), "2");
        QCOMPARE(middle(), QColor(Qt::red));
        QCOMPARE(m_editor->console(), ""s);
    }
};

EDITOR_TEST_MAIN(TextureInspectorTest)

#include "TextureInspectorTest.moc"
