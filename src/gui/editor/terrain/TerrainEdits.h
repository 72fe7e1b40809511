#pragma once

#include <QString>

#include <glm/glm.hpp>

// What the editor does to terrains. Each is one undo step; a failure is reported and changes nothing.

namespace kiln {

class Workspace;
struct Ground;
struct Heightmap;

/// Solid, with hills around a level middle, and with a new file of its own. It goes at ground level under `position`.
void addTerrain(Workspace& workspace, glm::vec3 position);

/// Gives the terrain a file first, if it has none.
bool setHeightmap(Workspace& workspace, const Ground& ground, const QString& label, const Heightmap& map);

/// Stretches a grey image over the terrain, with black at 0 and white at `height` metres. The paint stays.
bool importHeights(Workspace& workspace, const Ground& ground, const QString& imageFile, float height);

} // namespace kiln
