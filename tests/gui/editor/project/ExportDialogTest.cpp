#include "Gestures.h"

#include "gui/editor/export/ExportDialog.h"
#include "support/Check.h"
#include "support/RunKiln.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextEdit>

using namespace kiln;
using namespace kiln::test;

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsSavedExportedRefusedAndStopped()
    {
        EditorDriver editor;
        const TempFolder elsewhere;
        QVERIFY(editor.open("[objects.a]\nname = 'Old'\n"));
        editor.project.write("project.kiln", "format = 1\ntitle = '<b>Hop</b>'\nversion = '3'\n");
        editor.workspace.apply("Rename", {SetField{"a", FieldKey::bare("name"), std::string("New")}});
        editor.trigger("export");
        auto* dialog = editor.window.findChild<ExportDialog*>();
        QVERIFY(dialog);
        auto* start = dialog->findChild<QPushButton*>("export");
        auto* output = dialog->findChild<QLineEdit*>("output");
        const auto* status = dialog->findChild<QLabel*>("status");
        const auto* report = dialog->findChild<QTextEdit*>();
        const auto choose = [dialog](const char* name, int index) {
            dialog->findChild<QComboBox*>(name)->setCurrentIndex(index);
        };
        QCOMPARE(dialog->findChild<QLabel*>("heading")->text(), QString("<b>Hop</b> 3"));

        choose("platform", 1);
        choose("format", 1);
        QVERIFY(output->text().endsWith("-windows.zip") && !start->isEnabled());
        QCOMPARE(status->text(), QString("Choose the player template for Windows."));
        choose("platform", 0);
        choose("format", 0);
        choose("kind", 1);
        QVERIFY(output->text().endsWith("-server-linux"));
        output->setText(QString::fromStdString(elsewhere.path() / "out"));

        const Answer save("Enter");
        start->click();
        QTRY_VERIFY_WITH_TIMEOUT(start->isEnabled(), 120000);
        QVERIFY2(status->text().startsWith("Exported. Self-test passed"), qPrintable(status->text()));
        QVERIFY(report->toPlainText().contains("Total"));
        const auto played = [&elsewhere] {
            return runProgramIn(elsewhere.path(), elsewhere.path() / "out/play", {"--ticks", "1", "--state", "-"})
                .output;
        };
        VERIFY_CONTAINS(played(), "\"New\"");

        editor.project.write("more.scene", "format = 1\n[objects.a]\nMesh.model = 'gone.glb'\n");
        start->click();
        QTRY_VERIFY_WITH_TIMEOUT(start->isEnabled(), 120000);
        QCOMPARE(status->text(), QString("The export failed. Nothing was changed."));
        QVERIFY(report->toPlainText().startsWith("more.scene:3: gone.glb"));

        std::filesystem::remove(editor.project.path() / "more.scene");
        start->click();
        dialog->findChild<QPushButton*>("close")->click();
        QTRY_VERIFY_WITH_TIMEOUT(start->isEnabled(), 120000);
        QCOMPARE(status->text(), QString("Stopped. Nothing was changed."));
        VERIFY_CONTAINS(played(), "\"New\"");

        const QString chosen = output->text();
        delete dialog;
        editor.trigger("export");
        QCOMPARE(editor.window.findChild<ExportDialog*>()->findChild<QLineEdit*>("output")->text(), chosen);
    }
};

PROJECT_TEST_MAIN(ExportDialogTest)
#include "ExportDialogTest.moc"
