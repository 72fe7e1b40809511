#pragma once

#include "core/input/Message.h"
#include "core/scene/Scene.h"

#include <filesystem>

namespace kiln {

class Object;
class RunningScene;

/// A game in progress. It is written as a scene, so that it shares that format's checks and migrations: the root
/// "game" has the game-wide properties and, below it, the mail that is on its way. The roots "0", "1"... stand for the
/// running scenes. Below each are its objects with all their values, and with its number and a colon before their ids.
class SavedGame {
public:
    struct Layer {
        std::string file;
        bool isMain = false;
        std::string changingTo; ///< The scene that a fade was closing for, if any.
    };

    SavedGame(Object globals, std::span<const Message> mail);
    /// Call it for each scene, from back to front.
    void add(RunningScene& running, bool isMain, const std::string& changingTo);
    std::string text() const;

    /// Fails on any fault in the file.
    static Result<SavedGame> read(const std::filesystem::path& file);
    const std::vector<Layer>& layers() const { return m_layers; }
    std::size_t mainLayer() const;
    void restoreGlobals(Object globals) const;
    std::vector<Message> mail() const;
    /// Puts a layer's objects in place of all that `running` has. `scene` is the layer's file.
    void restore(std::size_t layer, RunningScene& running, const Scene& scene) const;

private:
    explicit SavedGame(Scene scene) : m_scene(std::move(scene)) {}
    void insert(ObjectId id, ObjectId parent, const Record& record);

    Scene m_scene;
    std::vector<Layer> m_layers;
};

} // namespace kiln
