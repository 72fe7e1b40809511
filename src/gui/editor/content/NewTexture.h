#pragma once

#include "core/scene/Edit.h"
#include "core/textures/TextureSettings.h"

namespace kiln {

class Workspace;

/// A .texture file that has just been written.
struct NewTexture {
    std::string path;
    Edits edits; ///< Add the objects that it needs to the scene.
};

/// Writes a file in textures/, named after an object, that shows something at once: a procedural texture gets a
/// shader, and a camera's a camera. A canvas or a flip-book starts from `image`, if that is an image file's path.
Result<NewTexture> writeNewTexture(Workspace& workspace, TextureSettings::Kind kind, const std::string& objectName,
                                   const std::string& image);

} // namespace kiln
