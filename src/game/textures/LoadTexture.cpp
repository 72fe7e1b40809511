#include "game/textures/LoadTexture.h"

#include "game/draw/Stage.h"
#include "game/textures/TextureFile.h"

namespace kiln {

std::shared_ptr<const Image> loadTexture(Stage& stage, Name path)
{
    TextureLibrary& library = stage.materials().textures();
    library.file(path).waitForImage();
    std::shared_ptr<const Image> standIn = library.image(path, {}, false);
    stage.loadAll();
    return standIn;
}

} // namespace kiln
