#include "core/project/Project.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/NetworkBridge.h"
#include "gui/player/hud/Show.h"
#include "net/Session.h"

#include <QQuickItem>

using namespace kiln;
using namespace kiln::test;
using State = net::Session::State;

namespace {

const char* const hud = R"(
    id: hud
    property string log
    property bool ownsPlayer: game.network.isMine(game.network.objectOf(game.network.me))
    property var other: game.network.objectOf(2)
    objectName: 'hud'
    function attempt(code) {
        try { return String(eval(code)) } catch (fault) { return fault.message }
    }
    Connections {
        target: game.network
        function onJoined(player, name) { hud.log += '+' + player + name + ' ' }
        function onLeft(player, name) { hud.log += '-' + player + name + ' ' }
        function onReceived(subject, body, player) { hud.log += subject + ':' + body + ':' + player + ' ' }
    }
    Lobby { visible: false; scene: 'level.scene' }
)";

/// A game in a window, and a friend's game with none. Both tick only when they are told to.
struct Pair : Show {
    Pair()
    {
        qputenv("XDG_DATA_HOME", folder.path().c_str());
        folder.write("project.kiln", concat("title = 'Tag'\nwindow.width = 640\nwindow.height = 480\n",
                                            "network.address = '127.0.0.1'\nnetwork.port = ", port, "\n",
                                            "network.player = 'player.prefab'\nnetwork.menu = 'main.scene'\n",
                                            "network.messages = ['chat']\n[input]\ntogether = ['M', 'PadBack']\n"));
        folder.write("player.prefab", "[objects.player]\nname = 'Player'\nproperties.health = 3\n");
        folder.write("level.scene", "[objects.eye]\nCamera = {}\nHud.source = 'hud.qml'\n");
        startHud(hud);
        PlayOptions options;
        options.headless = true;
        m_other =
            std::move(*Playthrough::start(*Project::open(folder.path(), m_faults), options, m_otherImporter, m_faults));
    }

    net::Session& own() const { return net::Session::of(game()); }
    net::Session& other() const { return net::Session::of(m_other->game()); }
    QString address() const { return QStringLiteral("127.0.0.1:%1").arg(port); }

    /// Ticks both, for a QTRY macro to call.
    const Pair& next() const
    {
        for (int tick = 0; tick < 3; ++tick) {
            m_other->game().tick();
            run(1);
        }
        return *this;
    }

    void press(const QString& name) const
    {
        QVERIFY2(item(name), qPrintable(name));
        click(areaOf(name).center());
    }

    void type(const QString& text) const
    {
        player().post(TextEvent{text.toStdString()});
        run();
    }

    void tap(const QString& control) const { perform("down " + control + ";up " + control); }
    QString error() const { return item("error") ? item("error")->property("text").toString() : QString(); }
    QString log() const { return item("hud")->property("log").toString(); }

    /// What an expression gives in the HUD, or what it throws.
    QString ask(const QString& code) const
    {
        QVariant answer;
        QMetaObject::invokeMethod(item("hud"), "attempt", Q_RETURN_ARG(QVariant, answer), Q_ARG(QVariant, code));
        return answer.toString();
    }

    void hostWithAGuest() const
    {
        ask("game.network.host({ name: 'Red' })");
        run();
        VERIFY_OK(other().join({address().toStdString(), "", "Blue"}));
        QTRY_COMPARE(next().other().state(), State::Joined);
    }

    const std::uint16_t port = net::Socket(net::Endpoint::loopback()).local().port;

private:
    Diagnostics m_faults;
    ImportProcess m_otherImporter;
    std::unique_ptr<Playthrough> m_other;
};

} // namespace

class LobbyTest : public QObject {
    Q_OBJECT

private slots:
    void hostsListsThePlayersAndStarts()
    {
        const Pair pair;
        QVERIFY(!pair.item("Host a Game"));
        pair.tap("M");
        pair.type("Red");
        pair.press("Host a Game");
        pair.type("sesame");
        QCOMPARE(pair.own().state(), State::Alone);
        QCOMPARE(pair.ask("game.network.searching"), "false");
        pair.tap("Return");
        QVERIFY(pair.item("Friends can join you at\n" + pair.address()));

        VERIFY_OK(pair.other().join({pair.address().toStdString(), "sesame", "<b>Blue</b>"}));
        QTRY_VERIFY(pair.next().item("<b>Blue</b>"));
        QCOMPARE(pair.item("<b>Blue</b>")->property("textFormat").toInt(), int{Qt::PlainText});
        QCOMPARE(pair.ask("game.network.players.map(each => each.number + each.name + each.isMe)"),
                 "1Redtrue,2<b>Blue</b>false");
        QCOMPARE(pair.ask("hud.other"), "null");

        pair.press("Start");
        QTRY_VERIFY(pair.next().other().objectOf(2));
        QVERIFY(!pair.item("Start"));
        QCOMPARE(pair.ask("[hud.other.health, hud.ownsPlayer, game.network.isMine(hud.other)]"), "3,true,false");
        pair.other().leave();
        QTRY_COMPARE(pair.next().ask("hud.other"), "null");
    }

