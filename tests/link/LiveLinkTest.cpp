#include "core/scene/Document.h"
#include "link/GameProcess.h"
#include "support/Check.h"
#include "support/Scenes.h"
#include "support/TempFolder.h"

#include <csignal>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr int patienceMs = 60'000;
const FieldKey counter = FieldKey::property("n");

/// A real game process, playing a scene that is on no disk.
struct Session : QObject {
    explicit Session(const std::string& more = {})
        : document(ProjectFiles(folder.path()), sceneFrom(R"([objects.cube]
Camera = {}
properties.n = 0
logic = 'when Always(pulse: true) -> Property(name: "n", add: 1)'
)" + more))
    {
        folder.write("project.kiln", "window = {width = 64, height = 64}");
        connect(&game, &GameProcess::ticked, this, [this](quint64 now) { tick = now; });
        connect(&game, &GameProcess::valuesChanged, this, [this](ObjectId, const Record& now) { values = now; });
        connect(&game, &GameProcess::reported, this, [this](const Diagnostic& each) { log += each.text() + '\n'; });
        game.watch("cube");
        game.start(document);
    }

    std::int64_t count() const { return values.find(counter) ? values.find(counter)->get<std::int64_t>() : -1; }
    int processId() const { return static_cast<int>(game.findChild<QProcess*>()->processId()); }

    TempFolder folder;
    Document document;
    GameProcess game;
    quint64 tick = 0;
    Record values;
    std::string log;
};

} // namespace

class LiveLinkTest : public QObject {
    Q_OBJECT

private slots:
    void pausesStepsEditsAndStops()
    {
        Session s;
        QTRY_VERIFY_WITH_TIMEOUT(s.count() > 2, patienceMs);
        s.game.setPaused(true);
        QTRY_COMPARE_WITH_TIMEOUT(s.game.state(), GameProcess::State::Paused, patienceMs);
        const quint64 pausedAt = s.tick;
        QCOMPARE(s.count(), static_cast<std::int64_t>(pausedAt));

        s.game.send(SetField{"cube", counter, 5000});
        QTRY_COMPARE_WITH_TIMEOUT(s.count(), 5000, patienceMs);
        s.game.step();
        QTRY_COMPARE_WITH_TIMEOUT(s.tick, pausedAt + 1, patienceMs);
        QCOMPARE(s.count(), 5001);

        s.game.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(s.count() > 5003, patienceMs);
        s.game.stop();
        QTRY_COMPARE_WITH_TIMEOUT(s.game.state(), GameProcess::State::Stopped, patienceMs);
        QCOMPARE(s.log, "");
    }

    void theGamesFaultsReachTheEditor()
    {
        Session s("Mesh.model = 'lost.glb'");
        QTRY_VERIFY_WITH_TIMEOUT(s.count() > 0, patienceMs);
        QCOMPARE(s.log, "main.scene:4: warning: lost.glb: there is no such file\n");
    }

    void aCrashIsReportedAndTheNextGameRuns()
    {
        Session s;
        QTRY_COMPARE_WITH_TIMEOUT(s.game.state(), GameProcess::State::Running, patienceMs);
        kill(s.processId(), SIGKILL);
        QTRY_COMPARE_WITH_TIMEOUT(s.game.state(), GameProcess::State::Stopped, patienceMs);
        VERIFY_CONTAINS(s.log, "the game crashed");

        s.values = {};
        s.game.start(s.document);
        QTRY_VERIFY_WITH_TIMEOUT(s.count() > 0, patienceMs);
    }

    void aGameThatHangsCanBeStopped()
    {
        Session s;
        QTRY_COMPARE_WITH_TIMEOUT(s.game.state(), GameProcess::State::Running, patienceMs);
        kill(s.processId(), SIGSTOP);
        s.game.stop();
        QTRY_COMPARE_WITH_TIMEOUT(s.game.state(), GameProcess::State::Stopped, patienceMs);
        QCOMPARE(s.log, "");
    }
};

QTEST_GUILESS_MAIN(LiveLinkTest)
#include "LiveLinkTest.moc"
