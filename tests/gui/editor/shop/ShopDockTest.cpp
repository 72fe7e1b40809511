#include "gui/editor/shop/ShopDock.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/shop/PackageCards.h"
#include "tools/shop/Market.h"
#include "tools/shop/WebServer.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace kiln;
using namespace kiln::test;
namespace fs = std::filesystem;

namespace {

/// The editor on a market's project, which knows the market's shop by a web address.
struct Visit : Market {
    WebServer server{shop};
    EditorDriver editor;

    bool open()
    {
        folder.write("game/packages.lock", shop::Lock{{server.address()}}.text());
        return editor.workspace.open(project) && showActive(editor.window) && editor.waitUntilLoaded();
    }

    bool showDock()
    {
        editor.window.findChild<ShopDock*>()->toggleViewAction()->trigger();
        return QTest::qWaitFor([this] { return cards() && cards()->count() > 0; }, patienceMs) && settle();
    }

    template <class T = QWidget> T* part(const char* name) const { return editor.window.findChild<T*>(name); }
    PackageCards* cards() const { return editor.window.findChild<PackageCards*>(); }
    std::string status() const { return part<QLabel>("shopStatus")->text().toStdString(); }

    bool settle() const
    {
        const bool isIdle = QTest::qWaitFor([this] { return !part("shopCancel")->isVisible(); }, patienceMs);
        letEventsPass(); // For the layout.
        return isIdle;
    }

    std::string shown() const
    {
        StringList names;
        for (int row = 0; row < cards()->count(); ++row)
            names.push_back(cards()->itemIn(row)->entry.name);
        return join(names, " ");
    }

    QDialog* openDialog(const char* button) const
    {
        click(part(button));
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QTest::qWait(200); // With no window manager, news of an earlier change of focus may still be on its way.
        return dialog && showActive(*dialog) ? dialog : nullptr;
    }
};

} // namespace

class ShopDockTest : public QObject {
    Q_OBJECT

private slots:
    void readsNothingUntilShownAndThenSearches()
    {
        Visit visit;
        visit.offer("kit", "1.0.0", "summary = '<b>Bold</b> claims'");
        QVERIFY(visit.open());
        QTest::qWait(100);
        QVERIFY(!visit.cards());
        QCOMPARE(visit.server.requests(), 0);

        QVERIFY(visit.showDock());
        QTRY_VERIFY(!visit.cards()->itemIn(0)->preview.isNull());
        choose(visit.part<QComboBox>("shopKind"), "HUD themes");
        QCOMPARE(visit.shown(), "arcade_hud visor_hud");
        choose(visit.part<QComboBox>("shopKind"), "All packages");
        enter(visit.part("shopSearch"), "bold CLAIMS");
        QCOMPARE(visit.shown(), "kit");
        QCOMPARE(visit.part<QLabel>("packageSummary")->text(), "<b>Bold</b> claims");
        QCOMPARE(visit.part<QLabel>("packageSummary")->textFormat(), Qt::PlainText);
    }

    void installsUpdatesAndRemovesWithConsent()
    {
        Visit visit;
        visit.offer("kit", "1.0.0", "", {{"a.txt", "one"}});
        QVERIFY(visit.open() && visit.showDock());
        visit.editor.workspace.setTrusted(true);
        enter(visit.part("shopSearch"), "kit");
        click(visit.part("installPackage"));
        QVERIFY(visit.settle());
        QCOMPARE(visit.status(), "Installed kit 1.0.0 in packages/kit");

        visit.offer("kit", "2.0.0", "", {{"a.txt", "two"}, {"scripts/a.py", ""}});
        visit.folder.write("game/packages/kit/a.txt", "mine");
        const std::string before = snapshotOf(visit.project);
        click(visit.part("refreshShops"));
        QVERIFY(visit.settle());
        {
            const Answer answer("Cancel");
            click(visit.part("updatePackage"));
            QTRY_VERIFY(visit.status().starts_with("Cancelled"));
            VERIFY_CONTAINS(answer.question(), "packages/kit/scripts/a.py");
            QCOMPARE(snapshotOf(visit.project), before);
        }
        {
            const Answer answer("Install", "Discard");
            click(visit.part("updatePackage"));
            QTRY_COMPARE(visit.status(), "Updated kit 1.0.0 to 2.0.0");
            QCOMPARE(visit.folder.read("game/packages/kit/a.txt"), "two");
        }
        fs::remove(visit.project / "packages/kit/a.txt");
        click(visit.part("refreshShops"));
        QVERIFY(visit.settle());
        {
            const Answer answer("Install");
            click(visit.part("restorePackages"));
            QTRY_COMPARE(visit.status(), "Installed kit 2.0.0 in packages/kit");
        }
        QVERIFY(visit.settle());
        click(visit.part("removePackage"));
        QTRY_COMPARE(visit.status(), "Removed kit 2.0.0");
        QVERIFY(!fs::exists(visit.project / "packages"));
    }

