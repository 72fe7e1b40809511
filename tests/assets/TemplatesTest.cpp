#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"
#include "tools/NewProject.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <glm/glm.hpp>

#include <cmath>
#include <map>

using namespace kiln;
using namespace kiln::test;

namespace fs = std::filesystem;

namespace {

/// A project made by `kiln new`, and what its last headless run left behind.
class NewProject {
public:
    explicit NewProject(const QString& name) { run({"new", "game", "--template", name}); }

    /// Fails the test unless the command succeeds in silence.
    std::string run(const QStringList& arguments) const
    {
        const Outcome outcome = runKiln(folder.path(), arguments);
        [&outcome] {
            QCOMPARE(outcome.errors, "");
            QCOMPARE(outcome.status, 0);
        }();
        return outcome.output;
    }

    void play(const std::string& input, int ticks, const QStringList& options = {})
    {
        folder.write("input.txt", input);
        const QStringList arguments{"play",    "game",      "--headless", "--seed", "1",
                                    "--input", "input.txt", "--state",    "-"};
        const std::string state = run(arguments + options + QStringList{"--ticks", QString::number(ticks)});
        m_state = QJsonDocument::fromJson(QByteArray::fromStdString(state));
    }

    QJsonValue property(const char* object, const char* name) const { return find(object)["properties"][name]; }
    QJsonValue player(const char* name) const { return property("Player", name); }
    QJsonValue game(const char* name) const { return m_state["game"][name]; }
    bool has(const char* name) const { return find(name).isObject(); }

    glm::vec3 position(const char* name) const
    {
        const QJsonValue position = find(name)["position"];
        return {position[0].toDouble(), position[1].toDouble(), position[2].toDouble()};
    }

    TempFolder folder;

private:
    QJsonValue find(const char* name) const
    {
        const QJsonArray objects = m_state["objects"].toArray();
        for (const QJsonValue& object : objects) {
            if (object["name"] == name)
                return object;
        }
        return {};
    }

