// Names from a project reach generated code, desktop entries and command lines as the text that they are.

#include "app/export/Shipped.h"
#include "app/files/OddTexts.h"
#include "core/programs/Programs.h"
#include "core/reflect/TomlText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

namespace fs = std::filesystem;

const std::string allOddTexts = join(oddTexts, " ");

bool ranAnything(const TempFolder& folder)
{
    const auto isTrace = [](const fs::directory_entry& each) { return each.path().filename() == "ran"; };
    return std::ranges::any_of(fs::recursive_directory_iterator(folder.path()), isTrace);
}

QJsonObject firstObjectOf(const Outcome& played)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(played.output))["objects"][0].toObject();
}

} // namespace

class TextStaysTextTest : public QObject {
    Q_OBJECT

private slots:
    void namesSurviveEveryCommand_data()
    {
        QTest::addColumn<QString>("odd");
        int index = 0;
        for (const std::string& each : oddTexts)
            QTest::addRow("%d", index++) << QString::fromStdString(each);
    }

    void namesSurviveEveryCommand()
    {
        QFETCH(QString, odd);
        const std::string text = odd.toStdString();
        const std::string quoted = tomlString(text);
        const SmallGame game(concat("[objects.", quoted, "]\nname = ", quoted, "\ntags = [", quoted, "]\nproperties.",
                                    quoted, " = ", quoted, "\nMesh.material = ", tomlString(text + ".material"), '\n'),
                             "title = " + quoted, text + '/');
        game.put(text + ".material", "base_color = [1, 0, 0]\n");
        for (const char* command : {"fmt", "check"})
            QCOMPARE(runKiln(game.path(), {command, "--", odd}).errors, ""s);
        const Outcome played = runKiln(game.path(), {"play", "--headless", "--ticks", "1", "--state", "-", "--", odd});
        QCOMPARE(played.errors, ""s);
        const QJsonObject object = firstObjectOf(played);
        QCOMPARE(object["id"].toString(), odd);
        QCOMPARE(object["name"].toString(), odd);
        QCOMPARE(object["properties"][odd].toString(), odd);
        QVERIFY(!ranAnything(game));
    }

    void aGraphsLabelsAreNoGlsl()
    {
        const SmallGame game("[objects.a]\nMesh = {}\nMaterial.surface = 'a.graph'\n");
        const std::string id = tomlString("x */\n#error id\n\\");
        game.put("a.graph", concat("[nodes.", id, "]\nkind = 'color_parameter'\nlabel = ",
                                   tomlString(allOddTexts + "\n#error label */ \\"),
                                   "\n[nodes.output]\nkind = 'output'\nemission = ", id, '\n'));
        const Outcome checked = runKiln(game.path(), {"check", game.home.c_str()});
        QCOMPARE(checked.errors, ""s);
        QCOMPARE(checked.status, 0);
    }

    void bricksNamesAreNoCode_data()
    {
        QTest::addColumn<QString>("controller");
        QTest::addColumn<QString>("compiler");
        const auto add = [](const char* name, const char* compiler) { QTest::newRow(name) << name << compiler; };
        add("Python", "sh");
        add("Cpp", "c++");
        add("Java", "javac");
        add("CSharp", "mcs");
    }

    void bricksNamesAreNoCode()
    {
        QFETCH(QString, controller);
        QFETCH(QString, compiler);
        if (findProgram(compiler.toStdString()).empty())
            QSKIP("This language's compiler is not installed.");
        const std::string name = "`\"); import os; open('ran', 'w') # \\u0022 */ @ $(touch ran) é\\`";
        const std::string logic = concat("property n = 0\nsensor ", name, " = Always()\nactuator `", '@',
                                         name.substr(1), " = Property(name: \"n\", set: 7)\nwhen ", name, " run ",
                                         controller.toStdString(), "(function: \"Hero.act\") -> `@", name.substr(1));
        const SmallGame game(concat("[objects.a]\nlogic = ", tomlString(logic), '\n'), {}, "$(touch ran) \"a\" %1/");
        const QString home = QString::fromStdString(game.home);
        QCOMPARE(runKiln(game.path(), {"modules", home}).status, 0);
        const Outcome played = runKiln(game.path(), {"play", home, "--headless", "--ticks", "3", "--state", "-"});
        QCOMPARE(played.errors, ""s);
        QCOMPARE(firstObjectOf(played).value("properties")["n"].toInt(), 7);
        QVERIFY(!ranAnything(game));
    }

    void anExportsEntryHasItsTitleAndStartsOnlyTheGame()
    {
        const std::string title = allOddTexts + "\nExec=touch ran";
        Shipped game("", concat("title = ", tomlString(title), "\nversion = ", tomlString(title)));
        QCOMPARE(game.exportTo("out", {"--no-self-test"}).status, 0);
        game.leaveOnlyTheExport("$(touch ran) \"a\" %f/-b");
        QCOMPARE(game.play().errors, ""s);
        QCOMPARE(game.run({"--add-to-menu"}).status, 0);

        int entries = 0;
        for (const fs::directory_entry& each : fs::recursive_directory_iterator(game.path())) {
            if (each.path().extension() != ".desktop")
                continue;
            ++entries;
            const QString text = QString::fromStdString(game.read(each.path().string()));
            QCOMPARE(text.count("\nExec="), 1);
            QVERIFY(text.contains("\nName=" + QString::fromStdString(title).replace('\n', ' ') + '\n'));
            QCOMPARE(runProgramIn(game.path(), findProgram("desktop-file-validate"), {each.path().c_str()}).output,
                     ""s);
        }
        QCOMPARE(entries, 2);
        QVERIFY(!ranAnything(game));
    }
};

QTEST_GUILESS_MAIN(TextStaysTextTest)
#include "TextStaysTextTest.moc"