    void aStalledDownloadCanBeCancelled()
    {
        Visit visit;
        visit.offer("kit", "1.0.0");
        visit.server.answer("/kit/kit-1.0.0.tar.gz", WebServer::head("200 OK", "Content-Length: 100") + "x",
                            WebServer::Then::Stall);
        QVERIFY(visit.open() && visit.showDock());
        const std::string before = snapshotOf(visit.project);
        enter(visit.part("shopSearch"), "kit");
        click(visit.part("installPackage"));
        QTRY_VERIFY(visit.status().starts_with("Downloading kit-1.0.0.tar.gz"));
        QVERIFY(!visit.part("installPackage")->isEnabled());
        click(visit.part("shopCancel"));
        QTRY_VERIFY(visit.status().starts_with("Cancelled"));
        QCOMPARE(snapshotOf(visit.project), before);

        click(visit.part("installPackage")); // The window is destroyed in the middle of this.
        QTRY_VERIFY(visit.status().starts_with("Downloading"));
    }

    void publishesAFolderAndAddsItsShop()
    {
        Visit visit;
        visit.offer("kit", "1.0.0");
        visit.folder.write("game/spin/spin.logic", "when Always() -> Motion(turn: [0, 0, 90])\n");
        QVERIFY(visit.open() && visit.showDock());
        const QDialog* dialog = visit.openDialog("publishPackage");
        QVERIFY(dialog);
        for (const auto& [field, text] : {std::pair("publishSource", "spin"),
                                          {"publishName", "Spin!"},
                                          {"publishVersion", "1.0.0"},
                                          {"publishSummary", "Turns"},
                                          {"publishLicence", "MIT"},
                                          {"publishAuthor", "Author"},
                                          {"publishShop", "../own"}}) {
            click(visit.part(field));
            type(text);
        }
        click(visit.part("publishNow"));
        VERIFY_CONTAINS(dialog->findChild<QPlainTextEdit*>()->toPlainText().toStdString(), "cannot name a package");
        enter(visit.part("publishName"), "spinner");
        QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), patienceMs);
        QVERIFY(showActive(visit.editor.window) && visit.settle());
        VERIFY_CONTAINS(visit.status(), "Published spinner 1.0.0");

        QVERIFY(visit.openDialog("manageShops"));
        visit.part<QLineEdit>("shopAddress")->setText("../own");
        click(visit.part("addShop"));
        QTRY_COMPARE(visit.status(), concat("Added the shop ", (visit.folder.path() / "own").string()));
        VERIFY_CONTAINS(visit.shown(), "spinner");

        QVERIFY(showActive(visit.editor.window) && visit.settle());
        dialog = visit.openDialog("manageShops");
        QVERIFY(dialog);
        dialog->findChild<QListWidget*>()->setCurrentRow(1);
        click(visit.part("forgetShop"));
        QTRY_VERIFY(visit.shown().find("spinner") == std::string::npos);
    }
};

EDITOR_TEST_MAIN(ShopDockTest)
#include "ShopDockTest.moc"
