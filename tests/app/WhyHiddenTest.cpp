#include "app/HiddenObjects.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace kiln::test;
using namespace std::string_literals;

class WhyHiddenTest : public QObject {
    Q_OBJECT

    TempFolder m_folder;

    Outcome ask(const std::string& keys, const QStringList& arguments) const
    {
        m_folder.write("main.scene", emptySet + keys + '\n');
        return runKiln(m_folder.path(), QStringList{"why-hidden", "main.scene", "--size", "200x200"} + arguments);
    }

private slots:
    void initTestCase()
    {
        for (const auto& [name, text] : plantedFiles)
            m_folder.write(name, text);
    }

    void findsThePlantedCause_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(hiddenObjects); ++index)
            QTest::newRow(hiddenObjects[index].title) << index;
    }

    void findsThePlantedCause()
    {
        QFETCH(int, index);
        const HiddenObject& planted = hiddenObjects[index];
        const Outcome outcome = ask(planted.keys, {"It", "--json"});
        QVERIFY2(outcome.status == 0, outcome.errors.c_str());
        const QJsonValue first = QJsonDocument::fromJson(outcome.output.c_str())["findings"][0];
        QVERIFY2(first["cause"] == planted.cause, outcome.output.c_str());
        VERIFY_CONTAINS(outcome.output, planted.words);
        QCOMPARE(first["fix"] == "", first["cause"] == "visible");
    }

    void answersForALaterTick()
    {
        const std::string rises = "Mesh.primitive = 'cube'\nlogic = 'when Always() -> Motion(move: [0, 0, 21])'";
        QCOMPARE(ask(rises, {"it"}).output, "It: It is visible, on 100 pixels.\n"s);
        VERIFY_CONTAINS(ask(rises, {"it", "--ticks", "60"}).output, "m above the view.\n  Turn the camera up");
        VERIFY_CONTAINS(ask("logic = 'when Always() -> EndObject()'", {"It", "--ticks", "2"}).output, "it was ended");
    }

    void theGameDoesNotGetWhatAnInterfaceTook()
    {
        const std::string ends = "Mesh.primitive = 'cube'\nlogic = 'when Keyboard(key: \"Space\") -> EndObject()'";
        const QStringList arguments{"It", "--ticks", "5", "--input", "keys.input"};
        m_folder.write("keys.input", "1 down Space\n");
        VERIFY_CONTAINS(ask(ends, arguments).output, "it was ended");
        m_folder.write("keys.input", "1 hud down Space\n");
        VERIFY_CONTAINS(ask(ends, arguments).output, "It is visible");
    }

    void suggestsAName()
    {
        const Outcome outcome = ask("[objects.a]\nname = 'Lantern'", {"Lanterm"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, "did you mean 'Lantern'");
    }
};

QTEST_GUILESS_MAIN(WhyHiddenTest)
#include "WhyHiddenTest.moc"
