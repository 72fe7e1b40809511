#include "game/scenes/SceneStack.h"

#include "core/base/Text.h"
#include "game/saves/SavedGame.h"
#include "game/scenes/SceneChange.h"

#include <algorithm>

namespace kiln {

SceneStack::SceneStack(Document& document, AssetCache& assets, Diagnostics& diagnostics, const GameOptions& options,
                       Object globals)
    : m_document(&document)
    , m_assets(&assets)
    , m_diagnostics(&diagnostics)
    , m_options(&options)
    , m_globals(globals)
    , m_files(document, assets, diagnostics)
    , m_userFolder(options.project, document.files())
{
    m_main = &insert(Place::Overlay, document.scene());
    m_first = m_scenes.front();
}

RunningScene* SceneStack::find(std::string_view path) const
{
    const auto found = std::ranges::find(m_scenes, m_document->files().identify(path), &RunningScene::file);
    return found == m_scenes.end() ? nullptr : found->get();
}

void SceneStack::tick(const Tick& tick)
{
    m_screenshots.clear();
    for (const auto& scene : m_scenes)
        scene->tick(tick);
    m_files.poll();
    m_fade.tick();
    makeChanges();

    Requests asked = std::exchange(m_asked, {});
    if (m_hostCover) {
        std::erase(asked.removals, m_main);
        asked.start.reset();
        asked.load.reset();
    }
    // A load starts every rule afresh, so the key that asked for it may ask again while it is held. Loading the same
    // game again would only undo this tick, and so on for every tick after it.
    if (asked.load == std::exchange(m_justLoaded, std::nullopt))
        asked.load.reset();
    erase(
        [&](const RunningScene& scene) { return &scene != m_main && std::ranges::count(asked.removals, &scene) > 0; });
    for (const auto& [place, file] : asked.additions) {
        if (const Scene* scene = find(file) ? nullptr : m_files.get(file))
            insert(place, *scene);
    }
    if (std::ranges::count(asked.removals, m_main) > 0)
        retireMain();
    for (const std::filesystem::path& file : asked.saves) {
        if (const Result<> written = writeSave(file, tick.outbox); !written)
            m_diagnostics->error(written.error());
    }
    if (asked.load) {
        if (const Result<> read = readSave(*asked.load, tick.outbox); !read)
            m_diagnostics->error(read.error());
    } else if (const Scene* scene = asked.start ? m_files.get(*asked.start) : nullptr) {
        clear();
        tick.outbox.clear();
        replace(*m_main, *scene);
    }
}

void SceneStack::rest()
{
    m_screenshots.clear();
    if (m_changes.empty()) // A scene that begins with a menu still fades in.
        m_fade.tick();
}

Result<> SceneStack::preload(std::string_view path)
{
    const Result<std::string> file = m_files.request(path);
    return file ? Result<>() : file.error();
}

Result<> SceneStack::change(RunningScene& scene, std::string_view path, float fadeSeconds, glm::vec3 fadeColor)
{
    const Result<std::string> file = m_files.request(path);
    if (!file)
        return file.error();
    if (std::ranges::count(m_changes, &scene, &Change::scene) > 0 || (m_hostCover && &scene == m_main))
        return {};
    m_changes.push_back({&scene, *file, fadeSeconds > 0});
    if (fadeSeconds > 0)
        m_fade.close(fadeSeconds, fadeColor);
    return {};
}

Result<> SceneStack::add(Place place, std::string_view path)
{
    const Result<std::string> file = m_files.request(path);
    if (!file)
        return file.error();
    m_asked.additions.emplace_back(place, *file);
    return {};
}

Result<> SceneStack::startAgain(std::string_view path)
{
    const Result<std::string> file = path.empty() ? m_document->scene().file : m_files.request(path);
    if (!file)
        return file.error();
    m_asked.start = *file;
    return {};
}

Result<> SceneStack::enter(std::string_view path, bool anew)
{
    const Result<const Scene*> scene = read(path.empty() ? m_document->scene().file : path);
    if (!scene)
        return scene.error();
    if (anew) {
        clear();
        m_asked = {};
    }
    replace(*m_main, **scene);
    return {};
}

Result<const Scene*> SceneStack::read(std::string_view path)
{
    const Result<std::string> file = m_files.request(path);
    if (!file)
        return file.error();
    const Scene* scene = m_files.get(*file);
    return scene ? Result<const Scene*>(scene) : Error{{*file}, "this scene cannot be loaded"};
}

bool SceneStack::waitForFiles(std::chrono::milliseconds timeout)
{
    if (m_isArriving) {
        // A model's arrival can start further loads.
        m_assets->wait(timeout);
        m_main->stage().extractor().extract();
        m_isArriving = !m_assets->loading().empty();
    }
    const auto isRead = [&](const Change& change) { return m_files.waitFor(change.file, timeout); };
    return !m_isArriving && (!m_fade.closesNextTick() || std::ranges::all_of(m_changes, isRead));
}

glm::vec4 SceneStack::cover(float blend) const
{
    const glm::vec4 fade = m_hostCover && m_changes.empty() ? *m_hostCover : m_fade.cover(blend);
    return m_isArriving ? glm::vec4(glm::vec3(fade), 1.0f) : fade;
}

void SceneStack::makeChanges()
{
    std::erase_if(m_changes, [this](const Change& change) {
        if (change.awaitsFade && !m_fade.isClosed())
            return false;
        if (const Scene* scene = m_files.get(change.file))
            replace(*change.scene, *scene);
        return true;
    });
    if (m_changes.empty())
        m_fade.open();
}

void SceneStack::retireMain()
{
    if (m_scenes.size() == 1)
        return m_diagnostics->error(
            {{m_main->file()}, "the only scene cannot be removed; change it, or use Game(quit: true)"});
    removeAllObjects(m_main->stage().world());
    m_main->refresh();
    m_main->setSuspended(true);
    erase([this](const RunningScene& scene) { return &scene == m_main; });
    m_main = m_scenes.front().get();
}

void SceneStack::replace(RunningScene& running, const Scene& scene)
{
    changeScene(running.stage(), scene);
    running.stage().world().service<SceneSeat>().serial = ++m_lastSerial;
    running.setTime(0.0);
    running.setTimeScale(1.0f);
    running.setSuspended(false);
    running.refresh();
    m_isArriving |= &running == m_main;
}

RunningScene& SceneStack::insert(Place place, const Scene& scene)
{
    const auto added =
        std::make_shared<RunningScene>(*m_document, *m_assets, *m_diagnostics, *m_options, m_globals, &scene);
    auto& seat = added->stage().world().service<SceneSeat>();
    seat.stack = this;
    seat.scene = added.get();
    seat.serial = ++m_lastSerial;
    m_scenes.insert(place == Place::Overlay ? m_scenes.end() : m_scenes.begin(), added);
    return *added;
}

void SceneStack::erase(const std::function<bool(const RunningScene&)>& goes)
{
    std::erase_if(m_changes, [&goes](const Change& change) { return goes(*change.scene); });
    std::erase_if(m_scenes, [&goes](const std::shared_ptr<RunningScene>& scene) { return goes(*scene); });
}

/// Leaves the main scene, with nothing in it.
void SceneStack::clear()
{
    ++m_restarts;
    m_changes.clear();
    erase([this](const RunningScene& scene) { return &scene != m_main; });
    removeAllObjects(m_main->stage().world());
    for (const Name name : m_globals.world().propertyNames())
        m_globals.set(FieldKey::property(name), std::nullopt);
}

Result<> SceneStack::writeSave(const std::filesystem::path& file, std::span<const Message> mail)
{
    SavedGame saved(m_globals, mail);
    for (const auto& scene : m_scenes) {
        const auto change = std::ranges::find(m_changes, scene.get(), &Change::scene);
        saved.add(*scene, scene.get() == m_main, change == m_changes.end() ? std::string() : change->file);
    }
    return m_userFolder.write(file, saved.text());
}

/// On failure the game goes on as it was.
Result<> SceneStack::readSave(const std::filesystem::path& file, std::vector<Message>& mail)
{
    const Result<SavedGame> saved = SavedGame::read(file);
    if (!saved)
        return saved.error();
    std::vector<const Scene*> scenes;
    for (const SavedGame::Layer& layer : saved->layers()) {
        const Result<std::string> known = m_files.request(layer.file);
        if (!scenes.emplace_back(known ? m_files.get(*known) : nullptr))
            return Error{{file.string()}, concat("this game was saved in '", layer.file, "', which cannot be loaded")};
    }

    clear();
    saved->restoreGlobals(m_globals);
    const std::size_t mainIndex = saved->mainLayer();
    for (std::size_t index = mainIndex; index-- > 0;)
        saved->restore(index, insert(Place::Background, *scenes[index]), *scenes[index]);
    saved->restore(mainIndex, *m_main, *scenes[mainIndex]);
    for (std::size_t index = mainIndex + 1; index < scenes.size(); ++index)
        saved->restore(index, insert(Place::Overlay, *scenes[index]), *scenes[index]);
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        const std::string& next = saved->layers()[index].changingTo;
        if (const Result<> asked = next.empty() ? Result<>() : change(*m_scenes[index], next, 0.0f, {}); !asked)
            m_diagnostics->error(asked.error());
    }
    mail = saved->mail();
    m_justLoaded = file;
    m_isArriving = true;
    return {};
}

} // namespace kiln
