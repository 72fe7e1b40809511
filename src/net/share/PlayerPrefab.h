#pragma once

// A host and its guests each put aside the scene's own instances of network.player, and must agree on which they are.

namespace kiln {
class Game;
class Object;
} // namespace kiln

namespace kiln::net {

/// Whether players get copies of the prefab in the main scene: the project names one, and the scene is not its menu.
bool hasAvatars(Game& game);

/// Whether the object is the root of an instance of that prefab.
bool isPlayerPrefab(const Game& game, const Object& object);

} // namespace kiln::net
