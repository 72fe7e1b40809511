#include "core/base/Text.h"
#include "core/formats/TerrainFile.h"
#include "link/team/Relay.h"
#include "link/team/TeamMate.h"
#include "support/Check.h"

#include <random>

using namespace kiln;
using namespace kiln::test;
using State = team::Session::State;
namespace fs = std::filesystem;

namespace {

const FieldKey score = FieldKey::property("score");
const FieldKey range{"Light", "range"};
const FieldKey roughness = FieldKey::bare("roughness");

struct Hosting : TeamMate {
    Hosting()
    {
        folder.write("project.kiln", "title = \"Cave\"\nstart_scene = \"main.scene\"\n");
        folder.write("main.scene", "# The cave.\nformat = 1\n"
                                   "# Gold.\n[objects.coin]\nname = \"Coin\" # Shiny.\nproperties.score = 0\n"
                                   "[objects.door]\nLight.range = 10\nFuture.thing = [1, {a = 2}]\n"
                                   "[objects.knob]\nparent = \"door\"\n");
        folder.write("paint.material", "format = 1\n# Matt.\nroughness = 0.75\n");
        folder.write("spin.logic", "when Always() -> Motion(turn: [0, 0, 90])\n");
    }
};

/// Some do not fit the scene, and are refused.
void editAtRandom(TeamMate& mate, std::mt19937& random)
{
    const auto below = [&random](std::size_t count) { return static_cast<int>(random() % count); };
    const std::vector<ObjectId> ids = mate.scene().subtree({});
    const auto any = [&] { return ids.empty() ? ObjectId() : ids[below(ids.size())]; };
    const auto anyParent = [&] { return below(3) == 0 ? ObjectId() : any(); };
    const ObjectId sibling = any();
    const Edits edits{
        AddObjects{{{concat("made", random()), anyParent(), {{score, 1}}}}, {}},
        AddObjects{{{concat("made", random()), {}, {{range, 10.0}}}}, sibling},
        AddObjects{{{concat("made", random()), anyParent()}}, {}},
        RemoveObject{any()},
        MoveObject{any(), anyParent(), {}},
        MoveObject{any(), ids.empty() ? ObjectId() : mate.scene().find(sibling)->parent, sibling},
        SetField{any(), range, 5.0 * below(3) + 5},
        SetField{any(), range, {}},
        SetField{any(), score, below(1000)},
        SetMaterialField{"paint.material", roughness, below(100) / 100.0},
        SetFileText{"spin.logic", concat("property n = ", below(100), '\n')},
    };
    if (const int choice = below(edits.size() + 3); choice < std::ssize(edits))
        mate.apply(edits[choice]);
    else if (choice == std::ssize(edits))
        mate.history->redo();
    else
        mate.history->undo();
}

/// The other end of a line, which says whatever a test has it say.
struct Impostor {
    explicit Impostor(const team::Invitation& invitation) : line(new team::SecureLine(invitation))
    {
        QObject::connect(line.get(), &team::SecureLine::received, line.get(),
                         [this](const team::Message& message) { heard.push_back(message); });
        std::ignore = QTest::qWaitFor([this] { return line->isOpen(); }, teamPatienceMs);
        line->send(team::Hello{.name = "Impostor", .token = "token"});
        line->send(team::Ready{});
        std::ignore = QTest::qWaitFor([this] { return !all<team::Snapshot>().empty(); }, teamPatienceMs);
    }

    template <class T> std::vector<T> all() const
    {
        std::vector<T> found;
        for (const team::Message& message : heard) {
            if (const auto* each = std::get_if<T>(&message))
                found.push_back(*each);
        }
        return found;
    }

    std::vector<team::Message> heard;
    team::OwnedLine line;
};

} // namespace

class TeamTest : public QObject {
    Q_OBJECT

private slots:
    void invitationsForgiveTyping()
    {
        const team::Invitation made{team::Invitation::newSecret(), "192.168.1.20", 4000};
        QCOMPARE(team::Invitation::parse(made.text())->text(), made.text());
        QVERIFY(made.secret != team::Invitation::newSecret());
        QCOMPARE(team::Invitation::parse(" oil2m x9d4t-0hb6r-wn3zf @ studio \n")->text(),
                 std::string("0112M-X9D4T-0HB6R-WN3ZF@studio:47810"));
        VERIFY_CONTAINS(team::Invitation::parse("0112M-X9D4T-0HB6R-WN3ZF").error().message, "the host's address");
        VERIFY_CONTAINS(team::Invitation::parse("0112M-X9D4T@studio").error().message, "20 letters and digits");
    }

