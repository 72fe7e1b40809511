#pragma once

namespace kiln {

class TextureLibrary;
class World;

/// The World service that leads bricks and systems to their scene's textures.
struct TextureSeat {
    explicit TextureSeat(World& /*world*/) {}

    TextureLibrary* library = nullptr; ///< Null in a World that is on no Stage.
    bool isInPlay = false;
};

} // namespace kiln
