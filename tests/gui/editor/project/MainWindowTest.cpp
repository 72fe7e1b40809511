#include "core/files/Installation.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/files/NewProjectDialog.h"
#include "gui/editor/help/ManualView.h"
#include "gui/editor/project/Gestures.h"
#include "gui/editor/shop/PackageCards.h"
#include "gui/editor/viewport/Viewport.h"
#include "support/Check.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTextBlock>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr const char* emptyScene = "format = 1\n";

QDockWidget* dockOf(const EditorDriver& editor, const QString& name)
{
    return editor.window.findChild<QDockWidget*>(name);
}

bool isInSight(const QWidget* widget)
{
    return !widget->visibleRegion().isEmpty();
}

void clickDockTab(const EditorDriver& editor, const QString& title)
{
    for (QTabBar* bar : editor.window.findChildren<QTabBar*>(QString(), Qt::FindDirectChildrenOnly)) {
        for (int index = 0; isInSight(bar) && index < bar->count(); ++index) {
            if (bar->tabText(index) == title) {
                click(bar, bar->tabRect(index).center());
                return letEventsPass();
            }
        }
    }
    qFatal("No tab is called %s", qPrintable(title));
}

void toggleDock(const EditorDriver& editor, const QString& name)
{
    dockOf(editor, name)->toggleViewAction()->trigger();
    letEventsPass();
}

