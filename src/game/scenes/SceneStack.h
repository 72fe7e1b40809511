#pragma once

#include "game/RunningScene.h"
#include "game/saves/UserFolder.h"
#include "game/scenes/Fade.h"
#include "game/scenes/SceneFiles.h"

namespace kiln {

class SceneStack;

/// A service of a running scene's World, through which its bricks reach the other scenes. Empty in a mere check.
struct SceneSeat {
    explicit SceneSeat(World& /*world*/) {}

    SceneStack* stack = nullptr;
    RunningScene* scene = nullptr;
    std::uint64_t serial = 0; ///< Unlike any other in the game, and new after a change or a restart.
};

/// The running scenes, from back to front: backgrounds, the main scene, overlays. What bricks ask for is done when
/// all have ticked: changes, removals, additions, saving, and last a new start or the loading of a saved game.
class SceneStack {
public:
    enum class Place { Background, Overlay };

    /// All of these must outlive it.
    SceneStack(Document& document, AssetCache& assets, Diagnostics& diagnostics, const GameOptions& options,
               Object globals);

    /// Shared so that whoever draws a scene can tell when it is gone.
    std::span<const std::shared_ptr<RunningScene>> all() const { return m_scenes; }
    RunningScene& main() const { return *m_main; }
    /// Null unless it is running.
    RunningScene* find(std::string_view path) const;
    UserFolder& userFolder() { return m_userFolder; }

    void tick(const Tick& tick);
    /// In place of a tick, while a menu holds the game.
    void rest();

    // Those that take a path fail if there is no such scene.
    Result<> preload(std::string_view path);
    /// With a fade, it happens when that has closed. Until a change is done, others of that scene are ignored.
    Result<> change(RunningScene& scene, std::string_view path, float fadeSeconds, glm::vec3 fadeColor);
    /// Does nothing if the scene is running by then.
    Result<> add(Place place, std::string_view path);
    /// The rearmost of the others takes the place of the main scene.
    void remove(RunningScene& scene) { m_asked.removals.push_back(&scene); }
    bool isAnyOnItsWay() const { return !m_asked.additions.empty(); }
    /// Forgets the game-wide properties and all scenes and objects. The empty path means the first scene.
    Result<> startAgain(std::string_view path);
    /// Between ticks, and at once: replaces the main scene or, if `anew`, does as startAgain().
    Result<> enter(std::string_view path, bool anew);
    /// The scene of a file, read now if need be. It lasts as long as the game.
    Result<const Scene*> read(std::string_view path);
    /// For a guest, whose main scene is the host's: only enter() changes it, and `cover` stands for the fade.
    /// Given none, it is on its own again.
    void follow(std::optional<glm::vec4> cover) { m_hostCover = cover; }
    /// Of the fade alone, at the end of the last tick.
    glm::vec4 fadeCover() const { return m_fade.cover(1.0f); }

    void save(std::filesystem::path file) { m_asked.saves.push_back(std::move(file)); }
    void load(std::filesystem::path file) { m_asked.load = std::move(file); }
    void quit() { m_hasQuit = true; }
    bool hasQuit() const { return m_hasQuit; }
    /// How often the game has been started anew or loaded.
    int restarts() const { return m_restarts; }
    void photograph(std::filesystem::path file) { m_screenshots.push_back(std::move(file)); }

    // For whoever draws the game.
    /// Those that the last tick asked for.
    std::span<const std::filesystem::path> screenshots() const { return m_screenshots; }
    /// Whether a change of scene has all its files, at the latest after about `timeout`. If not, hold the next tick
    /// back: it would block, or be played unseen.
    bool waitForFiles(std::chrono::milliseconds timeout);
    /// What to draw over everything: linear RGB and opacity.
    glm::vec4 cover(float blend) const;

private:
    struct Change {
        RunningScene* scene = nullptr;
        std::string file;
        bool awaitsFade = false;
    };

    struct Requests {
        std::vector<RunningScene*> removals;
        std::vector<std::pair<Place, std::string>> additions;
        std::vector<std::filesystem::path> saves;
        std::optional<std::string> start;
        std::optional<std::filesystem::path> load;
    };

    void makeChanges();
    void retireMain();
    void replace(RunningScene& running, const Scene& scene);
    RunningScene& insert(Place place, const Scene& scene);
    void erase(const std::function<bool(const RunningScene&)>& goes);
    void clear();
    Result<> writeSave(const std::filesystem::path& file, std::span<const Message> mail);
    Result<> readSave(const std::filesystem::path& file, std::vector<Message>& mail);

    Document* m_document;
    AssetCache* m_assets;
    Diagnostics* m_diagnostics;
    const GameOptions* m_options;
    Object m_globals;
    SceneFiles m_files;
    UserFolder m_userFolder;
    std::vector<std::shared_ptr<RunningScene>> m_scenes;
    RunningScene* m_main = nullptr;

    std::shared_ptr<RunningScene> m_first; ///< Kept even once it is removed, since others hold on to its World.
    std::uint64_t m_lastSerial = 0;
    int m_restarts = 0;
    std::vector<Change> m_changes;
    Requests m_asked;
    std::optional<std::filesystem::path> m_justLoaded; ///< At the end of the last tick.
    std::vector<std::filesystem::path> m_screenshots;
    Fade m_fade;
    std::optional<glm::vec4> m_hostCover;
    bool m_isArriving = false; ///< The main scene is new, and what it draws may still be loading.
    bool m_hasQuit = false;
};

} // namespace kiln
