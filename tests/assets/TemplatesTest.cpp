#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <glm/glm.hpp>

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
        const QStringList arguments{"play", "game", "--headless", "--input", "input.txt", "--state", "-"};
        const std::string state = run(arguments + options + QStringList{"--ticks", QString::number(ticks)});
        m_objects = QJsonDocument::fromJson(QByteArray::fromStdString(state))["objects"].toArray();
    }

    QJsonValue player(const char* property) const { return find("Player")["properties"][property]; }

    glm::vec3 position(const char* name) const
    {
        const QJsonValue position = find(name)["position"];
        return {position[0].toDouble(), position[1].toDouble(), position[2].toDouble()};
    }

    TempFolder folder;

private:
    QJsonValue find(const char* name) const
    {
        for (const QJsonValue& object : m_objects) {
            if (object["name"] == name)
                return object;
        }
        return {};
    }

    QJsonArray m_objects;
};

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
        project.play(route + "460 mouse 320 250\n461 down MouseLeft\n463 up MouseLeft\n", 520,
                     {"--screenshot", "last.png", "--size", "640x360"});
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
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "TemplatesTest.moc"
