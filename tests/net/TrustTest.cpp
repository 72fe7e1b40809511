#include "Party.h"
#include "net/Limits.h"
#include "net/share/Digest.h"
#include "net/share/Edition.h"
#include "net/share/Notices.h"
#include "net/transport/Transport.h"

#include <QDir>

#include <random>

using namespace kiln;
using namespace kiln::test;
using namespace kiln::net;

class TrustTest : public QObject {
    Q_OBJECT

    /// A program that speaks the protocol, and then whatever a test has it say.
    struct Stranger {
        explicit Stranger(Party& party, std::uint32_t speaks = protocol) : party(party)
        {
            line = std::move(*Transport::connect(party.endpoint(), speaks));
            party.runUntil([this] { return listen() || isIn; });
        }

        /// Whether it has been sent away.
        bool listen()
        {
            for (const Transport::Event& event : line->receive()) {
                peer = event.peer;
                const std::optional<Packet> packet = decodePacket(event.bytes);
                if (const auto* challenge = packet ? std::get_if<Challenge>(&*packet) : nullptr)
                    say(encode(
                        Hello{Party::sessionOf(party.host()).edition(), "Stranger", proofOf({}, challenge->nonce)}));
                if (const auto* farewell = packet ? std::get_if<Farewell>(&*packet) : nullptr)
                    reason = farewell->reason;
                isIn |= packet && std::holds_alternative<Admission>(*packet);
            }
            return !reason.empty();
        }

        void say(std::string_view bytes) const
        {
            line->send(peer, bytes, Transport::Delivery::Reliable);
            line->flush();
        }

        Party& party;
        std::unique_ptr<Transport> line;
        Transport::Peer peer = 0;
        bool isIn = false;
        std::string reason;
    };

    static std::string refusalOf(Play& guest) { return Party::sessionOf(guest).error(); }

    static int openSockets()
    {
        const QFileInfoList files = QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files);
        return static_cast<int>(std::ranges::count_if(
            files, [](const QFileInfo& each) { return each.symLinkTarget().contains("socket:"); }));
    }