QString topLineOf(const QTextBrowser& page)
{
    return page.cursorForPosition({40, 8}).block().text();
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theWelcomeShowsWholeTemplatesAndLeavesRoomForTheView()
    {
        EditorDriver editor;
        editor.window.resize(1256, 706); // As it starts on a screen of 1366 x 768.
        editor.trigger("reset-layout");
        editor.window.start({});
        QVERIFY(showActive(editor.window));
        letEventsPass();
        const auto* templates = editor.window.findChild<QListWidget*>("templates");
        QVERIFY(isInSight(templates));
        for (int row = 0; row < templates->count(); ++row)
            QVERIFY(templates->visualItemRect(templates->item(row)).bottom() < templates->viewport()->height());
        QVERIFY(editor.window.findChild<Viewport*>()->height() > 300);

        click(editor.window.findChild<QWidget*>("welcome tutorial"));
        QVERIFY(editor.window.findChild<QTextBrowser*>("manualPage")->toPlainText().startsWith("Tutorial"));
        dockOf(editor, "welcome")->close();
        QTRY_VERIFY(isInSight(dockOf(editor, "assets")));
    }

    void aDockBehindAnotherNeverHasTheKeyboard()
    {
        EditorDriver editor;
        QVERIFY(editor.open(emptyScene));
        clickDockTab(editor, "Python");
        click(editor.window.findChild<QWidget*>("pythonInput"));
        QVERIFY(dockOf(editor, "python")->isAncestorOf(QApplication::focusWidget()));
        clickDockTab(editor, "Assets");
        QVERIFY(editor.window.findChild<Viewport*>()->hasFocus());

        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            for (int step = 0; step < 30; ++step) {
                press(key);
                QVERIFY(QApplication::focusWidget()->mapTo(&editor.window, {}).x() >= 0);
            }
        }
        assetGrid(editor)->setFocus();
        toggleDock(editor, "assets");
        QVERIFY(editor.window.findChild<Viewport*>()->hasFocus());
    }

    void closingADockBringsBackTheOneBeforeIt()
    {
        EditorDriver editor;
        QVERIFY(editor.open(emptyScene));
        for (const char* before : {"Assets", "Shaders"}) {
            clickDockTab(editor, before);
            QDockWidget* front = dockOf(editor, QString(before).toLower());
            editor.window.resizeDocks({front}, {front->height() + 50}, Qt::Vertical);
            letEventsPass();
            const QRect place = front->geometry();
            for (const char* passing : {"team", "bricks", "git"}) {
                toggleDock(editor, passing);
                QVERIFY2(!isInSight(front), passing);
                toggleDock(editor, passing);
                QTRY_COMPARE(front->geometry(), place);
            }
        }
    }

    void theManualFollowsLinksToHeadingsAndShowsPictures()
    {
        EditorDriver editor;
        QVERIFY(editor.open(emptyScene));
        editor.trigger("manual");
        auto* page = editor.window.findChild<QTextBrowser*>("manualPage");
        QTRY_COMPARE(topLineOf(*page), "Manual");
        emit page->anchorClicked(QUrl("docs/editor.md"));
        emit page->anchorClicked(QUrl("assets.md#renaming-objects-and-properties"));
        QVERIFY(page->toPlainText().startsWith("Assets"));
        page->backward();
        emit page->anchorClicked(QUrl("#after-a-crash"));
        QTRY_COMPARE(topLineOf(*page), "After a crash");

        editor.trigger("tutorial");
        const QVariant picture =
            page->document()->resource(QTextDocument::ImageResource, QUrl("images/tutorial-player.png"));
        QCOMPARE(picture.value<QImage>().width(), ManualView::pictureWidth);

        const Answer about("Enter");
        editor.trigger("about");
        QTRY_VERIFY(!about.question().empty());
        VERIFY_CONTAINS(about.question(), "MIT licence");
    }

    void everyPageOfTheManualIsReadToItsEnd()
    {
        ManualView view;
        const QDir docs(toQt(dataPath("docs")));
        QVERIFY(!docs.isEmpty());
        for (const QString& name : docs.entryList({"*.md"})) {
            view.showPage("docs/" + name);
            QFile file(docs.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString lastHeading = QString::fromUtf8(file.readAll()).section("\n## ", -1).section('\n', 0, 0);
            const QString shown = view.toPlainText();
            QVERIFY2(shown.contains(QString(lastHeading).remove('`').remove("# ")), qPrintable(name));
            QVERIFY2(!shown.contains("|---|"), qPrintable(name));
        }
    }

    void aProjectsNameIsOneFolder()
    {
        const TempFolder place;
        NewProjectDialog dialog(nullptr);
        QVERIFY(showActive(dialog));
        dialog.findChild<QLineEdit*>("place")->setText(toQt(place.path()));
        type("a/b");
        press(Qt::Key_Return);
        const QString fault = dialog.findChild<QLabel*>("formFault")->text();
        QVERIFY2(fault.startsWith("The name") && fault.endsWith('.'), qPrintable(fault));
        QVERIFY(dialog.isVisible() && std::filesystem::is_empty(place.path()));
    }

    void anotherProjectStartsInThe3dView()
    {
        EditorDriver editor;
        QVERIFY(editor.open(emptyScene));
        editor.trigger("interface");
        editor.trigger("new-scene");
        QVERIFY(!editor.window.findChild<Viewport*>()->isVisible());
        const TempFolder other;
        QVERIFY(editor.window.files().open(other.write("main.scene", emptyScene)));
        QVERIFY(editor.window.findChild<Viewport*>()->isVisible());
    }

    void aStartSceneWithConflictMarksIsExplained()
    {
        EditorDriver editor;
        const Answer told("Enter");
        editor.project.write("project.kiln", "format = 1\n");
        editor.project.write("main.scene", "format = 1\n<<<<<<< HEAD\n=======\n>>>>>>> other\n");
        QVERIFY(editor.window.files().open(editor.project.path()));
        QTRY_VERIFY(!told.question().empty());
        VERIFY_CONTAINS(told.question(), "main.scene:2: a Git conflict");
    }

    void theShopsCardsFillTheirRows()
    {
        const ShopItem item;
        PackageCards cards;
        cards.showItems(std::vector(12, &item));
        QVERIFY(showActive(cards));
        for (const int width : {500, 700, 860}) {
            cards.resize(width, 300);
            const auto rightEdge = [&cards] {
                int edge = 0;
                for (int row = 0; row < cards.count(); ++row)
                    edge = std::max(edge, cards.visualItemRect(cards.item(row)).right());
                return edge;
            };
            QTRY_VERIFY(rightEdge() > width - 40 && rightEdge() < cards.viewport()->width());
        }
    }
};

PROJECT_TEST_MAIN(MainWindowTest)
#include "MainWindowTest.moc"
