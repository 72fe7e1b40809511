#include "core/components/Light.h"
#include "core/files/FileIo.h"
#include "gui/editor/code/CodeHands.h"
#include "gui/editor/code/complete/LogicSuggestions.h"
#include "gui/editor/code/complete/WordSuggestions.h"
#include "render/glsl/SuppliedValues.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTextBlock>
#include <QTreeView>

#include <set>

#include <QToolTip>

#include <sys/resource.h>

using namespace kiln;
using namespace kiln::test;

class CodeDockTest : public QObject {
    Q_OBJECT

    TempFolder m_cache;
    std::unique_ptr<EditorDriver> m_editor;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_cache.path().c_str());
        installModules();
    }

    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        QVERIFY(m_editor->open(codeScene));
    }

    void cleanup() { m_editor.reset(); }

    void everyLanguageIsColoured()
    {
        for (const auto& [path, text] : {std::pair("a.py", "def f(): 1"),
                                         {"a.logic", "when Always() -> x"},
                                         {"a.surface", "float a = 1.0;"},
                                         {"a.frag", "float a = 1.0;"},
                                         {"a.qml", "Item { property int a: 3 }"}}) {
            const CodeFile& file = openCode(*m_editor, path, text);
            const auto colours = [&file] {
                std::set<QRgb> found;
                for (const QTextLayout::FormatRange& range : file.document()->firstBlock().layout()->formats())
                    found.insert(range.format.foreground().color().rgb());
                return found.size();
            };
            QTRY_VERIFY2(colours() >= 2, path);
        }
    }

    void typingIndentsAndSavingKeepsLineEndsAndLeavesTheScene()
    {
        CodeFile& file = openCode(*m_editor, "a.py", "# é\r\n");
        m_editor->workspace.select({"hero"});
        type("if 1:");
        press(Qt::Key_Return);
        type("2");
        press(Qt::Key_Slash, Qt::ControlModifier);
        press(Qt::Key_Delete);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(m_editor->project.read("a.py"), "# é\r\nif 1:\r\n    # 2");
        QVERIFY(!file.isModified() && !m_editor->workspace.isModified());
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(file.code(), "# é\nif 1:\n    2");
    }

    void findsAndReplacesTextAsItIs()
    {
        const CodeFile& file = openCode(*m_editor, "a.py", "a.b = A.B + axb + a.bc");
        press(Qt::Key_F, Qt::ControlModifier);
        type("a.b");
        QCOMPARE(m_editor->window.findChild<QLabel*>("matchCount")->text(), "1 of 3");
        click(m_editor->window.findChild<QAbstractButton*>("Word"));
        click(m_editor->window.findChild<QLineEdit*>("replacement"));
        type("\\1");
        click(m_editor->window.findChild<QAbstractButton*>("replaceAll"));
        QCOMPARE(file.code(), "\\1 = \\1 + axb + a.bc");
        press(Qt::Key_Escape);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(file.code(), "a.b = A.B + axb + a.bc");
    }

    void aChangeOnDiskIsTakenUpOrAskedAboutAndLosesNothing()
    {
        const CodeFile& file = openCode(*m_editor, "a.logic", "# 1");
        m_editor->project.write("a.logic", "# 22");
        QTRY_COMPARE(file.code(), "# 22");
        press(Qt::Key_End);
        type("3");
        m_editor->project.write("a.logic", "# theirs");
        const Answer answer("Reload");
        m_editor->trigger("save");
        VERIFY_CONTAINS(answer.question(), "a.logic has changed on disk");
        QCOMPARE(file.code(), "# theirs");
        file.document()->undo();
        QCOMPARE(file.code(), "# 223");

        const Answer stay("Cancel");
        QVERIFY(!m_editor->window.close());
        VERIFY_CONTAINS(stay.question(), "Save the changes to a.logic?");

        m_editor->project.write("old.py", "# caf\xe9");
        emit m_editor->workspace.codeRequested("old.py", 0);
        WAIT_FOR_TEXT(m_editor->console(), "saving it here would spoil it");
    }

    void pythonCompletesThroughJediWithoutRunningTheProject()
    {
        const std::string trap =
            "open(r'" + (m_editor->project.path() / "ran").string() + "', 'w')\ndef helper(): 'Helps.'\n";
        for (const char* name : {"gi.py", "json.py", "sitecustomize.py", "scripts/tools.py"})
            m_editor->project.write(name, trap);
        const CodeFile& file =
            openCode(*m_editor, "scripts/a.py", "import kiln, gi, tools\ndef f(c: kiln.Controller):\n    ");
        type("c.owner.Light.ran");
        WAIT_FOR_TEXT(suggested(file), "range | " + typeOf<Light>().find("range")->doc.substr(0, 10));
        press(Qt::Key_Tab);
        type(" = tools.");
        WAIT_FOR_TEXT(suggested(file), "helper | Helps.");
        press(Qt::Key_Tab);
        type("(gi.h "); // Left to itself, Jedi imports gi. The space closes the list, for which the check would wait.
        QVERIFY(file.code().endsWith("c.owner.Light.range = tools.helper(gi.h "));
        WAIT_FOR_TEXT(marked(file), "3: SyntaxError");
        QVERIFY(!exists(m_editor->project.path() / "ran"));
    }

    void logicAndShadersComplete_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("has");
        QTest::addColumn<QString>("lacks");
        const auto row = [](const char* path, const char* text, const char* has, const char* lacks) {
            QTest::newRow(text) << path << text << has << lacks;
        };
        row("a.logic", "when K", "Keyboard", "Motion");
        row("a.logic", "when Always() run P", "Python", "Property");
        row("a.logic", "actuator hop = Motion()\nwhen Always() ->\n h", "hop", "Keyboard");
        row("a.logic", "when Always() -> Motion(move: [0, 1, 0], t", "turn", "pulse");
        row("a.logic", "when Keyboard(key: \"S", "Space", "Hero");
        row("a.logic", "when Near(with: \"", "players", "Hero");
        row("a.logic", "when object(\"", "Hero", "players");
        row("a.logic", "when h", "health", "Motion");
        row("a.logic", "when self.Light.r", "range", "health");
        row("a.surface", "uniform float glow;\nvoid surface(inout Surface it) { it.a", "albedo", "glow");
        row("a.surface", "uniform float glow;\nvoid surface(inout Surface s) { g", "glow", "qt_Vertex");
        row("a.vert", "void main() { s", "smoothstep", "albedo");
        row("a.qml", "Text { text: game.o", "object", "Item");
    }

    void logicAndShadersComplete()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, text);
        QFETCH(const QString, has);
        QFETCH(const QString, lacks);
        Suggestions all = suggestWords(codeKindOf(path.toStdString()), text, text.size());
        if (path.endsWith(".logic"))
            logicSuggester(m_editor->workspace)(text, text.size(),
                                                [&all](Suggestions found) { all = std::move(found); });
        QCOMPARE(std::ranges::count(all, has, &Suggestion::text), 1);
        QCOMPARE(std::ranges::count(all, lacks, &Suggestion::text), 0);
    }

    void everyUniformOfKilnsIsDocumented()
    {
        const Suggestions all = suggestWords(CodeKind::Stage, {}, 0);
        for (const std::span<const SuppliedValue> values : {readyMadeUniforms(), suppliedInputs()}) {
            for (const SuppliedValue& value : values) {
                const QString declaration = QString::fromStdString(concat(value.type, ' ', value.name));
                QVERIFY2(std::ranges::count(all, declaration, &Suggestion::detail) == 1, qPrintable(declaration));
            }
        }
    }

    void aFailedSaveLeavesTheFileAndTheMark()
    {
        const CodeFile& file = openCode(*m_editor, "a.logic", "# 1");
        type("23456789");
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{4, limit.rlim_max};
        const Answer answer("OK");
        setrlimit(RLIMIT_FSIZE, &small);
        m_editor->trigger("save");
        setrlimit(RLIMIT_FSIZE, &limit);
        WAIT_FOR_TEXT(answer.question(), "a.logic: cannot be written");
        QVERIFY(file.isModified() && m_editor->project.read("a.logic") == "# 1");
    }

    void unsavedTextOutlastsACrash()
    {
        openCode(*m_editor, "a.logic", "# 1");
        type("23");
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
        QTRY_COMPARE(folder.entryList({"*.journal"}).size(), 1);
        const QString journal = folder.filePath(folder.entryList({"*.journal"}).front());
        QTRY_VERIFY(readBytes(journal.toStdString())->find("# 123") != std::string::npos);
        QFile::copy(journal, folder.filePath("dead.1.journal"));

        EditorDriver next;
        const Answer answer("Recover");
        next.window.start(m_editor->project.path());
        QTRY_VERIFY(currentCode(next));
        QVERIFY(currentCode(next)->isModified() && currentCode(next)->code() == "# 123");
    }

    void f1ExplainsTheWordAtTheCursor()
    {
        openCode(*m_editor, "a.logic", "when Keyboard");
        press(Qt::Key_Left);
        press(Qt::Key_F1);
        QTRY_VERIFY2(QToolTip::text().contains("Keyboard\n") && QToolTip::text().contains(" key"),
                     qPrintable(QToolTip::text()));
    }

    void aRuleIsWrittenWithSuggestions()
    {
        const CodeFile& file = openCode(*m_editor, "a.logic", "when ");
        type("Keyb");
        WAIT_FOR_TEXT(suggested(file), "Keyboard | ");
        press(Qt::Key_Return);
        WAIT_FOR_TEXT(suggested(file), "key ");
        press(Qt::Key_Tab);
        type("\"Spa");
        WAIT_FOR_TEXT(suggested(file), "Space");
        press(Qt::Key_Tab);
        type("\") -> Moton()");
        QCOMPARE(file.code(), "when Keyboard(key: \"Space\") -> Moton()");
        WAIT_FOR_TEXT(marked(file), "1: there is no actuator 'Moton'; did you mean 'Motion'?");
    }

    void compiledCodeIsMarkedWhenSaved()
    {
        for (const auto& [path, text] : {std::pair("a.cpp", "\nint a = b;\n"),
                                         {"A.java", "class A {\nint a = b; }\n"},
                                         {"a.surface", "\nvoid surface(inout Surface s) { b; }\n"},
                                         {"a.qml", "import QtQuick 2.0\nItme {}\n"}}) {
            const CodeFile& file = openCode(*m_editor, path, text);
            WAIT_FOR_TEXT(marked(file), "2: ");
        }
    }

    void aGamesExceptionLeadsFromTheConsoleToItsLineAndTheFixAppliesAtOnce()
    {
        m_editor->project.write("scripts/a.py", "def step(c):\n    pass\n    c.owner['health'] = 1 / 0\n");
        QVERIFY(m_editor->open(std::string(codeScene)
                               + "logic = 'when Always(pulse: true) run Python(function: \"a.step\")'\n"));
        m_editor->workspace.select({"hero"});
        m_editor->trigger("play");
        WAIT_FOR_TEXT(m_editor->console(), "ZeroDivisionError");
        auto* console = m_editor->window.findChild<QWidget*>("console")->findChild<QTreeView*>();
        emit console->activated(console->model()->index(console->model()->rowCount() - 1, 0));
        CodeFile* file = currentCode(*m_editor);
        QVERIFY(file && file->textCursor().blockNumber() == 2);
        VERIFY_CONTAINS(marked(*file), "3: ZeroDivisionError");

        file->moveCursor(QTextCursor::EndOfBlock);
        file->insertPlainText(".5");
        m_editor->trigger("save");
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->play.runningValues("hero")
                                     && *m_editor->play.runningValues("hero")->find(FieldKey::property("health"))
                                            == Value(2.0),
                                 codePatienceMs);
        QCOMPARE(marked(*file), "");
    }

    void myEditorGetsTheFileAsOneArgument()
    {
        const std::string note = m_editor->project.path() / "note";
        QSettings().setValue("externalEditor", QString::fromStdString("sh -c \"echo $0 > " + note + "\" %f:%l"));
        openCode(*m_editor, "a $(b) %l.py", "\n\n");
        press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(std::filesystem::exists(note) && m_editor->project.read("note").ends_with("/a $(b) %l.py:3\n"));
    }
};

EDITOR_TEST_MAIN(CodeDockTest)
#include "CodeDockTest.moc"
