#include "core/files/FileIo.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/settings/ProjectSettingsDialog.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string projectText = "format = 1\n"
                                "title = \"Old\" # For now.\n"
                                "start_scene = \"main.scene\"\n"
                                "\n"
                                "[input]\n"
                                "# Only on the ground.\n"
                                "dash = [\"X\"]\n"
                                "swim = [\"Spcae\"]\n"
                                "\n"
                                "[my_tool]\n"
                                "level = 3\n";

std::string replaced(std::string text, const std::string& from, const std::string& to)
{
    return text.replace(text.find(from), from.size(), to);
}

/// The editor with the dialog open. Without `text`, the scene has no project.
struct Settings : EditorDriver {
    explicit Settings(const std::optional<std::string>& text = projectText)
    {
        QVERIFY(open("format = 1\n"));
        if (text)
            project.write("project.kiln", *text);
        else
            std::filesystem::remove(project.path() / "project.kiln");
        trigger("project-settings");
        dialog = window.findChild<ProjectSettingsDialog*>();
        QVERIFY(dialog && showActive(*dialog));
    }

    /// The first T that shows in a row, or the one so named.
    template <class T> T* part(const QString& key, const QString& name = {}) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        return dialog->findChild<QWidget*>(key)->findChild<T*>(name);
    }

    /// Takes an entry from the menu that binds a control to an action.
    void choose(const QString& key, const QString& entry) const
    {
        auto* menu = part<QToolButton>(key, "add")->menu();
        menu->popup({});
        menu->close();
        for (QAction* action : menu->findChildren<QAction*>()) {
            if (action->text() == entry)
                action->trigger();
        }
    }

    std::string save() const
    {
        click(dialog->findChild<QPushButton*>("save"));
        return *readText(project.path() / "project.kiln");
    }

    QPointer<ProjectSettingsDialog> dialog;
};

} // namespace

class ProjectSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void savingKeepsCommentsAndWhatIsUnknown()
    {
        const Settings s;
        enter(s.part<QLineEdit>("title"), "New");
        enter(s.part<NumberField>("window.width"), "640");
        QCOMPARE(s.save(), replaced(projectText, "Old", "New") + "\n[window]\nwidth = 640\n");
    }

    void actionsAreAddedRenamedBoundAndRemoved()
    {
        const Settings s;
        enter(s.dialog->findChild<QLineEdit*>("newAction"), "jump"); // Taken.
        enter(s.dialog->findChild<QLineEdit*>("newAction"), "zoom");
        s.choose("input.zoom", "WheelUp");
        s.choose("input.zoom", "&Press a Key…");
        QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, {}, 23, 0, 0);
        QCoreApplication::sendEvent(QApplication::activePopupWidget(), &tab);
        enter(s.part<QLineEdit>("input.dash"), "run"); // Taken.
        enter(s.part<QLineEdit>("input.dash"), "roll");
        click(s.part<QToolButton>("input.jump", "close"));
        click(s.part<QToolButton>("input.swim", "delete"));
        const std::string wanted = replaced(projectText, "[input]\n", "[input]\njump = [\"PadA\"]\n");
        QCOMPARE(s.save(),
                 replaced(replaced(wanted, "dash", "roll"), "swim = [\"Spcae\"]", "zoom = [\"WheelUp\", \"Tab\"]"));
    }

    void undoTakesBackStepsAndWholeDrags()
    {
        const Settings s;
        auto* width = s.part<NumberField>("window.width");
        Drag(width).by(20).by(20);
        const double dragged = width->value();
        QVERIFY(dragged > 1280);
        Drag(width).by(20).by(20);
        enter(s.part<QLineEdit>("input.dash"), "roll");
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(width->value(), dragged);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(width->value(), 1280.0);
        press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(!s.workspace.isModified());
        QCOMPARE(s.save(), projectText + "\n[window]\nwidth = " + std::to_string(std::lround(dragged)) + '\n');
    }

    void noChangeIsLostWithoutAQuestion()
    {
        Settings s;
        enter(s.part<QLineEdit>("title"), "New");
        s.project.write("project.kiln", "format = 1\n");
        const Answer keep("Cancel");
        QCOMPARE(s.save(), "format = 1\n");
        VERIFY_CONTAINS(keep.question(), "has changed on disk");

        const Answer discard("Discard");
        s.dialog->close();
        VERIFY_CONTAINS(discard.question(), "Save the changes");
        QTRY_VERIFY(!s.dialog);
    }

    void aLoneSceneGetsAProject()
    {
        const Settings s(std::nullopt);
        QCOMPARE(s.save(), "format = 1\nstart_scene = \"main.scene\"\n");
    }
};

EDITOR_TEST_MAIN(ProjectSettingsTest)
#include "ProjectSettingsTest.moc"
