#include "app/bench/NetCost.h"

#include "app/bench/scenes/SceneParts.h"
#include "core/base/Diagnostics.h"
#include "core/base/Jobs.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/world/WorldSpace.h"
#include "game/Playthrough.h"
#include "import/ImportProcess.h"
#include "net/Session.h"
#include "net/host/Host.h"

#include <QTemporaryDir>

#include <random>

namespace kiln {
namespace {

constexpr int guestCount = 32;

/// Each tumbles along a curve of its own, at up to 8 m/s.
std::string swarmText(int count)
{
    std::string text = "format = 1\n[objects.floor]\nTransform.position = [0, 0, -1.5]\nBody.kind = \"static\"\n"
                       "Body.size = [400, 400, 1]\n";
    std::mt19937 random(1);
    const auto between = [&random](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (int index = 0; index < count; ++index) {
        text += concat("[objects.mover", index, "]\nNetworked = {}\nMesh.primitive = \"cube\"\n");
        for (const auto& [key, low, high] :
             {std::tuple("Transform.position = [", -50, 50), {"Transform.rotation = [", 0, 360}})
            text += concat(key, between(low, high), ", ", between(low, high), ", ", between(low, high), "]\n");
        for (const auto& [name, low, high] : {std::tuple("speed", 2, 8), {"pitch", -60, 60}, {"yaw", -120, 120}})
            text += concat("properties.", name, " = ", between(low, high), '\n');
        text += "logic = '''\nproperty game.moving = true\n"
                "when game.moving -> Motion(move: [0, speed, 0], turn: [pitch, 0, yaw])\n'''\n";
    }
    return text;
}

Result<> writeNetProject(const std::filesystem::path& folder, double scale)
{
    const std::pair<const char*, std::string> files[]{
        {"project.kiln",
         concat("format = 1\nnetwork.player = \"player.prefab\"\nnetwork.max_players = ", guestCount, '\n')},
        {"player.prefab", "format = 1\n[objects.player]\nBody.kind = \"character\"\nBody.size = [0.8, 0.8, 1.8]\n"
                          "logic_sets = [\"kiln:third_person.logic\"]\n"},
        {"main.scene", swarmText(bench::scaled(500, scale))}};
    for (const auto& [name, text] : files) {
        if (const Result<> written = writeAtomically(folder / name, text); !written)
            return written;
    }
    return {};
}

class NetRun {
public:
    NetRun(const Project& project, Diagnostics& diagnostics)
    {
        for (int index = 0; index <= guestCount; ++index) {
            const PlayOptions options{.headless = true,
                                      .seed = 1,
                                      .host = index == 0 ? std::optional<std::string>("127.0.0.1:0") : std::nullopt};
            Result<std::unique_ptr<Playthrough>> started =
                Playthrough::start(project, options, m_importer, diagnostics);
            if (!started) {
                diagnostics.error(started.error());
                return;
            }
            m_games.push_back(std::move(*started));
            if (const Result<> asked = index == 0 ? Result<>() : session(index).join({session(0).address()}); !asked)
                diagnostics.error(asked.error());
        }
    }

    net::Session& session(int index) { return net::Session::of(m_games[index]->game()); }
    Game& host() { return m_games.front()->game(); }

    void post(const InputEvent& event)
    {
        for (const auto& each : m_games)
            each->game().post(event);
    }

    /// Gives the host's own milliseconds for a tick.
    double run(int ticks)
    {
        std::chrono::duration<double, std::milli> spent{};
        for (int tick = 0; tick < ticks; ++tick) {
            m_games.front()->keepRealTime();
            const auto start = std::chrono::steady_clock::now();
            host().tick();
            spent += std::chrono::steady_clock::now() - start;
            // The guests stand for other machines and share nothing, so they may use every core.
            m_jobs.parallelFor(m_games.size() - 1, 1,
                               [this](std::size_t guest, std::size_t) { m_games[guest + 1]->game().tick(); });
        }
        return spent.count() / ticks;
    }

    /// By each guest, with all headers.
    std::vector<double> received()
    {
        std::vector<double> bytes;
        for (int index = 1; index <= guestCount; ++index) {
            const net::Side* side = session(index).side();
            bytes.push_back(side && side->transport() ? static_cast<double>(side->transport()->bytesReceived()) : 0.0);
        }
        return bytes;
    }

    /// The most that any has had since `before`, in kB for each second of the game.
    double highestRate(const std::vector<double>& before, int ticks)
    {
        std::vector<double> bytes = received();
        std::ranges::transform(bytes, before, bytes.begin(), std::minus());
        return std::ranges::max(bytes) / 1000 * ticksPerSecond / ticks;
    }

    /// In metres, between any object of the host's and a guest's copy.
    double largestError()
    {
        double largest = 0.0;
        World& world = host().world();
        for (const auto& guest : std::span(m_games).subspan(1)) {
            for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
                const Object copy = guest->game().world().find(world.idOf(slot));
                largest = std::max<double>(
                    largest, copy ? glm::distance(worldPosition(copy), worldPosition(world.at(slot))) : 1e9);
            }
        }
        return largest;
    }

private:
    ImportProcess m_importer;
    std::vector<std::unique_ptr<Playthrough>> m_games;
    Jobs m_jobs;
};

} // namespace

Figures measureNet(double scale, Diagnostics& diagnostics)
{
    constexpr int timedTicks = 5 * ticksPerSecond;
    const QTemporaryDir folder;
    const Result<> written = writeNetProject(folder.path().toStdString(), scale);
    Diagnostics faults([&diagnostics](const Diagnostic& each) {
        if (each.severity != Severity::Note) // Such as who has joined.
            diagnostics.report(each);
    });
    const Result<Project> project = written ? Project::open(folder.path().toStdString(), faults) : written.error();
    if (!project) {
        diagnostics.error(project.error());
        return {};
    }
    NetRun run(*project, faults);
    if (faults.hasErrors())
        return {};
    const Key forward = *parseKey("W");
    run.run(ticksPerSecond);
    run.post(KeyEvent{forward, true});
    run.run(ticksPerSecond);

    const net::Traffic before = run.session(0).asHost()->traffic();
    std::vector<double> bytes = run.received();
    const auto start = std::chrono::steady_clock::now();
    Figures figures{{"ms", run.run(timedTicks)}};
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    const net::Traffic& after = run.session(0).asHost()->traffic();
    figures.emplace_back("ticks_per_second", timedTicks / seconds.count());
    figures.emplace_back("clients", run.session(0).circle().players.size());
    figures.emplace_back("objects", run.host().world().size());
    figures.emplace_back("moving_kb_per_second", run.highestRate(bytes, timedTicks));
    figures.emplace_back("share_of_poses_sent", static_cast<double>(after.posesSent - before.posesSent)
                                                    / static_cast<double>(after.posesDue - before.posesDue));

    run.post(KeyEvent{forward, false});
    run.host().globals().set(FieldKey::property("moving"), false);
    run.run(2 * ticksPerSecond);
    bytes = run.received();
    run.run(2 * ticksPerSecond);
    figures.emplace_back("still_kb_per_second", run.highestRate(bytes, 2 * ticksPerSecond));
    figures.emplace_back("check", run.largestError());
    return figures;
}

} // namespace kiln
