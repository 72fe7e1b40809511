#include "core/project/ProjectSettings.h"

namespace kiln {

void ProjectSettings::describe(TypeBuilder<ProjectSettings>& type)
{
    type.name("Project").doc("Marks a folder as a project.");
    type.field("title", &ProjectSettings::title).doc("The game's name, shown on its window.");
    type.field("version", &ProjectSettings::version).doc("The game's own, such as \"1.2\", for its log and export.");
    type.field("start_scene", &ProjectSettings::startScene)
        .asset(AssetKind::Scene)
        .alwaysWritten()
        .doc("Where the game starts.");
    type.field("icon", &ProjectSettings::icon)
        .asset(AssetKind::Picture)
        .doc("Of its window and its export. With none, it is Kiln's.");
    type.field("volume", &ProjectSettings::volume).min(0).slider(0, 2).doc("Multiplies all that the game plays.");
    type.field("window.width", &ProjectSettings::width).min(1).max(16384).unit("px").doc("At the start.");
    type.field("window.height", &ProjectSettings::height).min(1).max(16384).unit("px").doc("At the start.");
    type.field("window.fullscreen", &ProjectSettings::fullscreen).doc("Whether the game fills the screen.");
    type.choice("window.scaling", &ProjectSettings::scaling, {"extend", "letterbox", "stretch"})
        .doc("In [a window of another size](screen.md#scaling), whether the game shows more, is scaled between "
             "bars, or is stretched to fit.");
    type.field("window.vsync", &ProjectSettings::vsync).doc("Whether frames wait for the display.");
    type.field("window.frame_cap", &ProjectSettings::frameCap)
        .min(0)
        .max(1000)
        .unit("fps")
        .doc("The most frames a second, from 15; 0 for no limit. Ticks keep their rate.");
    type.choice("window.antialiasing", &ProjectSettings::antialiasing, {"auto", "on", "off"})
        .doc("Smooth edges. With auto, they are off only in a window that is drawn without a graphics card.");
    type.choice("window.quality", &ProjectSettings::quality, {"auto", "low", "medium", "high"})
        .doc("Of [shadows and effects](lighting.md#quality). Auto is low without a graphics card, and else high.");
    type.field("gamepad.dead_zone", &ProjectSettings::deadZone)
        .range(0, 0.9)
        .doc("How far a stick or a trigger goes before it counts for an [action](input.md#actions).");
    type.field("network.player", &ProjectSettings::playerPrefab)
        .asset(AssetKind::Prefab)
        .doc("Each player of a [shared game](multiplayer.md) gets a copy.");
    type.field("network.menu", &ProjectSettings::menuScene)
        .asset(AssetKind::Scene)
        .doc("Where a player is taken when it ends, in place of the start scene. Nobody gets a copy there.");
    type.field("network.max_players", &ProjectSettings::mostPlayers).min(1).max(64).doc("The host's own included.");
    type.field("network.address", &ProjectSettings::hostAddress)
        .doc("Where a host listens, such as 127.0.0.1. If empty, on all the machine's addresses.");
    type.field("network.port", &ProjectSettings::port).min(1).max(65535).doc("For UDP, unless another is given.");
    type.field("network.messages", &ProjectSettings::guestMessages).doc("The subjects that a guest may send.");
    type.field("network.properties", &ProjectSettings::sharedProperties)
        .doc("[Patterns](multiplayer.md#what-is-shared) of the game-wide properties that are shared.");
    type.field("export.exclude", &ProjectSettings::excluded)
        .doc("[Patterns](export.md#which-files-are-shipped) of the files that an export leaves out.");
    type.field("export.keep", &ProjectSettings::kept)
        .doc("Patterns of the files that an export ships as they are, even if they seem unneeded.");
}

} // namespace kiln