    void findsAGameAndJoinsItWithAGamepad()
    {
        const Pair pair;
        VERIFY_OK(pair.other().host({"", "", "Blue"}));
        for (const char* button : {"PadBack", "PadDown", "PadDown", "PadA"})
            pair.tap(button);
        QTRY_VERIFY(pair.next().item("Blue"));
        QCOMPARE(pair.ask("JSON.stringify(game.network.games).replace(/\"/g, '')"),
                 "[{address:" + pair.address() + ",locked:false,maxPlayers:8,name:Blue,players:1,problem:}]");
        pair.tap("PadUp");
        pair.tap("PadA");
        QTRY_COMPARE(pair.next().ask("game.network.state"), "joined");
        QCOMPARE(pair.ask("[game.network.me, game.network.isHost, game.network.searching]"), "2,false,false");
        VERIFY_CONTAINS(pair.ask("game.network.send('cheat')").toStdString(), "network.messages");
        QCOMPARE(pair.ask("game.network.kick(1)"), "only the host can drop a player");
    }

    void showsWhyItCannotJoin()
    {
        const Pair pair;
        VERIFY_OK(pair.other().host({"", "sesame", "Blue"}));
        pair.tap("M");
        pair.press("Join a Game");
        pair.type("127.0.0.1:many");
        pair.press("Join");
        QCOMPARE(pair.error(), "A port is a number from 1 to 65535, not 'many'");

        QTRY_VERIFY(pair.next().item("Blue"));
        pair.press("Blue");
        QVERIFY(pair.item("password")->hasActiveFocus());
        pair.type("barley");
        pair.tap("Return");
        QTRY_VERIFY(pair.next().error().contains("password"));
        pair.press("Back");
        QCOMPARE(pair.error(), "");
        QCOMPARE(pair.ask("game.network.searching"), "false");
    }

    void cancelsAJoinThatIsNotAnswered()
    {
        const Pair pair;
        const net::Socket deaf(net::Endpoint::loopback());
        pair.tap("M");
        pair.press("Join a Game");
        pair.type(QString::fromStdString(deaf.local().address().text()));
        pair.tap("Return");
        QCOMPARE(pair.own().state(), State::Joining);
        pair.press("Cancel");
        QCOMPARE(pair.own().state(), State::Alone);
        QVERIFY(pair.item("Join") && pair.error().isEmpty());
    }

    void opensOnceToSayThatTheHostHasGone()
    {
        const Pair pair;
        VERIFY_OK(pair.other().host({}));
        pair.ask("game.network.join('" + pair.address() + "')");
        QTRY_COMPARE(pair.next().own().state(), State::Joined);
        pair.other().leave();
        QTRY_COMPARE(pair.next().error(), "The host has ended the game");

        pair.tap("Escape");
        pair.ask("game.goTo('level.scene')");
        pair.run(5);
        QVERIFY(!pair.item("Host a Game"));
    }

    void tellsEachHappeningOnceThoughTheEngineIsReplaced()
    {
        const Pair pair;
        pair.hostWithAGuest();
        VERIFY_OK(pair.other().send({net::Letter::toHost, "chat", "hi"}));
        QTRY_COMPARE(pair.next().log(), "+1Red +2Blue chat:hi:2 ");

        pair.folder.write("hud.qml", qmlOf(concat(hud, "Item { objectName: 'new' }")));
        QTRY_VERIFY((pair.player().pickUpSavedFiles(), pair.next().item("new")));
        QCOMPARE(pair.ask("game.network.players.length"), "2");
        pair.ask("game.network.send('chat', 'bye', 'all')");
        QTRY_COMPARE(pair.next().log(), "chat:bye:1 ");
        pair.ask("game.network.kick(2, 'bedtime')");
        QTRY_COMPARE(pair.next().log(), "chat:bye:1 -2Blue ");
        QTRY_VERIFY(pair.next().other().error().ends_with("bedtime"));
    }

    void refusesAScriptsMistakes()
    {
        const Pair pair;
        QCOMPARE(pair.ask("game.network.host({ pasword: 'x' })"),
                 "there is no option called 'pasword'; did you mean 'password'?");
        QCOMPARE(pair.ask("game.network.send('chat', '', 'everyone')"),
                 "a message goes to 'host', 'all' or a player's number, not 'everyone'");
        QCOMPARE(pair.ask("[game.network.isMine(null), game.network.objectOf(-1) === null]"), "false,true");
        pair.run();
        QCOMPARE(pair.own().state(), State::Alone);
    }

    void aMutedChannelOpensNoSocket()
    {
        const Pair pair;
        VERIFY_OK(pair.other().host({}));
        HudChannel channel(pair.playthrough(), true);
        NetworkBridge network(channel, nullptr);
        network.setSearching(true);
        network.host({{"address", "127.0.0.1:0"}});
        network.join(pair.address());
        QVERIFY(!pair.own().isBusy());

        // A search that is heard takes no longer than this one, which started later.
        pair.ask("game.network.searching = true");
        QTRY_VERIFY((network.update(), pair.next().ask("game.network.games.length") == "1"));
        network.update();
        QVERIFY(network.games().isEmpty());
    }
};

QTEST_MAIN(LobbyTest)
#include "LobbyTest.moc"