    QJsonDocument m_state;
};

/// HUDs only run when there is a picture to draw.
const QStringList withHud{"--screenshot", "last.png", "--size", "640x360"};

std::string click(int tick, int x, int y)
{
    return concat(tick, " mouse ", x, " ", y, "\n", tick + 1, " down MouseLeft\n", tick + 3, " up MouseLeft\n");
}

} // namespace

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void isSoundAndCanonical_data()
    {
        QTest::addColumn<QString>("name");
        for (const fs::directory_entry& entry : fs::directory_iterator(dataPath("assets/templates")))
            QTest::newRow(entry.path().filename().c_str()) << entry.path().filename().c_str();
    }

    void isSoundAndCanonical()
    {
        QFETCH(QString, name);
        const NewProject project(name);
        project.run({"check", "game"});
        std::map<fs::path, std::string> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(project.folder.path())) {
            if (entry.is_regular_file())
                files[entry.path()] = *readBytes(entry.path());
        }
        QVERIFY(!files.empty());
        project.run({"fmt", "game"});
        for (const auto& [path, bytes] : files)
            QVERIFY2(*readBytes(path) == bytes, path.c_str());
    }

    void eachFolderIsOfferedInTheHelpAndHasAPicture()
    {
        const std::string help = runKiln(".", {"new", "--help"}).output;
        for (const ProjectTemplate& each : projectTemplates) {
            VERIFY_CONTAINS(help, concat("\n  ", each.name, " "));
            VERIFY_CONTAINS(help, each.summary);
            QVERIFY2(exists(dataPath("assets/templates") / each.name / "project.kiln"), each.name);
            QVERIFY2(exists(dataPath("assets/previews") / concat(each.name, ".jpg")), each.name);
        }
        QCOMPARE(std::distance(fs::directory_iterator(dataPath("assets/templates")), {}), std::ssize(projectTemplates));
    }

    void starterDrivesTurnsAndHops()
    {
        NewProject project("starter");
        project.play("1 down Left\n31 up Left\n31 down Up\n40 down Space\n42 up Space\n61 up Up\n", 90,
                     {"--screenshot", "last.png", "--size", "320x180"});
        QCOMPARE(project.player("hops").toInt(), 1);
        QVERIFY(glm::distance(project.position("Player"), glm::vec3(-2, 0, 0.5)) < 0.001f);
    }

    void gemsCanBeWonAndPlayedAgainFromTheHud()
    {
        NewProject project("gems");
        const std::string route = *readText("collect-every-gem.input");
        project.play(route, 1);
        const glm::vec3 home = project.position("Ruby");

        project.play(route, 450);
        QCOMPARE(project.player("score").toInt(), 7);
        QVERIFY(project.player("won").toBool());
        QVERIFY(project.player("time").toDouble() > 5);
        QCOMPARE(project.player("best"), project.player("time"));

        // The button is 70 pixels below the middle of the window.
        project.play(route + click(460, 320, 250), 520, withHud);
        QVERIFY(!project.player("won").toBool());
        QVERIFY(project.player("time").toDouble() < 1);
        QVERIFY(glm::distance(project.position("Ruby"), home) < 0.001f);
    }

    void gemsKeepsThePlayerOnTheMeadow()
    {
        NewProject project("gems");
        project.play("1 down Left\n1 down Down\n", 300);
        const glm::vec2 edge = project.position("Player");
        QVERIFY(glm::length(edge) > 6 && glm::length(edge) < 7);

        project.play("1 down Left\n1 down Down\n301 up Left\n301 up Down\n301 down Up\n", 600);
        const glm::vec2 opposite = project.position("Player");
        QVERIFY(opposite.y > 3 && glm::length(opposite) < 7);
    }

    void firstPersonCanBeWonAndPlayedAgainFromTheHud()
    {
        NewProject project("first-person");
        const std::string route = *readText("claim-the-chalice.input");
        project.play(route, 1260);
        QCOMPARE(project.property("Quest", "outcome").toString(), "won");
        QCOMPARE(project.game("score").toInt(), 3);
        QVERIFY(!project.has("Key"));
        QVERIFY2(project.position("Crate 6").z < 2, "the top crate is still on its stack");

        project.play(route + click(1270, 320, 225), 1290, withHud);
        QCOMPARE(project.property("Quest", "outcome").toString("missing"), "");
        QCOMPARE(project.game("score"), 0);
        QVERIFY(project.has("Key"));
    }

    void firstPersonIsNotWonByWaiting()
    {
        NewProject project("first-person");
        project.play("", 1260);
        QCOMPARE(project.property("Quest", "outcome").toString("missing"), "");
        QCOMPARE(project.game("score"), 0);
        QCOMPARE(project.player("health"), project.player("max_health"));
        QVERIFY(project.position("Crate 6").z > 2);
    }

    void firstPersonKeepsTheKeyCagedWhileACrystalIsWhole()
    {
        NewProject project("first-person");
        project.play("1 down A\n91 up A\n100 down W\n", 300);
        QVERIFY2(project.position("Player").y > 0, "the player did not climb the steps");
        QVERIFY(project.has("Key"));
    }

    void firstPersonIsLostAtTheLockedGateAndPlayedAgainWithAGamepad()
    {
        NewProject project("first-person");
        const std::string route = "1 axis LeftY 1\n420 axis LeftY 0\n";
        project.play(route, 1200);
        QVERIFY(project.position("Player").y < project.position("Gate").y);
        QCOMPARE(project.property("Gate", "open"), false);
        QCOMPARE(project.property("Quest", "outcome").toString(), "lost");

        project.play(route + "1200 down PadStart\n", 1210);
        QCOMPARE(project.player("health").toInt(), 5);
    }

    void firstPersonGuardianComesToThePlayerAndCanBeShot()
    {
        NewProject project("first-person");
        const std::string route = "1 down W\n60 up W\n";
        project.play(route, 280);
        const glm::vec3 way = project.position("Guardian") - project.position("Player");
        QVERIFY(glm::length(way) < 3);

        const float pixelsPerDegree = 1 / 0.15f;
        const int pixels = static_cast<int>(glm::degrees(std::atan2(way.x, way.y)) * pixelsPerDegree);
        project.play(concat(route, "281 motion ", pixels, " 60\n282 down MouseLeft\n"), 360);
        QVERIFY(!project.has("Guardian"));
        QVERIFY(project.player("health").toInt() > 0);
    }

    void platformerCarriesItsScoreToTheSummitAndIsPlayedAgainFromTheHud()
    {
        NewProject project("platformer");
        const std::string route = *readText("reach-the-summit.input");
        project.play(route, 740);
        QVERIFY(project.has("Raft"));
        const int coins = project.game("score").toInt();
        QVERIFY(coins >= 8);

        project.play(route, 850);
        QVERIFY(project.has("Lift"));
        QCOMPARE(project.game("score").toInt(), coins);
        QCOMPARE(project.game("won"), false);

        project.play(route, 1450);
        QCOMPARE(project.game("won"), true);
        QVERIFY(project.game("score").toInt() > coins);

        project.play(route + click(1460, 320, 285), 1480, withHud);
        QVERIFY(project.has("Raft"));
        QCOMPARE(project.game("won"), false);
        QCOMPARE(project.game("score"), 0);
    }

    void platformerIsNotWonByWaiting()
    {
        NewProject project("platformer");
        project.play("", 1450);
        QVERIFY(project.has("Raft"));
        QCOMPARE(project.game("won"), false);
        QCOMPARE(project.game("score"), 0);
    }

    void platformerSpikesCostAHeartAndAFallLeadsBackToTheCheckpoint()
    {
        NewProject project("platformer");
        const std::string route = *readText("reach-the-summit.input");
        const auto before = [&route](const char* line) { return route.substr(0, route.find(line)); };
        project.play(before("247 down Space"), 300);
        QCOMPARE(project.player("health").toInt(), 2);

        // It steps off when the raft has gone.
        project.play(before("372 down Right") + "490 down Right\n530 up Right\n", 660);
        QVERIFY(glm::distance(project.position("Player"), project.position("Checkpoint")) < 1);
    }

    void arenaIsPlayedAloneFromItsTitleScreen()
    {
        NewProject project("arena");
        const std::string start = "5 down Return\n7 up Return\n";
        project.play(start, 200, withHud);
        QCOMPARE(project.player("score"), 0);
        project.play(start + "20 down W\n", 200, withHud);
        QCOMPARE(project.player("score"), 1);
        QVERIFY2(project.position("Ball 1").y < 5, "the ball has stayed in the goal");
    }

    void firefliesCanBeWonAndPlayedAgainFromTheHud()
    {
        NewProject project("fireflies");
        const std::string route = *readText("wake-every-firefly.input");
        project.play(route, 100);
        QCOMPARE(project.property("Swarm", "awake").toInt(), 1);
        QCOMPARE(project.property("Firefly 1", "lit"), true);
        QCOMPARE(project.property("Firefly 2", "lit"), false);

        project.play(route, 1300);
        QCOMPARE(project.property("Swarm", "awake").toInt(), 12);
        QCOMPARE(project.property("Round", "won"), true);
        QVERIFY(glm::distance(project.position("Firefly 2"), project.position("Old tree")) < 5);
        const QJsonValue seconds = project.property("Round", "seconds");

        project.play(route + click(1310, 320, 285), 1380, withHud);
        QCOMPARE(project.property("Swarm", "awake"), 0);
        QCOMPARE(project.property("Round", "won"), false);
        QCOMPARE(project.game("best"), seconds);
    }

    void firefliesIsNotWonByWaiting()
    {
        NewProject project("fireflies");
        project.play("", 1300);
        QCOMPARE(project.property("Swarm", "awake"), 0);
        QCOMPARE(project.property("Round", "won"), false);
    }

    void firefliesKeepsThePlayerInsideTheFence()
    {
        NewProject project("fireflies");
        project.play("1 down Left\n1 down Down\n1 down LeftShift\n", 300);
        QVERIFY(glm::distance(glm::vec2(project.position("Player")), glm::vec2(-9.5, -7.5)) < 0.5f);
    }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "TemplatesTest.moc"
