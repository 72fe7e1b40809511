#include "gui/editor/merge/ConflictDialog.h"
#include "core/base/Text.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/merge/ConflictBanner.h"
#include "support/Check.h"
#include "tools/merge/Merge.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace kiln;
using namespace kiln::test;

namespace {

/// The merge of three versions of a text that differ in the number in place of each '%'.
std::string conflicting(const std::string& path, const QString& pattern)
{
    const auto version = [&pattern](char digit) { return QString(pattern).replace('%', digit).toStdString(); };
    return mergeTexts(path, version('1'), version('2'), version('3'))->text;
}

const QString twoCoins =
    "[objects.a]\nname = 'Coin'\nproperties.n = %\n[objects.b]\nname = '<b>Gem'\nproperties.n = %\n";

class ConflictEditor : public EditorDriver {
public:
    QWidget* banner() const { return window.findChild<ConflictBanner*>(); }
    QString bannerText() const { return banner()->isVisible() ? banner()->findChild<QLabel*>()->text() : QString(); }
    ConflictDialog* dialog() const { return window.findChild<ConflictDialog*>(); }
    QTreeWidget* list() const { return dialog()->findChild<QTreeWidget*>(); }
    void clickButton(const char* name) const { click(dialog()->findChild<QPushButton*>(name)); }

    [[nodiscard]] bool openDialog() const
    {
        click(banner()->findChild<QPushButton*>());
        return dialog() && showActive(*dialog());
    }
};

} // namespace

class ConflictDialogTest : public QObject {
    Q_OBJECT

private slots:
    void picksOneByOneWithUndo()
    {
        ConflictEditor editor;
        QVERIFY(editor.open(conflicting("main.scene", twoCoins)));
        QTRY_VERIFY(editor.bannerText().contains("2 conflicts in main.scene"));
        VERIFY_CONTAINS(editor.console(), "unsettled merge conflict in Coin");
        QVERIFY(editor.openDialog());
        QTreeWidget* list = editor.list();
        click(list->viewport(), list->visualItemRect(list->topLevelItem(1)).center());
        QVERIFY(editor.workspace.activeObject() == ObjectId("b"));
        QCOMPARE(list->currentItem()->text(0), "<b>Gem, properties.n");
        QCOMPARE(editor.dialog()->findChild<QPlainTextEdit*>("mine")->toPlainText(), "2");
        QCOMPARE(editor.dialog()->findChild<QPlainTextEdit*>("theirs")->toPlainText(), "3");

        const FieldKey key = FieldKey::property("n");
        editor.clickButton("takeTheirs");
        QCOMPARE(editor.own("b", key), "3");
        QVERIFY(editor.workspace.activeObject() == ObjectId("a"));
        QVERIFY(editor.console().find("conflict in <b>Gem") == std::string::npos);
        VERIFY_CONTAINS(editor.console(), "unsettled merge conflict in Coin");
        editor.clickButton("keepMine");
        QCOMPARE(editor.own("a", key), "2");
        QVERIFY(!editor.banner()->isVisible());
        QVERIFY(editor.console().find("merge conflict") == std::string::npos);

        editor.clickButton("undo");
        QTRY_VERIFY(editor.bannerText().contains("a conflict"));
        VERIFY_CONTAINS(editor.console(), "unsettled merge conflict in Coin");
        editor.clickButton("takeTheirs");
        VERIFY_OK(editor.workspace.save());
        QVERIFY(conflictsIn("main.scene", editor.project.read("main.scene")).empty());
        QCOMPARE(editor.own("a", key), "3");
    }

    void picksAllAcrossTheProject()
    {
        ConflictEditor editor;
        editor.project.write("a.material", conflicting("a.material", "metallic = 0.%"));
        editor.project.write("a.logic", conflicting("a.logic", "property n = %"));
        editor.project.write("b.scene", conflicting("b.scene", twoCoins));
        QVERIFY(editor.open(conflicting("main.scene", twoCoins)));
        editor.project.write("project.kiln", conflicting("project.kiln", "title = 'T%'"));
        QTRY_VERIFY(editor.bannerText().contains("7 conflicts in 5 files"));
        QVERIFY(editor.openDialog());
        editor.clickButton("allTheirs");
        QCOMPARE(editor.list()->topLevelItemCount(), 0);
        QCOMPARE(std::ssize(editor.workspace.tabs()), 2);
        for (const int tab : {1, 0}) {
            editor.workspace.showTab(tab);
            VERIFY_OK(editor.workspace.save());
        }
        QCOMPARE(editor.project.read("a.material"), "format = 1\nmetallic = 0.3\n");
        QCOMPARE(editor.project.read("a.logic"), "property n = 3\n");
        QCOMPARE(editor.project.read("project.kiln"), "format = 1\ntitle = \"T3\"\n");
        QCOMPARE(editor.project.read("b.scene"), editor.project.read("main.scene"));
        QTRY_COMPARE(editor.bannerText(), QString());

        editor.workspace.undo();
        QTRY_VERIFY(editor.bannerText().contains("5 conflicts in 4 files"));
    }

    void noticesAMergeInAFileThatIsNotInUse()
    {
        ConflictEditor editor;
        editor.project.write("a.logic", "property n = 1\n");
        QVERIFY(editor.open("format = 1\n"));
        QTest::qWait(1500); // Until the scan that opening starts is over.
        QVERIFY(!editor.banner()->isVisible());
        editor.project.write("a.logic", conflicting("a.logic", "property n = %"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.bannerText().contains("a conflict in a.logic"), 15'000);
    }
};

EDITOR_TEST_MAIN(ConflictDialogTest)
#include "ConflictDialogTest.moc"
