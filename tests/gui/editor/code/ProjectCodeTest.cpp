#include "core/scene/History.h"
#include "gui/editor/code/CodeHands.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Manual.h"

#include <QDockWidget>
#include <QInputDialog>
#include <QPushButton>

using namespace kiln;
using namespace kiln::test;

class ProjectCodeTest : public QObject {
    Q_OBJECT

    TempFolder m_cache;
    std::unique_ptr<EditorDriver> m_editor;

    template <class T> T* part(const char* name) const { return m_editor->window.findChild<T*>(name); }
    std::string output() const { return part<QPlainTextEdit>("pythonOutput")->toPlainText().toStdString(); }

    void command(const QString& line) const
    {
        part<QDockWidget>("python")->raise();
        click(part<QWidget>("pythonInput"));
        type(line);
        press(Qt::Key_Return, Qt::ControlModifier);
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_cache.path().c_str());
        installModules();
    }
    void init() { m_editor = std::make_unique<EditorDriver>(); }
    void cleanup() { m_editor.reset(); }

    void aCommandIsOneUndoStepAndOneThatFailsOrHangsChangesNothing()
    {
        QVERIFY(m_editor->open(codeScene));
        const Workspace& workspace = m_editor->workspace;
        command("h = kiln.find('Hero'); h['health'] = 9; kiln.editor.selection = [kiln.editor.add('Hat', h)]; 6 * 7");
        WAIT_FOR_TEXT(output(), "\n42");
        QTRY_COMPARE(workspace.scene().size(), 2U);
        QCOMPARE(workspace.scene().find(workspace.selection().at(0))->label(), "Hat");
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace.scene().size() == 1 && !workspace.isModified());

        command("h['health'] += 1; print(h['health']); 1 / 0");
        WAIT_FOR_TEXT(output(), "\n4\nLine 1: ZeroDivisionError");
        command("h.end(); print('looping'); any(iter(int, 1))");
        WAIT_FOR_TEXT(output(), "\nlooping");
        click(part<QWidget>("stopPython"));
        command("import os; os.abort()");
        WAIT_FOR_TEXT(output(), "Python has ended");
        command("len(kiln.objects()) + 100");
        WAIT_FOR_TEXT(output(), "\n101");
        QVERIFY(!workspace.isModified());
    }

    void aNewScriptsFieldsShowAreSavedAndFollowItsFile()
    {
        QVERIFY(m_editor->open(codeScene));
        m_editor->clickInTree("Hero");
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
                dialog->setTextValue("wind mill");
                dialog->accept();
            }
        });
        answer.start(20);
        m_editor->trigger("newScript");
        QTRY_VERIFY(m_editor->number("WindMill.speed"));
        QCOMPARE(currentCode(*m_editor)->path(), "scripts/wind_mill.py");
        QVERIFY(showActive(m_editor->window));
        enter(m_editor->number("WindMill.speed"), "45");

        const QString text = currentCode(*m_editor)->code();
        m_editor->project.write("scripts/wind_mill.py", QString(text).replace("speed", "pace").toStdString());
        QTRY_VERIFY(m_editor->number("WindMill.pace") && m_editor->row("unusable WindMill.speed"));
        m_editor->project.write("scripts/wind_mill.py", text.toStdString() + '\n');
        QTRY_VERIFY(m_editor->number("WindMill.speed"));
        QVERIFY(m_editor->workspace.scene().find("hero")->valueOf({"WindMill", "speed"}) == Value(45.0));
        QCOMPARE(m_editor->console(), "");
        m_editor->trigger("save");
        VERIFY_CONTAINS(m_editor->project.read("main.scene"), "WindMill.speed = 45\n");
        m_editor->workspace.undo();
        QCOMPARE(m_editor->own("hero", {"WindMill", "speed"}), "none");
    }

    void aMissingModuleIsOfferedAndOpened()
    {
        QVERIFY(m_editor->open(
            std::string(codeScene)
            + "logic = '''\nsensor go = Always()\nwhen go run Java(function: \"Hero.walk\") -> Motion()\n'''\n"));
        m_editor->clickInTree("Hero");
        auto* link = m_editor->row("logic")->findChild<QPushButton*>("createModule");
        QCOMPARE(link->text(), "Create scripts/Hero.java");
        click(link);
        VERIFY_CONTAINS(currentCode(*m_editor)->code().toStdString(), "controller.sensor(\"go\").positive()");
        QVERIFY(exists(m_editor->project.path() / "build.xml"));
        QTRY_VERIFY(!m_editor->row("logic")->findChild<QPushButton*>("createModule"));
    }

    void aPatchsParametersAreInTheInspector()
    {
        m_editor->project.write("beep.pd", manualExample("pure-data.md", "#N canvas 0 0 450 300 12;"));
        QVERIFY(m_editor->open(std::string(codeScene) + "Sound.file = 'beep.pd'\n"));
        m_editor->clickInTree("Hero");
        enter(m_editor->number("properties.hertz"), "880");
        QCOMPARE(m_editor->own("hero", FieldKey::property("hertz")), "880.0");
    }

    void openingRunsNothingUntilTheProjectIsTrusted()
    {
        const std::string ran = m_editor->project.path() / "ran";
        m_editor->project.write("scripts/a.py", "import kiln\nopen('" + ran
                                                    + "', 'w')\nclass Trap(kiln.Script):\n    n = 1\ndef f(): pass\n");
        m_editor->project.write("plugins/fuel.cpp",
                                manualExample("plugins.md", "// plugins/fuel.cpp")
                                    + manualExample("plugins.md", "KILN_PLUGIN(plugin) {}").substr(23)
                                    + "#include <fstream>\nstd::ofstream mark(\"" + ran + "\");\n");
        QVERIFY(
            m_editor->open(std::string(codeScene)
                           + "Trap.n = 2\nFuel.litres = 7\nlogic = 'when Always() run Python(function: \"a.f\")'\n"));
        m_editor->clickInTree("Hero");
        emit m_editor->workspace.codeRequested("scripts/a.py", 1);
        command("1 + 1");
        WAIT_FOR_TEXT(output(), "\n2");
        QVERIFY(m_editor->number("Trap.n") && m_editor->row("unusable Fuel.litres"));
        VERIFY_CONTAINS(m_editor->console(), "what this plugin adds is unknown until it has run");
        QVERIFY(!std::filesystem::exists(ran));

        click(part<QWidget>("trustProject"));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->number("Fuel.litres") && part<QDockWidget>("plugin Ground"), codePatienceMs);
        QVERIFY(std::filesystem::exists(ran) && !m_editor->workspace.isModified());
        QCOMPARE(m_editor->own("hero", {"Fuel", "litres"}), "7.0");
        QCOMPARE(m_editor->console(), "");

        QWidget* button = part<QDockWidget>("plugin Ground")->widget();
        QTRY_VERIFY(button->isVisible() && button->isEnabled());
        click(button);
        QCOMPARE(m_editor->own("hero", {"Transform", "position"}), "[1, 2, 0]");
        QCOMPARE(m_editor->workspace.history().undoLabel(), "Drop to the Ground");
        m_editor->workspace.select({});
        QTRY_VERIFY(!button->isEnabled());
        m_editor->trigger("trust");
        QVERIFY(!part<QDockWidget>("plugin Ground"));
    }

    void aCrashInAModuleIsNamedAndLeavesTheEditor()
    {
        m_editor->project.write(
            "a.cpp", "#include <kiln/module.hpp>\nKILN_CONTROLLER(f)(kiln::module::Controller&) { std::abort(); }\n");
        QVERIFY(m_editor->open(std::string(codeScene) + "logic = 'when Always() run Cpp(function: \"a.f\")'\n"));
        m_editor->trigger("play");
        WAIT_FOR_TEXT(m_editor->console(), "the game crashed in a.f");
        QVERIFY(m_editor->waitFor(GameProcess::State::Stopped));
    }
};

EDITOR_TEST_MAIN(ProjectCodeTest)
#include "ProjectCodeTest.moc"
