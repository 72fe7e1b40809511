#include "app/modules/Modules.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/debug/DebugSession.h"
#include "gui/player/debug/Placement.h"
#include "support/Check.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QProcess>
#include <QSlider>
#include <QTreeWidget>

using namespace kiln;
using namespace kiln::test;
using State = GameProcess::State;

namespace {

constexpr int patience = 30000;

constexpr const char* sharedScene = "[objects.mill]\nname = \"Mill\"\nNetworked = {}\nproperties.turns = 0\n"
                                    "logic = 'when Always(pulse: true) -> Property(name: \"turns\", add: 1)'\n"
                                    "[objects.sign]\nname = \"Sign\"\nproperties.size = 1\n";

} // namespace

class SeveralPlayersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;

    template <class T> T* part(const char* name) const { return m_editor->window.findChild<T*>(name); }
    GuestProcesses& guests() const { return m_editor->play.guests(); }
    GameProcess& game(int player) const { return *guests().gameOf(player); }
    bool says(const char* words) const { return m_editor->console().find(words) != std::string::npos; }

    void setUpProject(const std::string& network = {}) const
    {
        m_editor->project.write("hero.prefab", "[objects.hero]\nname = \"Hero\"\n");
        m_editor->project.write("project.kiln", "format = 1\n[window]\nwidth = 160\nheight = 120\n[network]\n"
                                                "address = \"127.0.0.1\"\nplayer = \"hero.prefab\"\n"
                                                    + network);
    }

    bool waitForPlayers(int count) const
    {
        return QTest::qWaitFor([&] { return guests().playing() == count; }, patience) && showActive(m_editor->window);
    }

    QJsonObject ask(int player, const QJsonObject& request) const
    {
        QObject context;
        std::optional<QJsonObject> answer;
        game(player).ask(request, &context, [&answer](const QJsonObject& given) { answer = given; });
        return QTest::qWaitFor([&answer] { return answer.has_value(); }, patience) ? *answer : QJsonObject();
    }

    int tickOf(int player) const { return ask(player, {{"ask", "state"}})["tick"].toInt(); }

    /// Of an object that has one property.
    QString valueOf(int player, const char* object) const
    {
        const QJsonArray rows = ask(player, {{"ask", "state"}, {"object", object}})["rows"].toArray();
        return rows.isEmpty() ? QString() : rows.last()["value"].toString();
    }

