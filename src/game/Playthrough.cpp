#include "game/Playthrough.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/formats/InputFile.h"
#include "core/input/ThreadedResults.h"
#include "core/project/Project.h"
#include "game/Reloaders.h"
#include "game/animation/keyframes/ClipStore.h"
#include "game/terrain/TerrainLibrary.h"
#include "logic/SetTexts.h"
#include "logic/syntax/Parser.h"
#include "logic/trace/Trace.h"

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <thread>

namespace kiln {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Begins the first line of a recording, which is a comment so that it can be pasted into a command.
constexpr std::string_view seedLine = "# Replay with --seed ";

std::optional<std::uint64_t> recordedSeed(std::string_view text)
{
    std::uint64_t seed = 0;
    if (!text.starts_with(seedLine)
        || std::from_chars(text.data() + seedLine.size(), text.data() + text.size(), seed).ec != std::errc())
        return std::nullopt;
    return seed;
}

Result<> writeResult(const std::string& file, const std::string& text)
{
    if (file != "-")
        return writeAtomically(file, text);
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        return Error{{}, "standard output cannot be written"};
    return {};
}

} // namespace

Result<std::unique_ptr<Playthrough>> Playthrough::start(const Project& project, const PlayOptions& options,
                                                        Importer& importer, Diagnostics& diagnostics)
{
    if (!options.profileFile.empty())
        Profiler::start();
    if (assetKindOf(project.target) != AssetKind::Scene)
        return Error{{project.target},
                     concat("only a project or a .scene file can be played",
                            lowerCase(project.target).ends_with(".blend")
                                ? "; `kiln import` makes a project of a Blender game"
                                : "")};
    const Result<std::string> text = options.inputFile.empty() ? std::string() : readText(options.inputFile);
    Result<std::vector<TimedEvent>> script = text ? parseInputFile(*text, options.inputFile) : text.error();
    if (!script)
        return script.error();
    project.files.setTrusted(true);
    Result<Document> document = Document::open(project.files, project.target, diagnostics);
    if (!document)
        return document.error();
    if (diagnostics.hasErrors())
        return Error{{project.target}, "not played, because of the errors above"};
    PlayOptions seeded = options;
    if (!seeded.seed)
        seeded.seed = recordedSeed(*text);
    auto made = std::make_unique<Playthrough>(std::move(*document), project.settings, std::move(seeded),
                                              std::move(*script), importer, diagnostics);
    made->m_replaysRecording = recordedSeed(*text).has_value();
    if (made->m_replaysRecording)
        made->m_game.globals().world().service<ThreadedResults>().arrival = ThreadedResults::Arrival::AsRecorded;
    if (options.host || options.join) {
        Network* network = made->m_game.network();
        if (const Result<> shared = network ? network->start(options) : Error{{}, "this build has no multiplayer"};
            !shared)
            return shared.error();
    }
    return made;
}

Playthrough::Playthrough(Document document, const ProjectSettings& settings, PlayOptions options,
                         std::vector<TimedEvent> script, Importer& importer, Diagnostics& diagnostics)
    : m_options(std::move(options))
    , m_game(std::move(document), importer, diagnostics,
             {m_options.seed ? *m_options.seed : std::random_device()(), settings, !m_options.headless,
              m_options.drawsColliders})
    , m_script(std::move(script))
{
    if (!m_options.headless && m_options.inputFile.empty())
        m_game.globals().world().service<ThreadedResults>().arrival = ThreadedResults::Arrival::WhenReady;
    if (!m_options.recordFile.empty() || !m_options.link.empty()) // The editor can rewind its game.
        m_game.startRecording();
    if (!m_options.profileFile.empty() && m_options.link.empty()) // It names the bricks in the profile.
        m_trace = std::make_shared<logic::Trace>(m_game.globals().world(), [this] { return m_game.ticks(); });
    m_preferences.emplace(m_game, m_options.inputFile.empty());
    if (m_options.size)
        m_game.post(ViewSizeEvent{{m_options.size->width, m_options.size->height}});
}

