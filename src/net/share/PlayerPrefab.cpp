#include "net/share/PlayerPrefab.h"

#include "core/components/PrefabLink.h"
#include "game/Game.h"

namespace kiln::net {

bool hasAvatars(Game& game)
{
    const ProjectFiles& files = game.document().files();
    const ProjectSettings& project = game.options().project;
    const bool isMenu = !project.menuScene.empty() && files.identify(project.menuScene) == game.scenes().main().file();
    return !project.playerPrefab.empty() && !isMenu;
}

bool isPlayerPrefab(const Game& game, const Object& object)
{
    const ProjectFiles& files = game.document().files();
    const auto* link = object.find<PrefabLink>();
    return link && !link->prefab.empty()
           && files.identify(link->prefab.text()) == files.identify(game.options().project.playerPrefab);
}

} // namespace kiln::net