    void messagesThatWouldSpoilAFileAreRefused()
    {
        const auto passes = [](const Edit& edit) {
            return static_cast<bool>(team::unpack(team::pack(team::Step{1, {edit}})));
        };
        QVERIFY(passes(SetField{"a", score, RawValue{"[1, {a = 2}]"}}));
        QVERIFY(!passes(SetField{"a", score, RawValue{"[1, "}}));
        QVERIFY(!passes(SetField{"a", score, RawValue{"1\n[objects.a]"}}));
        AddObjects add{{{"a"}}, {}};
        add.objects[0].record.commentFor({}).above = {"# Fine."};
        QVERIFY(passes(add));
        add.objects[0].record.commentFor({}).beside = "# One line\nand no comment";
        QVERIFY(!passes(add));

        const QByteArray whole = team::pack(team::Welcome{1, "Cave", "main.scene", {{"a", "hash"}}});
        QVERIFY(team::unpack(whole));
        for (int size = 0; size < whole.size(); ++size)
            QVERIFY(!team::unpack(whole.left(size)));
    }

    void randomEditsEndAlike_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U})
            QTest::addRow("%u", seed) << seed;
    }

    void randomEditsEndAlike()
    {
        QFETCH(const unsigned, seed);
        std::mt19937 random(seed);
        Hosting host;
        const team::Invitation invitation = host.share();
        Relay relay(invitation.port);
        TeamMate steady;
        TeamMate shaky;
        QVERIFY(shaky.join(invitation, relay.serverPort()));
        for (int early = 0; early < 30; ++early)
            editAtRandom(host, random);
        QVERIFY(steady.join(invitation));

        const std::array<TeamMate*, 3> mates{&host, &steady, &shaky};
        for (int count = 0; count < 900; ++count) {
            TeamMate& mate = *mates.at(random() % 3);
            editAtRandom(mate, random);
            if (random() % 100 == 0)
                QVERIFY(mate.save());
            if (random() % 10 == 0)
                QTest::qWait(10);
            if (count == 400)
                relay.cut();
        }
        relay.mend();
        QVERIFY(comeInStep({&host, &steady, &shaky}));
        QVERIFY(host.scene().size() > 3);
        for (TeamMate* mate : mates) {
            QVERIFY(mate->save());
            QCOMPARE(mate->folder.read("main.scene"), host.folder.read("main.scene"));
            QCOMPARE(mate->folder.read("spin.logic"), host.folder.read("spin.logic"));
            QCOMPARE(mate->folder.read("paint.material"), host.folder.read("paint.material"));
        }
    }

    void undoTakesBackOnlyOwnEdits()
    {
        Hosting host;
        TeamMate guest;
        QVERIFY(guest.join(host.share()));
        QVERIFY(guest.apply(SetField{"door", score, 1}) && guest.apply(SetField{"coin", score, 1}));
        QVERIFY(guest.apply(AddObjects{{{"shelf"}}, {}}));
        QVERIFY(comeInStep({&host, &guest}));
        QVERIFY(!host.history->canUndo());
        QVERIFY(host.apply(SetField{"coin", score, 2}) && host.apply(SetField{"door", range, 3.0}));
        QVERIFY(host.apply(AddObjects{{{"vase", "shelf"}}, {}}));
        QVERIFY(comeInStep({&host, &guest}));

        while (guest.history->canUndo())
            guest.history->undo();
        QVERIFY(comeInStep({&host, &guest}));
        QCOMPARE(host.value("door", score), std::string("none"));
        QCOMPARE(host.value("door", range), std::string("3.0"));
        QCOMPARE(host.value("coin", score), std::string("2"));
        QCOMPARE(host.scene().find("vase")->parent, ObjectId("shelf"));
    }

    void undoBringsBackCommentsAndOutlivesNeighbours()
    {
        Hosting host;
        TeamMate guest;
        QVERIFY(guest.join(host.share()));
        QVERIFY(guest.apply(RemoveObject{"coin"}));
        QVERIFY(comeInStep({&host, &guest}));
        QVERIFY(host.apply(RemoveObject{"door"}));
        QVERIFY(comeInStep({&host, &guest}));
        guest.history->undo();
        QVERIFY(comeInStep({&host, &guest}));
        VERIFY_CONTAINS(host.content(), "# Gold.\n[objects.coin]\nname = \"Coin\" # Shiny.");
    }

    void workWithoutTheHostIsKept()
    {
        Hosting host;
        const team::Invitation invitation = host.share();
        Relay relay(invitation.port);
        TeamMate guest;
        QVERIFY(guest.join(invitation, relay.serverPort()));
        // The host gets this one, but its answer is lost. It must not be applied a second time.
        relay.losesAnswers = true;
        QVERIFY(guest.apply(SetField{"coin", score, 1}));
        QTRY_COMPARE(host.value("coin", score), std::string("1"));
        relay.cut();
        QTRY_VERIFY(guest.is(State::Reconnecting) && host.session->others().empty());

        QVERIFY(guest.apply(AddObjects{{{"key", "door"}}, {}}) && guest.apply(SetField{"knob", score, 7}));
        QVERIFY(guest.apply(SetMaterialField{"paint.material", roughness, 0.25}));
        guest.folder.write("art/key.png", "guest's");
        QVERIFY(host.apply(RemoveObject{"door"}) && host.apply(SetField{"coin", score, 2}));
        host.folder.write("art/wall.png", "host's");
        relay.mend();

        QVERIFY(comeInStep({&host, &guest}));
        QCOMPARE(host.value("coin", score), std::string("2"));
        QVERIFY(host.scene().find("key") && !guest.scene().find("door"));
        VERIFY_CONTAINS(host.content(), "# Matt.\nroughness = 0.25");
        VERIFY_CONTAINS(guest.notices, "properties.score = 7, as someone has deleted the object");
        QTRY_VERIFY(fs::exists(host.folder.path() / "art/key.png") && fs::exists(guest.folder.path() / "art/wall.png"));
    }

    void textsChangedAtOnceAreMerged()
    {
        const auto raised = [](std::initializer_list<int> points) {
            Heightmap map(4);
            for (const int point : points)
                map.heights[point] = map.shares[0][point] = 1;
            return terrainText(map);
        };
        const FieldKey logic = FieldKey::bare("logic");
        Hosting host;
        host.folder.write("hill.terrain", raised({}));
        host.folder.write("door.clip", "length = 1\n");
        TeamMate guest;
        QVERIFY(guest.join(host.share()));
        for (const auto& [mate, n] : {std::pair<TeamMate*, int>(&host, 2), std::pair(&guest, 3)}) {
            QVERIFY(mate->apply(SetFileText{"hill.terrain", raised({n})}));
            QVERIFY(mate->apply(SetField{"coin", logic, concat("property p", n, " = 0\n")}));
            QVERIFY(mate->apply(SetFileText{"door.clip", concat("length = ", n, '\n')}));
        }
        QVERIFY(comeInStep({&host, &guest}));
        QCOMPARE(*guest.document->text("hill.terrain"), raised({2, 3}));
        VERIFY_CONTAINS(guest.content(), "property p2 = 0\nproperty p3 = 0");
        QCOMPARE(*guest.document->text("door.clip"), std::string("length = 3\n"));
        QCOMPARE(guest.notices, host.notices);
        const std::string kept = host.notices.substr(host.notices.find(".kiln/replaced"));
        QCOMPARE(host.folder.read(std::string(trim(kept))), std::string("length = 2\n"));
        QVERIFY(!guest.history->canUndo() && !host.history->canUndo());
    }

    void savedWorkOutlastsTheEditor()
    {
        Hosting host;
        const team::Invitation invitation = host.share();
        Relay relay(invitation.port);
        TeamMate guest;
        QVERIFY(guest.join(invitation, relay.serverPort()));
        QVERIFY(host.apply(SetField{"knob", score, 1}));
        QVERIFY(comeInStep({&host, &guest}));
        relay.cut();
        QTRY_VERIFY(guest.is(State::Reconnecting));
        QVERIFY(guest.apply(AddObjects{{{"key"}}, {}}) && guest.save());
        guest.session.reset();
        QVERIFY(host.apply(SetField{"knob", score, 2}));

        QVERIFY(guest.join(invitation));
        QVERIFY(comeInStep({&host, &guest}));
        QVERIFY(host.scene().find("key"));
        QCOMPARE(host.value("knob", score), std::string("2"));
    }

    void removalsAndTextsWaitForADrag()
    {
        Hosting host;
        TeamMate guest;
        QVERIFY(guest.join(host.share()));
        guest.session->isInHand = [](ObjectId id) { return id == ObjectId("coin"); };
        QVERIFY(host.apply(SetField{"door", score, 1}));
        QTRY_COMPARE(guest.value("door", score), std::string("1"));
        QVERIFY(host.apply(RemoveObject{"coin"}));
        QTest::qWait(200);
        QVERIFY(guest.scene().find("coin"));
        guest.session->isInHand = {};
        QTRY_VERIFY(!guest.scene().find("coin"));

        host.session->isInHand = [](ObjectId id) { return id.empty(); };
        QVERIFY(guest.apply(SetFileText{"spin.logic", "# Still.\n"}));
        QTest::qWait(200);
        QCOMPARE(guest.session->pendingEdits(), 1U);
        host.session->isInHand = {};
        QVERIFY(comeInStep({&host, &guest}));
    }

    void nobodyGetsInOrListensWithoutTheCode()
    {
        Hosting host;
        const team::Invitation invitation = host.share();
        Relay relay(invitation.port);
        TeamMate stranger;
        QVERIFY(!stranger.join({team::Invitation::newSecret(), "127.0.0.1"}, relay.serverPort()));
        VERIFY_CONTAINS(stranger.session->trouble(), "does not accept this invitation");
        QVERIFY(fs::is_empty(stranger.folder.path()));

        QTcpSocket plain;
        plain.connectToHost(QHostAddress::LocalHost, invitation.port);
        plain.write(QByteArray(4, '\0') + team::pack(team::Hello{}));
        QTRY_COMPARE(plain.state(), QAbstractSocket::UnconnectedState);
        QVERIFY(!plain.readAll().contains("Cave") && host.session->others().empty());

        TeamMate guest;
        QVERIFY(guest.join(invitation, relay.serverPort()));
        QVERIFY(relay.overheard.size() > 1000);
        for (const char* word : {"Cave", "Shiny", "main.scene", "Guest", invitation.secret.c_str()})
            QVERIFY2(!relay.overheard.contains(word), word);
    }

    void filesGoToAllWhoLackThem()
    {
        Hosting host;
        std::string model(3 << 20, 'x');
        std::ranges::generate(model, std::mt19937(1));
        host.folder.write("Jeu d'été/木.glb", model);
        host.folder.write("empty.txt", "");
        host.folder.write(".git/config", "private");
        const TempFolder elsewhere;
        fs::create_symlink(elsewhere.write("diary.txt", "private"), host.folder.path() / "link.txt");
        const team::Invitation invitation = host.share();

        TeamMate first;
        TeamMate second;
        second.folder.write("project.kiln", host.folder.read("project.kiln"));
        second.folder.write("spin.logic", "# My own.\n");
        second.folder.write("notes.txt", "private");
        QVERIFY(first.join(invitation) && second.join(invitation));
        QVERIFY(first.folder.read("Jeu d'été/木.glb") == model && fs::exists(first.folder.path() / "empty.txt"));
        QVERIFY(!fs::exists(first.folder.path() / ".git") && !fs::exists(first.folder.path() / "link.txt"));
        QCOMPARE(second.folder.read("spin.logic"), host.folder.read("spin.logic"));
        const std::string kept = second.notices.substr(second.notices.find(".kiln/replaced"));
        QCOMPARE(second.folder.read(std::string(trim(kept))), std::string("# My own.\n"));

        // A material that is edited the moment that it is made.
        first.folder.write("new.material", "format = 1\n");
        QVERIFY(first.apply(SetMaterialField{"new.material", roughness, 0.125}));
        first.folder.write("art/sky.png", "sky");
        QTRY_VERIFY(fs::exists(second.folder.path() / "art/sky.png"));
        VERIFY_CONTAINS(second.document->material("new.material")->canonicalText(), "roughness = 0.125");
        QVERIFY(!fs::exists(host.folder.path() / "notes.txt"));

        // An edited file that is then written in a text editor.
        QVERIFY(host.apply(SetMaterialField{"paint.material", roughness, 0.25}));
        QVERIFY(comeInStep({&host, &first, &second}));
        first.folder.write("paint.material", "format = 1\n# Wet.\nroughness = 0.0625\n");
        QTRY_VERIFY(second.content().find("# Wet.\nroughness = 0.0625") != std::string::npos);
        QVERIFY(comeInStep({&host, &first, &second}));
    }

    void codeWaitsForTrust()
    {
        Hosting host;
        host.folder.write("scripts/jump.py", "print(1)\n");
        host.folder.write("hud.txt", "// No text.\nimport QtQuick 2.15\nItem {}\n");
        TeamMate guest;
        QVERIFY(guest.join(host.share()));
        QCOMPARE(join(guest.session->heldCode(), " "), std::string("hud.txt scripts/jump.py"));
        QVERIFY(!fs::exists(guest.folder.path() / "scripts"));
        guest.session->trustCode();
        QCOMPARE(guest.folder.read("scripts/jump.py"), std::string("print(1)\n"));

        guest.folder.write("scripts/jump.py", "print(22)\n");
        QTRY_COMPARE(host.session->heldCode(), StringList{"scripts/jump.py"});
        QCOMPARE(host.folder.read("scripts/jump.py"), std::string("print(1)\n"));
        host.session->trustCode();
        QCOMPARE(host.folder.read("scripts/jump.py"), std::string("print(22)\n"));
        host.folder.write("hud.qml", "Item {}\n");
        QTRY_VERIFY(fs::exists(guest.folder.path() / "hud.qml"));
    }

    void nothingReachesBeyondTheProject()
    {
        Hosting host;
        const TempFolder elsewhere;
        const std::string outside = fs::relative(elsewhere.write("diary.logic", "private"), host.folder.path());
        host.folder.write("jump.py", "pass\n");
        host.folder.write(".git/config", "private");
        fs::create_directory_symlink(elsewhere.path(), host.folder.path() / "link");
        const Impostor impostor(host.share());

        const StringList paths{outside,
                               (elsewhere.path() / "diary.logic").string(),
                               "link/diary.logic",
                               "link/new.png",
                               ".git/config",
                               "a/../../up.png",
                               "..\\up.png"};
        team::Offer offer;
        team::Proposal proposal{1,
                                {SetFileText{"jump.py", "spoilt"}, SetFileText{"main.scene", "spoilt"},
                                 SetFileText{"spin.logic", "import QtQuick 2.15"}}};
        for (const std::string& path : paths) {
            offer.files[path] = "hash";
            proposal.files[path] = "spoilt";
            proposal.edits.emplace_back(SetFileText{path, "spoilt"});
            impostor.line->send(team::Chunk{path, team::Chunk::Kind::Last, "spoilt"});
        }
        impostor.line->send(team::Want{paths});
        impostor.line->send(offer);
        impostor.line->send(proposal);
        QTRY_COMPARE(impostor.all<team::Step>().size(), 1U);

        QVERIFY(impostor.all<team::Step>()[0].edits.empty() && impostor.all<team::Want>().empty());
        QCOMPARE(impostor.all<team::Chunk>().size(), paths.size());
        for (const team::Chunk& chunk : impostor.all<team::Chunk>())
            QVERIFY(chunk.kind == team::Chunk::Kind::Failed && chunk.bytes.isEmpty());
        QVERIFY(host.document->unsavedFiles().empty());
        QCOMPARE(elsewhere.read("diary.logic"), std::string("private"));
        QVERIFY(!fs::exists(elsewhere.path() / "new.png"));
        VERIFY_CONTAINS(host.notices, "'link' is a symbolic link");
    }

    void refusesTheWrongFolder()
    {
        Hosting host;
        const team::Invitation invitation = host.share();
        TeamMate other;
        other.folder.write("letter.txt", "Dear");
        VERIFY_CONTAINS(team::Guest::join(invitation, other.folder.path(), "").error().message, "holds other files");
        other.folder.write("project.kiln", "title = \"Race\"\nstart_scene = \"main.scene\"\n");
        other.folder.write("main.scene", "format = 1\n");
        QVERIFY(!other.join(invitation));
        VERIFY_CONTAINS(other.session->trouble(), "this is the project 'Race', and the host shares 'Cave'");
        QCOMPARE(other.folder.read("main.scene"), std::string("format = 1\n"));

        host.session.reset();
        fs::remove(host.folder.path() / "project.kiln");
        VERIFY_CONTAINS(team::Host::start(*host.document, *host.history, {"127.0.0.1", 0}, "").error().message,
                        "saved in a project");
    }

    void everyoneSeesWhoIsThere()
    {
        Hosting host;
        const team::Invitation invitation = host.share();
        TeamMate first;
        TeamMate second;
        QVERIFY(first.join(invitation) && second.join(invitation));
        first.session->setOutlook({1, 2, 3}, {0, 0, 1}, {"coin"});
        const team::Person seen{1, "Guest", {1, 2, 3}, {0, 0, 1}, {"coin"}};
        QTRY_VERIFY(std::ranges::count(second.session->others(), seen) == 1);
        QCOMPARE(second.session->others().front().name, std::string("Host"));
        first.session.reset();
        QTRY_COMPARE(second.session->others().size(), 1U);

        QVERIFY(host.apply(SetField{"coin", score, 5}));
        host.session.reset();
        QTRY_VERIFY(second.is(State::Ended));
        QCOMPARE(second.session->trouble(), std::string("Host has stopped sharing"));
        QCOMPARE(second.value("coin", score), std::string("5"));
    }
};

QTEST_GUILESS_MAIN(TeamTest)
#include "TeamTest.moc"
