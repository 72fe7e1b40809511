#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "net/transport/Relay.h"
#include "net/transport/Transport.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

#include <csignal>

using namespace kiln;
using namespace kiln::test;
using Json = nlohmann::json;

/// Real programs, in real time, over loopback.
class ProcessesTest : public QObject {
    Q_OBJECT

    /// A headless game that writes its state to NAME.json.
    class Machine {
    public:
        Machine(const TempFolder& folder, const std::string& name, const QStringList& arguments,
                const std::string& input = {}, const std::filesystem::path& program = programPath("kiln"))
            : m_folder(folder)
            , m_name(name)
        {
            QStringList all = arguments + QStringList{"--headless", "--state", QString::fromStdString(name + ".json")};
            if (!input.empty())
                all += {"--input", QString::fromStdString(folder.write(name + ".input", input).string())};
            m_process.setWorkingDirectory(QString::fromStdString(folder.path().string()));
            m_process.setProcessEnvironment(noDisplay());
            m_process.start(QString::fromStdString(program.string()), all);
        }

        Machine(const Machine&) = delete;
        Machine& operator=(const Machine&) = delete;
        ~Machine() { kill(); }

        /// The rest of the first line on which it says that.
        QString waitFor(const QString& words)
        {
            m_process.setReadChannel(QProcess::StandardError);
            const QRegularExpression line(words + "(.*)\n");
            while (!m_said.contains(line) && (m_process.bytesAvailable() > 0 || m_process.waitForReadyRead()))
                m_said += m_process.readAll();
            return line.match(m_said).captured(1);
        }

        QString address() { return waitFor("Hosting on "); }

        int finish()
        {
            m_process.waitForFinished(90'000);
            m_said += m_process.readAllStandardError();
            return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
        }

        void send(int signalNumber) const
        {
            if (m_process.processId() > 0)
                ::kill(static_cast<pid_t>(m_process.processId()), signalNumber);
        }

        void kill()
        {
            m_process.kill();
            m_process.waitForFinished();
        }

        std::string said() const { return m_said.toStdString(); }
        Json state() const { return Json::parse(m_folder.read(m_name + ".json")); }

    private:
        const TempFolder& m_folder;
        std::string m_name;
        QProcess m_process;
        QString m_said;
    };

    static net::Endpoint endpointOf(const QString& address)
    {
        return *net::Endpoint::find(*Address::parse(address.toStdString(), Address::Use::Connect));
    }

    static glm::vec3 placeOf(const Json& object)
    {
        return {object["position"][0].get<float>(), object["position"][1].get<float>(),
                object["position"][2].get<float>()};
    }

    static std::vector<Json> named(const Json& state, const std::string& name)
    {
        std::vector<Json> found;
        std::ranges::copy_if(state["objects"], std::back_inserter(found),
                             [&](const Json& each) { return each["name"] == name; });
        return found;
    }

    /// Of the objects with these names, and the game-wide properties.
    static std::string differences(const Json& host, const Json& guest, const std::vector<std::string>& names)
    {
        std::string text = host["game"] == guest["game"] ? "" : host["game"].dump() + guest["game"].dump();
        for (const std::string& name : names) {
            const std::vector<Json> copies = named(guest, name);
            if (copies.size() != named(host, name).size())
                text += "another number of " + name + '\n';
            for (const Json& object : named(host, name)) {
                const auto copy = std::ranges::find(copies, object["id"], [](const Json& each) { return each["id"]; });
                if (copy == copies.end() || glm::distance(placeOf(*copy), placeOf(object)) > 0.005f
                    || (*copy)["properties"] != object["properties"])
                    text += concat(object.dump(), " against ", copy == copies.end() ? "nothing" : copy->dump(), '\n');
            }
        }
        return text;
    }

