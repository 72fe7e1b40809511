#pragma once

#include "core/formats/PlayerSettings.h"

#include <filesystem>

namespace kiln {

class Game;

/// A game's PlayerSettings: read when it starts, put into effect, and written when they have changed.
class Preferences {
public:
    /// The player's own keys would turn an input file into another game, so with one, `rebinds` is false.
    Preferences(Game& game, bool rebinds);
    ~Preferences();
    Preferences(const Preferences&) = delete;
    Preferences& operator=(const Preferences&) = delete;

    const PlayerSettings& settings() const { return m_settings; }
    /// For all but volumes and bindings.
    PlayerSettings& change();
    void setVolume(const std::string& bus, float level);

    /// As the project has them.
    const std::vector<Action>& originalActions() const { return m_original; }
    void bind(const Action& action);

    /// Does nothing unless something has changed.
    void save();

private:
    Game* m_game;
    std::filesystem::path m_file;
    std::vector<Action> m_original;
    PlayerSettings m_settings;
    bool m_hasChanged = false;
};

} // namespace kiln
