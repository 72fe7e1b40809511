#include "core/scene/Document.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/content/ObjectPreset.h"
#include "gui/editor/interface/ElementHandles.h"
#include "support/Check.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>

using namespace kiln;
using namespace kiln::test;

namespace {

struct Layout : EditorDriver {
    /// With a project of the usual size.
    bool start(std::string_view scene)
    {
        const bool opened = open(scene);
        project.write("project.kiln", "format = 1\n");
        return opened;
    }

    InterfacePreview* preview() const { return window.findChild<InterfacePreview*>(); }

    /// Once it has been drawn.
    QRectF areaOf(ObjectId id) const
    {
        preview()->grabFramebuffer();
        const auto found = std::ranges::find(preview()->spots(), id, &InterfacePreview::Spot::object);
        return found == preview()->spots().end() ? QRectF() : found->rect;
    }

    /// In the game's pixels.
    void drag(QPointF from, QPointF to) const
    {
        auto* handles = window.findChild<ElementHandles*>();
        const auto send = [&](QEvent::Type type, QPointF point, Qt::MouseButton button, Qt::MouseButtons held) {
            QMouseEvent event(type, preview()->fromView().map(point), button, held, {});
            QApplication::sendEvent(handles, &event);
        };
        send(QEvent::MouseButtonPress, from, Qt::LeftButton, Qt::LeftButton);
        send(QEvent::MouseMove, (from + to) / 2, Qt::NoButton, Qt::LeftButton);
        send(QEvent::MouseMove, to, Qt::NoButton, Qt::LeftButton);
        send(QEvent::MouseButtonRelease, to, Qt::LeftButton, {});
    }

    QColor colorAt(QPointF point) const
    {
        return preview()->grabFramebuffer().pixelColor(preview()->fromView().map(point).toPoint());
    }
};

constexpr const char* heroScene =
    "[objects.eye]\nCamera = {}\n[objects.hero]\nname = 'Hero'\nlogic = 'property hp = 42'\n";

} // namespace

class InterfaceViewTest : public QObject {
    Q_OBJECT

private slots:
    void anElementIsAddedAnchoredByDraggingAndBound()
    {
        Layout editor;
        QVERIFY(editor.start(heroScene));
        editor.trigger("add Bar");
        QTRY_VERIFY(editor.preview() && editor.preview()->isVisible());
        const ObjectId bar = editor.workspace.selection().front();
        const QRectF start = editor.areaOf(bar);
        QCOMPARE(start.bottomLeft(), QPointF(16, 720 - 16));

        editor.drag(start.center(), QPointF(1280 - 18 - start.width() / 2, 14 + start.height() / 2));
        QCOMPARE(editor.own(bar, {"Bar", "anchor"}), Value("top_right").toml());
        QCOMPARE(editor.areaOf(bar).topRight(), QPointF(1280 - 16, 16));
        editor.window.findChild<QComboBox*>("previewSize")->setEditText("500x400");
        QCOMPARE(editor.areaOf(bar).topRight(), QPointF(500 - 16, 16));
        const QPointF corner = editor.areaOf(bar).bottomRight();
        editor.drag(corner, corner + QPointF(-100, 20));
        QCOMPARE(editor.areaOf(bar), QRectF(284, 16, 100, 40));
        editor.trigger("undo");
        editor.trigger("undo");
        QCOMPARE(editor.own(bar, {"Bar", "anchor"}), Value("bottom_left").toml());

        for (const auto& [key, name] : {std::pair("Bar.object", "Hero"), {"Bar.property", "hp"}}) {
            auto* box = editor.control<QComboBox>(key);
            box->showPopup();
            box->hidePopup();
            QVERIFY(box->findText(name) >= 0);
            box->setCurrentIndex(box->findText(name));
            emit box->activated(box->currentIndex());
        }
        const QRectF area = editor.areaOf(bar);
        QVERIFY(editor.colorAt(area.center() - QPointF(0.1 * area.width(), 0)).red() > 200);
        QVERIFY(editor.colorAt(area.center()).red() < 100);
        QCOMPARE(editor.console(), "");
    }