    /// All three are stopped at one moment, so that none sees another go. Gives the host's state.
    static Json playTogether(const TempFolder& folder, const QString& path, const std::optional<net::Conditions>& link,
                             const std::array<std::string, 2>& inputs, const std::vector<std::string>& names,
                             int seconds, std::string& faults)
    {
        Machine host(folder, "host", {"play", path, "--host", "127.0.0.1:0"});
        const std::optional<net::Relay> relay =
            link ? std::optional<net::Relay>(std::in_place, endpointOf(host.address()), *link) : std::nullopt;
        const QString address = relay ? QString::fromStdString(relay->entrance().address().text()) : host.address();
        Machine first(folder, "first", {"play", path, "--join", address, "--name", "Red"}, inputs[0]);
        host.waitFor("Red has joined");
        Machine second(folder, "second", {"play", path, "--join", address, "--name", "Blue"}, inputs[1]);
        host.waitFor("Blue has joined");
        QThread::sleep(seconds);
        // None goes on until all have been told to end, even if this process is held up between two signals.
        for (const int signalNumber : {SIGSTOP, SIGTERM, SIGCONT}) {
            for (const Machine* each : {&first, &second, &host})
                each->send(signalNumber);
        }
        for (Machine* each : {&first, &second, &host})
            faults += each->finish() == 0 && each->said().find("warning") == std::string::npos ? "" : each->said();
        const Json state = host.state();
        for (const Machine* guest : {&first, &second}) {
            if (const std::string unlike = differences(state, guest->state(), names); !unlike.empty())
                faults += guest->said() + unlike;
        }
        return state;
    }

private slots:
    void theSampleEndsInTheHostsState_data()
    {
        QTest::addColumn<bool>("isBad");
        QTest::newRow("loopback") << false;
        QTest::newRow("150 ms each way, jitter, reordering and 10% loss") << true;
    }

    void theSampleEndsInTheHostsState()
    {
        QFETCH(bool, isBad);
        const TempFolder folder;
        QCOMPARE(runKiln(folder.path(), {"new", "game", "--template", "arena"}).status, 0);
        std::string faults;
        const Json state = playTogether(folder, "game/arena.scene",
                                        isBad ? std::optional(net::Conditions{150, 40, 0.1}) : std::nullopt,
                                        {"30 down W\n150 up W\n", "30 down D\n40 down Space\n110 up D\n"},
                                        {"Player", "Ball 1", "Ball 2", "Match"}, isBad ? 11 : 9, faults);
        QCOMPARE(faults, "");
        const std::vector<Json> players = named(state, "Player");
        QCOMPARE(players.size(), 2U);
        QCOMPARE(players[0]["properties"]["score"].get<int>(), 1);
        QVERIFY(placeOf(players[1]).x > 6);
    }

    /// Nine in ten reliable packets go unanswered, while loose ones keep coming.
    void aLinkOnWhichAnythingArrivesIsKept()
    {
        using net::Transport;
        const auto host = Transport::listen(net::Endpoint::loopback(), 4);
        VERIFY_OK(host);
        net::Relay relay((*host)->local(), {150, 40, 0.0});
        std::vector<std::unique_ptr<Transport>> ends;
        while (ends.size() < 4)
            ends.push_back(std::move(*Transport::connect(relay.entrance(), 1)));

        std::vector<std::pair<Transport*, Transport::Peer>> links;
        int lost = 0;
        const auto exchange = [&](Transport& end) {
            for (const Transport::Event& event : end.receive()) {
                lost += event.kind == Transport::Event::Kind::Gone ? 1 : 0;
                if (event.kind == Transport::Event::Kind::Connected)
                    links.emplace_back(&end, event.peer);
            }
        };
        for (int tick = 0; tick < 750; ++tick) {
            exchange(**host);
            for (const auto& end : ends)
                exchange(*end);
            if (links.size() == 2 * ends.size())
                relay.setConditions({150, 40, 0.7});
            for (const auto& [end, peer] : links)
                end->send(peer, "here", Transport::Delivery::Loose);
            QThread::msleep(20);
        }
        QCOMPARE(links.size(), 2 * ends.size());
        QCOMPARE(lost, 0);
    }