private slots:
    void nothingListensUntilTheGameHosts()
    {
        const int before = openSockets();
        Play play(
            "[objects.a]\nNetworked = {}\nlogic = '''\nwhen Keyboard(key: \"H\") -> Host(address: \"127.0.0.1:0\")\n"
            "when Keyboard(key: \"L\") -> Leave()\n'''\n");
        play.input("10 down H\n20 down L\n");
        play.run(9);
        QCOMPARE(openSockets(), before);
        play.run(5);
        QCOMPARE(openSockets(), before + 1);
        play.run(10);
        QCOMPARE(openSockets(), before);
    }

    void eachRefusalSaysWhy()
    {
        Party party("", {}, "network.max_players = 2\nversion = \"2\"\n", {.password = "sesame"});
        const auto project = [](const char* more) {
            return Play::Files{{"project.kiln", concat("format = 1\nnetwork.player = \"player.prefab\"\n", more)}};
        };
        const Session::Terms right{.password = "sesame"};
        QCOMPARE(refusalOf(party.join()), "the game needs a password");
        QCOMPARE(refusalOf(party.join({.password = "Sesame"})), "the password is wrong");
        VERIFY_CONTAINS(refusalOf(party.join(right, project("title = \"Chess\"\n"))),
                        "a different game: 'Kiln', not 'Chess'");
        VERIFY_CONTAINS(refusalOf(party.join(right, project("version = \"1\"\n"))),
                        "version of the game: '2', not '1'");
        VERIFY_CONTAINS(refusalOf(party.join(right, {{"player.prefab", "[objects.x]\n"}})),
                        "prefabs, logic or actions are not the same");
        VERIFY_CONTAINS(Stranger(party, protocol + 1).reason, "a different version of Kiln");

        QVERIFY(Party::sessionOf(party.join(right)).isGuest());
        Play& late = party.join(right);
        QCOMPARE(refusalOf(late), "the game is full: it takes 2 players");
        VERIFY_CONTAINS(late.reports(), "cannot join 127.0.0.1:");

        for (int guess = 0; guess < 3; ++guess)
            party.join({.password = concat(guess)});
        VERIFY_CONTAINS(refusalOf(party.join(right)), "too many wrong passwords");
    }

    void aMissingPrefabKeepsTheGameFromHosting()
    {
        Play play("", {{"project.kiln", "format = 1\nnetwork.player = \"plyer.prefab\"\n"},
                       {"player.prefab", Party::walker}});
        VERIFY_OK(Party::sessionOf(play).host({"127.0.0.1:0"}));
        play.run(1);
        QVERIFY(!play.game().isShared());
        VERIFY_CONTAINS(refusalOf(play), "network.player: plyer.prefab");
    }

    void aPortInUseIsSaid()
    {
        Party party("");
        Play& other = party.add();
        VERIFY_OK(Party::sessionOf(other).host({party.address()}));
        party.run(1);
        VERIFY_CONTAINS(refusalOf(other), "the port is in use");
    }

    void aMisbehavingGuestIsDroppedAndTheOthersPlayOn()
    {
        Party party("[objects.chest]\nNetworked = {}\nproperties.gold = 1\n", {}, "network.messages = [\"chat\"]\n");
        Play& honest = party.join();
        press(honest, "W");
        const std::string write = encode(News{1, {{Item::Kind::Values, 1, {}, {{FieldKey::property("gold"), 99}}}}});
        const std::tuple<std::string, int, const char*> offences[]{
            {"\x07garbage", 1, "a malformed packet"},
            {encode(Batch{1, write}), 1, "what only a host may send"},
            {encode(Letter{Letter::toHost, "open_door"}), 1, "network.messages does not permit"},
            {encode(Letter{Letter::toAll, "chat"}), 100, "too many messages"},
            {encode(Bindings{}), 1, "other actions"},
            {encode(Inputs{}), 3000, "too much, too fast"},
        };
        party.keepsRealTime = true; // Each tick adds to a guest's allowance, however little time it takes.
        for (const auto& [bytes, count, reason] : offences) {
            Stranger stranger(party);
            QVERIFY(stranger.isIn);
            for (int index = 0; index < count; ++index)
                stranger.line->send(stranger.peer, bytes, Transport::Delivery::Reliable);
            stranger.line->flush();
            party.runUntil([&] { return stranger.listen(); });
            VERIFY_CONTAINS(stranger.reason, reason);
        }
        party.keepsRealTime = false;

        std::mt19937 random(13);
        const Socket raw(Endpoint::loopback());
        for (int index = 0; index < 2000; ++index) {
            std::string noise(1 + random() % 5000, '\0');
            std::ranges::generate(noise, [&] { return static_cast<char>(random()); });
            raw.send(party.endpoint(), noise);
            party.run(index % 20 == 0 ? 1 : 0);
        }
        press(honest, "W", false);
        party.runUntil([&] { return party.differences(honest).empty(); });
        QVERIFY(worldPosition(avatarOn(party.host(), 2)).y > 3);
        QCOMPARE(party.host().property("chest", "gold"), "1");
        QCOMPARE(party.differences(honest) + party.host().reports(), "");
        QCOMPARE(Party::sessionOf(party.host()).circle().players.size(), 2U);
    }

    void aGuestTakesNoCodeAndNoOutsideFile()
    {
        Play guest("[objects.a]\nNetworked = {}\n");
        const std::unique_ptr<Transport> host = std::move(*Transport::listen(Endpoint::loopback(), 1));
        VERIFY_OK(Party::sessionOf(guest).join({host->local().address().text()}));
        Transport::Peer peer = 0;
        const auto runUntil = [&](const std::function<bool()>& holds) {
            for (int tick = 0; tick < 5000 && !holds(); ++tick, QThread::msleep(1)) {
                guest.run(1);
                for (const Transport::Event& event : host->receive())
                    peer = event.peer;
            }
        };
        const auto arrival = [](const char* file) {
            ArrivalNotice notice;
            notice.id = notice.part = "a";
            notice.file = file;
            return notice;
        };
        runUntil([&] { return peer != 0; });
        const Changes values{{FieldKey::bare("logic"), "when Always() -> Game(quit: true)"},
                             {{"Hud", "source"}, "/tmp/evil.qml"},
                             {{"Mesh", "model"}, "../../secret.glb"},
                             {{"Light", "strength"}, "much"},
                             {FieldKey::property("fine"), 1}};
        const News first{1, {itemOf(SceneNotice{"main.scene"}), itemOf(arrival("main.scene"), 1, values)}};
        host->send(peer, encode(Admission{2}), Transport::Delivery::Reliable);
        host->send(peer, encode(Batch{1, encode(first)}), Transport::Delivery::Reliable);
        runUntil([&] { return Party::sessionOf(guest).isGuest(); });
        QCOMPARE(guest.property("a", "fine"), "1");
        for (const Change& change : std::span(values).first(4))
            QVERIFY(!guest.object("a").get(change.key));

        host->send(peer, encode(Batch{2, encode(News{2, {itemOf(arrival("/etc/x.prefab"), 2)}})}),
                   Transport::Delivery::Reliable);
        runUntil([&] { return !Party::sessionOf(guest).isGuest(); });
        VERIFY_CONTAINS(refusalOf(guest), "a file outside the project");
    }

    void guestsAreToldOfTheEndAndGoToTheMenu()
    {
        const std::string menu = "[objects.menu]\nlogic = '''\nproperty why = \"\"\n"
                                 "when Network(on: \"stopped\") -> Property(name: \"why\", set: hit.body)\n'''\n";
        Party party("", {{"menu.scene", menu}}, "network.menu = \"menu.scene\"\n");
        Play& kicked = party.join();
        Play& guest = party.join();
        VERIFY_OK(Party::sessionOf(party.host()).kick(2, "be nice"));
        QVERIFY(party.runUntil([&] { return static_cast<bool>(kicked.object("menu")); }));
        VERIFY_CONTAINS(kicked.property("menu", "why"), "be nice");

        party.remove(party.host());
        QVERIFY(party.runUntil([&] { return static_cast<bool>(guest.object("menu")); }));
        QCOMPARE(guest.property("menu", "why"), "\"the host has ended the game\"");
        QCOMPARE(guest.game().world().size(), 1U);
    }

    void aMenuCannotPauseOthersAndLeavesForAnotherScene()
    {
        Party party("", {{"title.scene", "[objects.title]\n"}});
        Play& guest = party.join();
        party.host().game().post(CommandEvent{CommandEvent::Kind::Pause});
        QVERIFY(!party.host().game().isHeld());
        guest.game().post(CommandEvent{CommandEvent::Kind::Scene, "title.scene"});
        party.run(3);
        QVERIFY(guest.object("title") && !guest.game().isShared() && party.host().object("floor"));
    }

    void aSearchFindsTheHost()
    {
        Party party("", {}, "title = \"Duel\"\n", {.password = "x", .name = "Red"});
        Search search(party.endpoint().port, true);
        QVERIFY(party.runUntil([&] { return !search.update().empty(); }));
        const auto& [where, found] = *search.update().begin();
        QCOMPARE(where.address().text(), party.address());
        const Advert& advert = found.advert;
        QCOMPARE(concat(advert.edition.title, advert.name, advert.players, advert.mostPlayers), "DuelRed18");
        QVERIFY(advert.isLocked);

        const std::string longest(1000, 'x');
        QVERIFY(encode(Advert{{longest, longest, longest}, longest, 64, 64}).size() < Search::question().size());
    }
};

QTEST_GUILESS_MAIN(TrustTest)
#include "TrustTest.moc"