std::span<const TimedEvent> Playthrough::takeDueEvents()
{
    const std::size_t first = m_nextEvent;
    while (m_nextEvent < m_script.size() && m_script[m_nextEvent].tick <= m_game.ticks() + 1)
        ++m_nextEvent;
    return std::span(m_script).subspan(first, m_nextEvent - first);
}

bool Playthrough::replaysHud() const
{
    return m_replaysRecording || std::ranges::any_of(m_script, [](const TimedEvent& each) {
               return std::holds_alternative<Message>(each.event) || std::holds_alternative<PropertyEvent>(each.event)
                      || std::holds_alternative<Edit>(each.event);
           });
}

bool Playthrough::pickUpSavedFiles()
{
    if (!m_game.document().files().watch().takeChange())
        return false;
    const Reloaders& reloaders = m_game.globals().world().service<Reloaders>();
    // Ticks depend on a model's colliders and a sound's length, and no input file could say when a new one arrived.
    // Prefabs are never read again: that would put their running instances back as they began.
    if (m_options.recordFile.empty() && m_options.inputFile.empty()) {
        m_game.stage().assets().reloadChanged();
        for (const auto& scene : m_game.scenes().all()) {
            scene->stage().world().service<TerrainLibrary>().reloadChanged();
            scene->stage().world().service<keyframes::ClipStore>().reloadChanged();
        }
        if (reloaders.sounds)
            reloaders.sounds();
    } else {
        m_game.stage().assets().reloadChangedImages();
    }
    if (reloaders.code && m_options.recordFile.empty())
        reloaders.code();
    for (const auto& scene : m_game.scenes().all())
        scene->stage().materials().reloadChanged();
    if (m_options.inputFile.empty())
        pickUpLogicSets();
    return true;
}

/// As Edits, so that a recording has them.
void Playthrough::pickUpLogicSets()
{
    for (auto& [path, known] : m_game.globals().world().service<SetTexts>().read) {
        const Result<std::string> text = m_game.document().files().readText(path);
        if (!text || std::exchange(known, *text) == *text)
            continue;
        if (const std::vector<Error> errors = logic::parse(*text).errors; errors.empty())
            m_game.post(Edit(SetFileText{path, *text}));
        else
            m_game.diagnostics().error({{path, errors.front().location.line}, errors.front().message});
    }
}

bool Playthrough::isOver() const
{
    // With no window there is no menu to go back to.
    const bool isStranded = m_options.headless && m_options.join && !m_options.ticks && !m_game.network()->isBusy();
    return interrupted != 0 || isStranded || m_game.hasQuit()
           || (m_options.ticks && m_game.ticks() >= *m_options.ticks);
}

void Playthrough::keepRealTime()
{
    using Clock = std::chrono::steady_clock;
    if (!m_game.network() || !m_game.network()->isBusy())
        return;
    constexpr auto period = std::chrono::nanoseconds(1'000'000'000 / ticksPerSecond);
    constexpr auto longestDebt = std::chrono::milliseconds(250);
    const Clock::time_point now = Clock::now();
    m_nextTick = std::max((m_nextTick == Clock::time_point() ? now : m_nextTick) + period, now - longestDebt);
    std::this_thread::sleep_until(m_nextTick);
}

void Playthrough::endOnInterrupt()
{
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            interrupted = 1;
            std::signal(received, SIG_DFL);
        });
    }
}

Result<> Playthrough::finish(const std::optional<FrameStats>& stats)
{
    Result<> outcome;
    const auto write = [&outcome](const std::string& file, const auto& makeText) {
        if (const Result<> written = file.empty() ? Result<>() : writeResult(file, makeText()); !written)
            outcome = written;
    };
    write(m_options.profileFile, Profiler::finish);
    write(m_options.recordFile, [this] {
        return concat(seedLine, m_game.options().seed, " --ticks ", m_game.ticks(), '\n',
                      inputFileText(m_game.recording()));
    });
    write(m_options.stateFile, [&] { return stateReport(m_game, stats); });
    return outcome;
}

} // namespace kiln