    void theFirstPersonTemplateIsHostedAsItComes()
    {
        const TempFolder folder;
        QCOMPARE(runKiln(folder.path(), {"new", "game", "--template", "first-person"}).status, 0);
        std::string faults;
        const Json state = playTogether(folder, "game", std::nullopt,
                                        {"20 down A\n50 up A\n", "20 motion 300 0\n30 down W\n50 up W\n"},
                                        {"Player", "Quest", "Crate 6", "Gate"}, 3, faults);
        QCOMPARE(faults, "");
        const std::vector<Json> players = named(state, "Player");
        QCOMPARE(players.size(), 2U);
        QVERIFY(placeOf(players[0]).x < -2 && placeOf(players[1]).x > 2 && placeOf(players[1]).y > -8.2f);
    }

    void thePlatformerIsHostedAsItComes()
    {
        const TempFolder folder;
        QCOMPARE(runKiln(folder.path(), {"new", "game", "--template", "platformer"}).status, 0);
        std::string faults;
        const Json state =
            playTogether(folder, "game", std::nullopt, {"20 down D\n102 up D\n", "20 down Space\n40 up Space\n"},
                         {"Player", "Coin 1", "Coin 3", "Coin 4"}, 4, faults);
        QCOMPARE(faults, "");
        QCOMPARE(state["game"]["score"].get<int>(), 3);
    }

    void aGuestIsToldWhyAndOutlivesItsHost()
    {
        const TempFolder folder;
        folder.write("project.kiln", "format = 1\nnetwork.menu = \"menu.scene\"\n");
        folder.write("menu.scene", "format = 1\n");
        folder.write("main.scene", "format = 1\n[objects.a]\nNetworked = {}\n");
        Machine host(folder, "host", {"play", ".", "--host", "127.0.0.1:0", "--password", "sesame"});
        Machine wrong(folder, "wrong", {"play", ".", "--join", host.address(), "--password", "barley"});
        QCOMPARE(wrong.finish(), 1);
        VERIFY_CONTAINS(wrong.said(), "the password is wrong");
        QCOMPARE(runKiln(folder.path(), {"play", ".", "--headless", "--join", "27700"}).status, 2);
        QCOMPARE(runKiln(folder.path(), {"play", ".", "--headless", "--host", host.address()}).status, 1);

        Machine guest(folder, "guest",
                      {"play", ".", "--join", host.address(), "--password", "sesame", "--name", "Red"});
        host.waitFor("Red has joined");
        // Once a later guest has come and gone, the host has long since sent the first its welcome.
        Machine brief(folder, "brief",
                      {"play", ".", "--join", host.address(), "--password", "sesame", "--ticks", "30"});
        QCOMPARE(brief.finish(), 0);
        QCOMPARE(brief.state()["tick"].get<int>(), 30);

        host.kill();
        QCOMPARE(guest.finish(), 0);
        VERIFY_CONTAINS(guest.said(), "the connection to the host is lost");
        QCOMPARE(guest.state()["scenes"].dump(), "[\"menu.scene\"]");
    }

    void anExportedServerTakesAGuestWhoHasTheProject()
    {
        const TempFolder folder;
        QCOMPARE(runKiln(folder.path(), {"new", "game", "--template", "platformer"}).status, 0);
        const Outcome exported = runKiln(folder.path(), {"export", "game", "-o", "out", "--server", "--no-self-test"});
        QVERIFY2(exported.status == 0, exported.errors.c_str());
        Machine host(folder, "host", {"--host", "127.0.0.1:0"}, "1 down Left\n5 up Left\n", folder.path() / "out/play");
        Machine guest(folder, "guest", {"play", "game", "--join", host.address(), "--ticks", "30"});
        QVERIFY2(guest.finish() == 0, guest.said().c_str());
        QCOMPARE(named(guest.state(), "Player").size(), 2U);
    }
};

QTEST_GUILESS_MAIN(ProcessesTest)
#include "ProcessesTest.moc"
