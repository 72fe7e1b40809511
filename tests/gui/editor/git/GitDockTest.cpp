#include "core/scene/History.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/git/dock/GitPanel.h"
#include "support/Check.h"
#include "tools/git/GitRig.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTcpServer>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QToolTip>
#include <QTreeWidget>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

const GitHome home;
const FieldKey position{"Transform", "position"};

/// Types into the fields of the next form that opens, and presses Return.
class FormAnswer {
public:
    explicit FormAnswer(const QStringList& texts)
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this, texts] {
            QWidget* form = QApplication::activeModalWidget();
            if (!form || form->objectName() != "formDialog")
                return;
            m_timer.stop();
            const QList<QLineEdit*> fields = form->findChildren<QLineEdit*>();
            for (int i = 0; i < texts.size(); ++i) {
                fields.at(i)->selectAll();
                QTest::keyClicks(fields.at(i), texts[i]);
            }
            QTest::keyClick(fields.back(), Qt::Key_Return);
        });
        m_timer.start(10);
    }

private:
    QTimer m_timer;
};

} // namespace

class GitDockTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;

    std::filesystem::path folder() const { return m_editor->project.path(); }
    std::string git(const QStringList& arguments) const { return runGit(folder(), arguments); }
    QDockWidget* dock() const { return m_editor->window.findChild<QDockWidget*>("git"); }

    /// The one that is showing.
    template <class T = QWidget> T* part(const char* name) const
    {
        const QList<T*> all = dock()->findChildren<T*>(name);
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    bool openCommitted()
    {
        initGit(folder());
        m_editor->project.write("notes.txt", "one\n");
        if (!m_editor->open(coinScene()))
            return false;
        commitAll(folder(), "First");
        return true;
    }

    bool showDock() const
    {
        dock()->toggleViewAction()->trigger();
        return QTest::qWaitFor([this] { return part("gitBranch") || part("gitStart"); }, patienceMs);
    }

    void pressButton(const char* name) const
    {
        QTRY_VERIFY2_WITH_TIMEOUT(part(name) && part(name)->isEnabled(), name, patienceMs);
        letEventsPass(); // For its layout.
        click(part(name));
    }

    void chooseBranchCommand(const QString& text, bool merges = false) const
    {
        QTRY_VERIFY(part("gitBranch")->isEnabled());
        QMenu* menu = part<QToolButton>("gitBranch")->menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = (merges ? menu->findChild<QMenu*>() : menu)->actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(found != actions.end(), qPrintable(text));
        (*found)->trigger();
    }

    /// "main.scene (new) [Coin moved] "
    std::string listed() const
    {
        QString text;
        if (auto* list = part<QTreeWidget>("changeList")) {
            for (QTreeWidgetItemIterator row(list); *row; ++row) {
                text += (*row)->parent() ? '[' + (*row)->text(0) + "] " : (*row)->text(0) + ' ';
                if (!(*row)->parent() && !(*row)->text(1).isEmpty())
                    text += '(' + (*row)->text(1) + ") ";
            }
        }
        return text.trimmed().toStdString();
    }

    void clickRow(const QString& text, bool onCheckBox = false) const
    {
        QTRY_VERIFY(part("changeList"));
        auto* list = part<QTreeWidget>("changeList");
        QTRY_VERIFY2(!list->findItems(text, Qt::MatchRecursive).empty(), listed().c_str());
        QTreeWidgetItem* row = list->findItems(text, Qt::MatchRecursive).front();
        list->scrollToItem(row);
        const QRect place = list->visualItemRect(row);
        click(list->viewport(), QPoint(place.left() + (onCheckBox ? 10 : 70), place.center().y()));
    }

    std::string textOf(const char* name) const
    {
        const QWidget* widget = part(name);
        const char* property = qobject_cast<const QPlainTextEdit*>(widget) ? "plainText" : "text";
        return widget ? widget->property(property).toString().toStdString() : "";
    }

    void commitWith(const QString& message) const
    {
        QTRY_VERIFY(part("commitMessage"));
        part<QPlainTextEdit>("commitMessage")->setPlainText(message);
        pressButton("gitCommit");
    }

    void moveCoin(float x) const
    {
        m_editor->workspace.apply("Move", {SetField{"coin", position, glm::vec3(x, 2, 1)}});
    }

    /// The tooltip of the mark on a top row of the scene tree.
    QString markOf(int row) const
    {
        QTreeView* tree = m_editor->tree();
        const QRect place = tree->visualRect(tree->model()->index(row, 0));
        QToolTip::showText({1, 1}, "none", tree);
        const QPoint point(place.right() - 50, place.center().y());
        QHelpEvent event(QEvent::ToolTip, point, tree->viewport()->mapToGlobal(point));
        QApplication::sendEvent(tree->viewport(), &event);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }

private slots:
    void init() { m_editor = std::make_unique<EditorDriver>(); }
    void cleanup() { m_editor.reset(); }

    void aRepositoryIsStartedAndTheChosenFilesAreCommitted()
    {
        m_editor->project.write("notes.txt", "<b>one</b>\n");
        QVERIFY(m_editor->open(coinScene()) && showDock());
        pressButton("gitStart");
        clickRow("notes.txt");
        QTRY_COMPARE(textOf("changeDetails"), "@@ -0,0 +1 @@\n+<b>one</b>\n"s);
        VERIFY_CONTAINS(git({"config", "merge.kiln.driver"}), "kiln' merge %O %A %B %P");
        clickRow("notes.txt", true);
        QCOMPARE(textOf("gitCommit"), "Commit 4 Files"s);

        moveCoin(3);
        const FormAnswer identity({"Author", "author@example.invalid"});
        commitWith("First");
        QTRY_COMPARE(listed(), "notes.txt (new)"s);
        QCOMPARE(git({"log", "--format=%an %s"}), "Author First"s);
        QCOMPARE(git({"show", "HEAD:main.scene"}) + '\n', coinScene(3));
        QCOMPARE(textOf("commitMessage"), ""s);
    }

    void theTreeMarksChangesWhileTheDockIsClosed()
    {
        QVERIFY(openCommitted());
        moveCoin(3);
        QTRY_VERIFY2(markOf(0).startsWith("Since the last commit: Coin moved"), qPrintable(markOf(0)));
        QVERIFY(!markOf(1).contains("Since"));
        m_editor->workspace.undo();
        m_editor->workspace.apply("Add", {newObject(m_editor->workspace.scene(), "<i>Key", {})});
        QTRY_COMPARE(markOf(2), QString("Since the last commit: <i>Key was added"));
        QVERIFY(!markOf(0).contains("Since"));
        QVERIFY(!m_editor->window.findChild<GitPanel*>());

        QVERIFY(showDock());
        commitWith("Key");
        QTRY_VERIFY(!markOf(2).contains("Since"));
    }

    void anObjectIsRestoredAsOneStep()
    {
        QVERIFY(openCommitted() && showDock());
        Workspace& workspace = m_editor->workspace;
        workspace.apply("Delete", {RemoveObject{"coin"}, SetField{"door", position, glm::vec3(1, 0, 0)}});
        QTRY_COMPARE(listed(), "main.scene (with unsaved edits) [Door moved] [Coin was removed]"s);
        clickRow("Door moved");
        VERIFY_CONTAINS(textOf("changeDetails"), "→ [1, 0, 0]");
        clickRow("Coin was removed");
        pressButton("restoreObject");
        QTRY_COMPARE(listed(), "main.scene (with unsaved edits) [Door moved]"s);
        QCOMPARE(workspace.scene().children({}).front(), ObjectId("coin"));
        workspace.undo();
        QVERIFY(!workspace.scene().find("coin"));

        commitWith("No coin");
        QTRY_COMPARE(listed(), ""s);
        pressButton("showHistory");
        QTRY_COMPARE(listed(), "main.scene [Door moved] [Coin was removed]"s);
        QCOMPARE(part<QTreeWidget>("commitList")->topLevelItemCount(), 2);
        clickRow("Coin was removed");
        pressButton("restoreBefore");
        QTRY_VERIFY(workspace.scene().find("coin"));
        QCOMPARE(workspace.history().undoLabel(), "Restore Coin"s);
    }

    void aFileIsRestoredOnlyAfterAsking()
    {
        QVERIFY(openCommitted());
        moveCoin(3);
        QVERIFY(showDock());
        clickRow("main.scene");
        const Answer no("Cancel");
        pressButton("restoreFile");
        QTRY_VERIFY(!no.question().empty());
        QCOMPARE(m_editor->own("coin", position), "[3, 2, 1]"s);
        const Answer yes("Restore", "Save");
        pressButton("restoreFile");
        QTRY_COMPARE(m_editor->own("coin", position), "[0, 2, 1]"s);
        QCOMPARE(m_editor->project.read(".git/kiln-replaced/main.scene"), coinScene(3));
    }

    void switchingKeepsUnsavedWorkAndReloadsEveryTab()
    {
        m_editor->project.write("cave.scene", coinScene());
        QVERIFY(openCommitted() && showDock());
        const FormAnswer name({"sky"});
        chooseBranchCommand("&New Branch…");
        QTRY_COMPARE(textOf("gitBranch"), "sky"s);
        for (const char* file : {"cave.scene", "sky.scene"})
            m_editor->project.write(file, coinScene(7));
        commitAll(folder(), "Sky");
        Workspace& workspace = m_editor->workspace;
        for (const char* file : {"sky.scene", "cave.scene"})
            QVERIFY(m_editor->window.files().open(folder() / file));

        moveCoin(8);
        const Answer refused("Save", "OK");
        chooseBranchCommand("main");
        QTRY_VERIFY(refused.question().find("uncommitted changes to cave.scene") != std::string::npos);
        QCOMPARE(m_editor->project.read("cave.scene"), coinScene(8));

        commitAll(folder(), "Cave");
        m_editor->window.files().showTab(0);
        emit workspace.codeRequested("notes.txt", 0);
        m_editor->window.findChild<CodePanel*>()->current()->insertPlainText("typed ");
        dock()->raise();
        QTRY_COMPARE(listed(), "notes.txt (unsaved edits not shown)"s);
        const Answer save("Save");
        chooseBranchCommand("main");
        QTRY_COMPARE(textOf("gitBranch"), "main"s);
        QCOMPARE(m_editor->project.read("notes.txt"), "typed one\n"s);
        QCOMPARE(workspace.tabs().size(), 2U);
        QCOMPARE(workspace.scene().file, "main.scene"s);
        workspace.showTab(1);
        QCOMPARE(m_editor->own("coin", position), "[0, 2, 1]"s);
    }

    void aPullWithConflictsIsFinishedAndPushed()
    {
        const TempFolder served;
        runGit(served.path(), {"init", "--bare", "-b", "main", "team.git"});
        const GitServer server(served.path());
        QVERIFY(openCommitted() && showDock());
        const FormAnswer address({toQt(server.url())});
        pressButton("gitRemote");
        QTRY_COMPARE_WITH_TIMEOUT(textOf("gitStanding"), "Not pushed yet"s, patienceMs);
        git({"config", "credential.helper", toQt(concat("store --file=", served.path().string(), "/store"))});
        const FormAnswer login({"member", "open sesame"});
        pressButton("gitPush");
        QTRY_COMPARE_WITH_TIMEOUT(textOf("gitStanding"), "Up to date"s, patienceMs);

        const TempFolder theirs;
        cloneInto(theirs.path(), served.path() / "team.git");
        theirs.write("main.scene", coinScene(4, 9));
        theirs.write("notes.txt", "theirs\n");
        commitAll(theirs.path(), "Theirs");
        runGit(theirs.path(), {"push"});
        moveCoin(3);
        QVERIFY(m_editor->window.files().saver().save());
        m_editor->project.write("notes.txt", "mine\n");
        commitAll(folder(), "Mine");
        const Answer rejected("OK");
        pressButton("gitPush");
        QTRY_VERIFY_WITH_TIMEOUT(rejected.question().find("pull first") != std::string::npos, patienceMs);
        pressButton("gitFetch");
        QTRY_COMPARE_WITH_TIMEOUT(textOf("gitStanding"), "1 to push, 1 to pull"s, patienceMs);

        pressButton("gitPull");
        QTRY_VERIFY2_WITH_TIMEOUT(listed().ends_with("notes.txt (conflict)"), listed().c_str(), patienceMs);
        QVERIFY(listed().starts_with("main.scene (conflict)"));
        QCOMPARE(m_editor->own("coin", FieldKey::property("value")), "9"s);
        const Answer early("OK");
        pressButton("gitCommit");
        QTRY_VERIFY(early.question().find("Transform.position") != std::string::npos);

        clickRow("notes.txt");
        const Answer replace("Replace");
        pressButton("useTheirs");
        QTRY_COMPARE(m_editor->project.read("notes.txt"), "theirs\n"s);
        m_editor->workspace.apply("Pick", {SetField{"coin", {"conflicts", "Transform.position"}, std::nullopt}});
        pressButton("gitCommit");
        QTRY_COMPARE_WITH_TIMEOUT(textOf("gitStanding"), "2 to push"s, patienceMs);
        pressButton("gitPush");
        QTRY_COMPARE_WITH_TIMEOUT(textOf("gitStanding"), "Up to date"s, patienceMs);
        runGit(theirs.path(), {"pull", "--ff-only"});
        QCOMPARE(theirs.read("main.scene"), coinScene(3, 9));
    }

    void aMergeIsAbortedAndTheOfferSetsGitUp()
    {
        QVERIFY(openCommitted());
        git({"switch", "-c", "other"});
        m_editor->project.write("main.scene", coinScene(4, 9));
        commitAll(folder(), "Theirs");
        git({"switch", "main"});
        m_editor->project.write("main.scene", coinScene(3));
        commitAll(folder(), "Mine");
        QVERIFY(showDock());
        chooseBranchCommand("other", true);
        QTRY_COMPARE(textOf("commitMessage"), "Merge branch 'other'"s);
        QCOMPARE(m_editor->own("coin", FieldKey::property("value")), "9"s);
        const Answer abort("Abort Merge");
        pressButton("gitAbort");
        QTRY_COMPARE(textOf("commitMessage"), ""s);
        QCOMPARE(m_editor->own("coin", FieldKey::property("value")), "5"s);

        pressButton("gitSetUp");
        QTRY_COMPARE(listed(), ".gitattributes (new) .gitignore (new)"s);
        QVERIFY(!part("gitSetUp"));
    }

    void aSilentServerHoldsNothingUp()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        QVERIFY(openCommitted());
        git({"remote", "add", "origin", QString("http://127.0.0.1:%1/team.git").arg(silent.serverPort())});
        QVERIFY(showDock());
        pressButton("gitPull");
        QTRY_VERIFY_WITH_TIMEOUT(silent.hasPendingConnections(), patienceMs);
        moveCoin(3);
        QTRY_COMPARE(listed(), "main.scene (with unsaved edits) [Coin moved]"s);
        QVERIFY(!part("gitPush")->isEnabled());
        pressButton("gitCancel");
        QCOMPARE(textOf("gitActivity"), "Cancelled."s);
        commitWith("Move");
        QTRY_COMPARE(git({"log", "-1", "--format=%s"}), "Move"s);
    }
};

EDITOR_TEST_MAIN(GitDockTest)
#include "GitDockTest.moc"
