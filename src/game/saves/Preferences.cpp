#include "game/saves/Preferences.h"

#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "core/input/PlayerVolumes.h"
#include "game/Game.h"

#include <algorithm>

namespace kiln {

Preferences::Preferences(Game& game, bool rebinds)
    : m_game(&game)
    , m_file(game.scenes().userFolder().settingsFile())
    , m_original(game.options().project.actions)
{
    if (const Result<std::string> text = readText(m_file)) {
        Diagnostics unheard; // Read as a scene, it fails only if it is not TOML or has a newer format.
        if (const Result<Scene> readable = parseScene(*text, m_file.string(), unheard))
            m_settings = PlayerSettings::parse(*text, m_file.string(), game.diagnostics());
        else
            game.diagnostics().warning(readable.error());
    }
    for (const auto& [bus, level] : m_settings.volumes)
        game.globals().world().service<PlayerVolumes>().byBus[bus] = level;
    for (const auto& [name, controls] : m_settings.bindings) {
        if (rebinds && std::ranges::count(m_original, name, &Action::name) > 0)
            game.post(BindEvent{{name, controls}});
    }
}

Preferences::~Preferences()
{
    save();
}

PlayerSettings& Preferences::change()
{
    m_hasChanged = true;
    return m_settings;
}

void Preferences::setVolume(const std::string& bus, float level)
{
    m_game->globals().world().service<PlayerVolumes>().byBus[bus] = change().volumes[bus] =
        std::clamp(level, 0.0f, 1.0f);
}

void Preferences::bind(const Action& action)
{
    const auto original = std::ranges::find(m_original, action.name, &Action::name);
    if (original == m_original.end())
        return;
    if (original->controls == action.controls)
        change().bindings.erase(action.name);
    else
        change().bindings[action.name] = action.controls;
    m_game->post(BindEvent{action});
}

void Preferences::save()
{
    if (!std::exchange(m_hasChanged, false))
        return;
    if (const Result<> written = m_game->scenes().userFolder().write(m_file, m_settings.text()); !written)
        m_game->diagnostics().warning(written.error());
}

} // namespace kiln