    void newElementsDoNotCoverEachOther()
    {
        Layout editor;
        QVERIFY(editor.start(heroScene));
        std::vector<QRectF> areas;
        for (const char* command : {"add Label", "add Bar", "add Button", "add Image"}) {
            for (int copy = 0; copy < 3; ++copy) {
                editor.trigger(command);
                QTRY_VERIFY(editor.preview() && editor.preview()->isVisible());
                const QRectF area = editor.areaOf(editor.workspace.selection().front());
                QVERIFY2(QRectF(0, 0, 1280, 720).contains(area), command);
                QVERIFY2(std::ranges::none_of(areas, [&](const QRectF& each) { return each.intersects(area); }),
                         command);
                areas.push_back(area);
            }
        }
    }

    void aTitleMenuHasTheProjectsTitle()
    {
        Layout editor;
        QVERIFY(editor.start(heroScene));
        editor.project.write("project.kiln", "format = 1\ntitle = 'Moles'\n");
        const auto titleOf = [&](const char* preset) {
            const AddObjects added = ObjectPreset::named(preset).instantiate(editor.workspace.document(), {});
            return added.objects.front().valueOf({"Menu", "title"})->get<std::string>();
        };
        QCOMPARE(titleOf("Title Menu"), "Moles");
        QCOMPARE(titleOf("Pause Menu"), "Paused");
    }

    void textIsInTheSystemsFontAsInTheGame()
    {
        Layout editor;
        QVERIFY(editor.start(concat(heroScene, "Label.text = 'The quick brown fox jumps over the lazy dog'\n")));
        editor.trigger("interface");
        QTRY_VERIFY(editor.preview() && editor.preview()->isValid());
        QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
        font.setPixelSize(24);
        font.setBold(true);
        const qreal width = QFontMetricsF(font).horizontalAdvance("The quick brown fox jumps over the lazy dog");
        QVERIFY(std::abs(editor.areaOf("hero").width() - width) < 0.02 * width);
    }

    void aDragKeepsTheKeysAndIsTakenBackWithTheKeyboard()
    {
        Layout editor;
        QVERIFY(editor.start(heroScene));
        editor.trigger("add Bar");
        QTRY_VERIFY(editor.preview() && editor.preview()->isVisible());
        const ObjectId bar = editor.workspace.selection().front();
        const std::string before = editor.own(bar, {"Bar", "offset"});
        const QPointF middle = editor.areaOf(bar).center();

        auto* handles = editor.window.findChild<ElementHandles*>();
        Drag drag(handles, editor.preview()->fromView().map(middle).toPoint());
        drag.by(30, -30);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QVERIFY(editor.workspace.scene().find(bar));
        QVERIFY(editor.own(bar, {"Bar", "offset"}) != before);
        handles->clearFocus();
        QCOMPARE(editor.own(bar, {"Bar", "offset"}), before);
    }

    void aMenuIsOpenWhileItIsSelectedAndTakesNewButtons()
    {
        Layout editor;
        QVERIFY(editor.start(heroScene));
        editor.trigger("add Pause Menu");
        const ObjectId menu = editor.workspace.selection().front();
        editor.trigger("add Button");
        const ObjectId button = editor.workspace.selection().front();
        QTRY_VERIFY(editor.preview() && editor.preview()->isVisible());
        QTRY_VERIFY(editor.areaOf(menu).contains(editor.areaOf(button)));
        editor.workspace.select({"hero"});
        QVERIFY(editor.areaOf(menu).isNull());
    }

    void theProjectsQmlRunsOnlyWhenAskedAndCannotHangTheEditor()
    {
        Layout editor;
        editor.project.write("hud.qml", "import QtQuick 2.15\nRectangle { color: 'lime' }\n");
        QVERIFY(editor.start(concat(heroScene, "Hud.source = 'hud.qml'\n")));
        editor.trigger("interface");
        QTRY_VERIFY(editor.preview() && editor.preview()->isValid());
        QVERIFY(editor.colorAt({100, 100}) != QColor("lime"));
        editor.window.findChild<QCheckBox*>("runsProject")->click();
        QTRY_COMPARE(editor.colorAt({100, 100}), QColor("lime"));

        editor.project.write("hud.qml", "import QtQuick 2.15\nItem { Component.onCompleted: { for (;;) {} } }\n");
        QTRY_VERIFY_WITH_TIMEOUT(editor.console().find("hud.qml") != std::string::npos, 60'000);
        QCOMPARE(editor.colorAt({100, 100}), QColor("lime"));
    }
};

EDITOR_TEST_MAIN(InterfaceViewTest)
#include "InterfaceViewTest.moc"
