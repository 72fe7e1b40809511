#pragma once

#include "core/base/Result.h"

#include <array>
#include <filesystem>

namespace kiln {

/// A game to start from. It is the folder assets/templates/NAME, and its picture is assets/previews/NAME.jpg.
struct ProjectTemplate {
    const char* name;
    const char* summary;
};

/// In the order in which they are offered. The first is the default.
inline constexpr std::array projectTemplates{
    ProjectTemplate{"starter", "A floor and a player to drive, for a game of your own"},
    ProjectTemplate{"first-person", "Shoot crystals, take the key and dodge the guardian of a ruin"},
    ProjectTemplate{"platformer", "Run and jump through two levels of coins, spikes and rafts"},
    ProjectTemplate{"fireflies", "Wake a swarm of lights that one object's logic runs"},
    ProjectTemplate{"gems", "Fly a robot round an island and collect gems, with no physics"},
    ProjectTemplate{"rivals", "Race for gems alone or on a split screen, with menus and a terminal"},
    ProjectTemplate{"arena", "Push a ball into goals, alone or with friends over the network"},
    ProjectTemplate{"shader-gallery", "Grass, water, fire and six more effects to read and borrow"},
};

/// Copies a template into a folder that is new or empty, gives the game the folder's name, and adds Git's two files.
/// On failure nothing is left behind.
Result<> createProject(const std::filesystem::path& folder, const std::string& templateName);

} // namespace kiln