private slots:
    void initTestCase() { installModules(); }

    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        QVERIFY(m_editor->open(sharedScene));
        setUpProject();
    }

    void cleanup()
    {
        if (QTest::currentTestFailed())
            qWarning("%s", m_editor->console().c_str());
        m_editor.reset();
    }

    void everyWindowGetsTheEditsAndTheCommands()
    {
        const FieldKey size = FieldKey::property("size");
        m_editor->workspace.apply({}, {SetField{"sign", size, 2}}); // Unsaved.
        m_editor->trigger("play-3");
        const Record crate{{FieldKey::component("Networked"), true}, {size, 7}};
        m_editor->workspace.apply({}, {AddObjects{{{"crate", {}, crate}}}}); // Before any guest has started.
        QVERIFY(waitForPlayers(3));
        QCOMPARE(part<QLabel>("playersStatus")->text(), "3 players");
        QTRY_VERIFY_WITH_TIMEOUT(says("Hosting on 127.0.0.1:") && says("Player 3 has joined"), patience);
        QCOMPARE(valueOf(3, "sign"), "2");
        QCOMPARE(valueOf(3, "crate"), "7");
        m_editor->workspace.apply({}, {SetField{"sign", size, 3}});
        QCOMPARE(valueOf(2, "sign") + valueOf(3, "sign"), "33");

        emit game(3).pauseWanted(true);
        QTRY_VERIFY_WITH_TIMEOUT(game(1).state() == State::Paused && game(2).state() == State::Paused
                                     && game(3).state() == State::Paused,
                                 patience);
        const std::array before{tickOf(1), tickOf(2), tickOf(3)};
        m_editor->trigger("step");
        for (const int player : {1, 2, 3})
            QCOMPARE(tickOf(player), before[player - 1] + 1);
        m_editor->trigger("play");
        QTRY_COMPARE_WITH_TIMEOUT(game(3).state(), State::Running, patience);

        game(2).findChild<QProcess*>()->kill();
        QTRY_VERIFY_WITH_TIMEOUT(says("Player 2: the game crashed"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(part<QLabel>("playersStatus")->text(), "2 of 3 players", patience);

        game(1).findChild<QProcess*>()->terminate();
        QTRY_COMPARE_WITH_TIMEOUT(game(3).state(), State::Stopped, patience);
        QTRY_VERIFY_WITH_TIMEOUT(!m_editor->play.isPlaying() && !part<QSlider>("delay")->isVisible(), patience);
    }

    void theSlidersAndTheProfilerReachTheNetwork()
    {
        press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(waitForPlayers(2));
        part<QDockWidget>("profiler")->raise();
        part<QComboBox>("profileGroup")->setCurrentText("Network");
        auto* table = part<QTreeWidget>("profile");
        const auto millRow = [table] { return table->findItems("Mill", Qt::MatchExactly).value(0); };
        QTRY_VERIFY_WITH_TIMEOUT(millRow() && millRow()->text(2).toDouble() > 0, patience);
        QCOMPARE(table->headerItem()->text(2), "kB/s");
        QVERIFY(table->findItems("Sign", Qt::MatchExactly).empty());
        emit table->itemActivated(millRow(), 0);
        QCOMPARE(m_editor->workspace.activeObject().text(), "mill");

        QVERIFY(part<QSlider>("delay")->isVisible());
        part<QSlider>("delay")->setValue(200);
        const auto ping = [this] { return part<QLabel>("profileTotals")->text().section(' ', -2, -2).toInt(); };
        QTRY_VERIFY_WITH_TIMEOUT(ping() > 150, patience);
        part<QSlider>("loss")->setValue(5);
        QCOMPARE(QSettings().value("play/loss").toInt(), 5);

        m_editor->trigger("stop");
        QTRY_VERIFY_WITH_TIMEOUT(game(1).state() == State::Stopped && game(2).state() == State::Stopped, patience);
        QVERIFY(!says("Player 2: "));
    }

    void aPlayerTooManyIsToldWhy()
    {
        setUpProject("max_players = 1\n");
        m_editor->trigger("play-2");
        QTRY_VERIFY_WITH_TIMEOUT(says("Player 2 cannot join: network.max_players is 1"), patience);
        QVERIFY(part<QLabel>("playersStatus")->text().contains("max_players"));
        QCOMPARE(guests().playing(), 1);
    }

    void aGameThatHasHostedIsNotRewound()
    {
        m_editor->workspace.apply(
            {}, {SetField{"sign", FieldKey::bare("logic"), "when Delay(ticks: 5) -> Host(address: \"127.0.0.1:0\")"}});
        part<QDockWidget>("debugger")->raise();
        m_editor->trigger("play");
        QTRY_VERIFY_WITH_TIMEOUT(part<QLabel>("sharedNote")->isVisible(), patience);
        QVERIFY(part<QSlider>("rewind")->isHidden() && part<QComboBox>("speed")->isHidden());

        m_editor->workspace.apply({}, {SetField{"sign", FieldKey::bare("logic"), "when Always() -> Leave()"}});
        QTRY_VERIFY_WITH_TIMEOUT(part<QComboBox>("speed")->isVisible(), patience);
        const int before = tickOf(1);
        m_editor->window.findChild<DebugSession*>()->rewind(6);
        QTRY_VERIFY_WITH_TIMEOUT(says("cannot be rewound"), patience);
        QVERIFY(tickOf(1) >= before && part<QSlider>("rewind")->isHidden());
    }

    void theWindowsAreAllSeen()
    {
        const EditorWindow editor{{0, 0, 1500, 940}, {250, 150, 880, 540}};
        const EditorWindow cramped{{0, 0, 1280, 720}, {250, 150, 300, 200}};
        for (const auto& [beside, screen, room] : {std::tuple(editor, QRect(0, 0, 1920, 1080), editor.view),
                                                   {editor, QRect(0, 0, 3840, 2160), QRect(1500, 0, 2340, 2160)},
                                                   {cramped, QRect(0, 0, 1280, 720), QRect(0, 0, 1280, 720)}}) {
            QRegion taken;
            for (const int player : {1, 2, 3, 4}) {
                const QRect tile = tileForGame({1280, 720}, beside, screen, {player, 4});
                QVERIFY(room.contains(tile) && !taken.intersects(tile) && tile.width() >= 400);
                taken += tile;
            }
        }
    }
};

EDITOR_TEST_MAIN(SeveralPlayersTest)
#include "SeveralPlayersTest.moc"
