#include "core/scene/Document.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/shaders/ProgramTextWindow.h"
#include "gui/editor/shaders/ShadersPanel.h"
#include "support/Check.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeView>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr const char* sceneText = R"(
[objects.wall]
Transform.scale = [3, 3, 3]
Mesh.material = "paint.material"
[objects.brick]
Mesh.material = "paint.material"
[objects.plain]
Mesh.primitive = "sphere"
[objects.eye]
Transform.position = [0, 0, 9]
Camera = {}
)";

std::string paint(const std::string& color)
{
    return "void main()\n{\n    gl_FragColor = vec4(" + color + ", 1);\n}\n";
}

/// An editor on a scene with a shader of its own, with the Shaders dock in front.
struct ShaderEditor : EditorDriver {
    [[nodiscard]] bool start()
    {
        project.write("paint.material", "fragment = 'paint.frag'");
        project.write("paint.frag", paint("1, 0, 0"));
        if (!open(sceneText))
            return false;
        window.findChild<QDockWidget*>("shaders")->raise();
        return true;
    }

    ShadersPanel* panel() const { return window.findChild<ShadersPanel*>(); }
    QTreeView* list() const { return panel()->findChild<QTreeView*>(); }

    /// The summary, and then each row's name, users and state.
    QString shown() const
    {
        QString text = panel()->findChild<QLabel*>()->text() + '\n';
        const QAbstractItemModel& model = *list()->model();
        for (int row = 0; row < model.rowCount(); ++row) {
            for (const int column : {0, 1, 3})
                text += model.index(row, column).data().toString() + (column == 3 ? '\n' : '|');
        }
        return text;
    }

    void choosePaint() const
    {
        panel()->findChild<QLineEdit*>()->setText("PAINT");
        click(list()->viewport(), list()->visualRect(list()->model()->index(0, 0)).center());
    }

    bool shows(Qt::GlobalColor color) const
    {
        const QImage image = picture();
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixelColor(x, image.height() / 2) == color)
                return true;
        }
        return false;
    }
};

} // namespace

class ShadersTest : public QObject {
    Q_OBJECT

private slots:
    void theDockListsSelectsPinsAndShows_data()
    {
        QTest::addColumn<bool>("playing");
        QTest::newRow("the editor's") << false;
        QTest::newRow("the game's") << true;
    }

    void theDockListsSelectsPinsAndShows()
    {
        QFETCH(bool, playing);
        ShaderEditor editor;
        QVERIFY(editor.start());
        if (playing) {
            editor.play.play();
            QVERIFY(editor.waitFor(GameProcess::State::Running));
        }
        QTRY_VERIFY_WITH_TIMEOUT(editor.shown().startsWith(playing ? "Running game: 2 programs" : "Editor: ")
                                     && editor.shown().contains("paint.frag|2|"),
                                 patienceMs);
        VERIFY_CONTAINS(editor.shown().toStdString(), "standard|1|");

        editor.choosePaint();
        QCOMPARE(editor.list()->model()->rowCount(), 1);
        editor.trigger("select-users");
        QTRY_COMPARE_WITH_TIMEOUT(editor.workspace.selection(), (std::vector<ObjectId>{"wall", "brick"}), patienceMs);
        editor.trigger("pin-program");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shown().contains(", pinned"), patienceMs);

        editor.trigger("open-shader");
        QCOMPARE(editor.window.findChild<CodePanel*>()->current()->path(), "paint.frag");

        editor.trigger("view-glsl");
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.findChild<ProgramTextWindow*>(), patienceMs);
        QString texts;
        for (const auto* page : editor.window.findChild<ProgramTextWindow*>()->findChildren<QPlainTextEdit*>())
            texts += page->toPlainText();
        QVERIFY(texts.contains("gl_Position") && texts.contains("vec4(1, 0, 0, 1)"));

        editor.play.game().stop();
        QTRY_VERIFY_WITH_TIMEOUT(editor.shown().startsWith("Editor: ") && editor.shown().contains("paint"), patienceMs);
        QCOMPARE(editor.shown().contains("pinned"), !playing);
    }

    void enterOnARowThatIsNotSelectedShowsNothing()
    {
        ShaderEditor editor;
        QVERIFY(editor.start());
        QTRY_VERIFY_WITH_TIMEOUT(editor.shown().contains("paint.frag|2|"), patienceMs);
        editor.choosePaint();
        editor.list()->clearSelection();
        QTest::keyClick(editor.list(), Qt::Key_Return);
        QVERIFY(!editor.window.findChild<ProgramTextWindow*>());
    }

    void aSaveFromOutsideShowsAndAFixedErrorLeavesTheConsole_data() { theDockListsSelectsPinsAndShows_data(); }

    void aSaveFromOutsideShowsAndAFixedErrorLeavesTheConsole()
    {
        QFETCH(bool, playing);
        ShaderEditor editor;
        QVERIFY(editor.start());
        if (playing) {
            editor.play.play();
            QVERIFY(editor.waitFor(GameProcess::State::Running));
        }
        editor.workspace.reportFailure({{"other.frag", 1}, "this stays"});
        for (const auto& [color, text] : {std::pair(Qt::green, "0, 1, 0"), std::pair(Qt::blue, "0, 0, 1")}) {
            editor.project.write("paint.frag", paint("oops"));
            QTRY_VERIFY_WITH_TIMEOUT(editor.shown().contains("|Failed in frag: "), patienceMs);
            QTRY_VERIFY_WITH_TIMEOUT(editor.console().find("paint.frag:3: ") != std::string::npos, patienceMs);

            editor.project.write("paint.frag", paint(text));
            QTRY_VERIFY_WITH_TIMEOUT(editor.shows(color), patienceMs);
            QTRY_VERIFY_WITH_TIMEOUT(!editor.shown().contains("Failed"), patienceMs);
            QTRY_COMPARE_WITH_TIMEOUT(editor.console(), "other.frag:1: this stays\n", patienceMs);
        }
    }

    void aFileThatWasPlayedUnsavedIsNotMaskedOnceSaved()
    {
        ShaderEditor editor;
        QVERIFY(editor.start());
        QVERIFY(editor.workspace.apply("Edit", {SetFileText{"paint.frag", paint("0, 1, 0")}}));
        editor.play.play();
        QVERIFY(editor.waitFor(GameProcess::State::Running));
        VERIFY_OK(editor.workspace.save());

        editor.project.write("paint.frag", paint("oops"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.shown().startsWith("Running game") && editor.shown().contains("Failed"),
                                 patienceMs);
    }
};

EDITOR_TEST_MAIN(ShadersTest)
#include "ShadersTest.moc"
