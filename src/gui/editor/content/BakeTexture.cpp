#include "gui/editor/content/BakeTexture.h"

#include "core/files/FileIo.h"
#include "game/draw/Stage.h"
#include "game/textures/LoadTexture.h"
#include "gui/editor/Workspace.h"
#include "render/Renderer.h"

#include <QBuffer>
#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace kiln {
namespace {

/// A context of its own has no last good program to fall back on, so a fault cannot pass for a picture.
Result<Image> drawTextureAfresh(Stage& stage, Name texture)
{
    const std::shared_ptr<const Image> standIn = loadTexture(stage, texture);
    if (!standIn)
        return Error{{texture.text()}, "this texture has a fault; see the console"};

    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return Error{{}, "the graphics driver does not offer OpenGL 3.3"};
    Diagnostics faults;
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create(faults);
    if (!renderer)
        return renderer.error();
    Result<Image> image = (*renderer)->readTexture(stage.extractor().drawList(), *standIn);
    for (const Diagnostic& each : faults.all()) {
        if (each.severity == Severity::Error)
            return Error{each.location, each.message};
    }
    return image;
}

} // namespace

Result<> bakeTexture(Workspace& workspace, Name texture, const std::filesystem::path& png)
{
    const Result<Image> image = drawTextureAfresh(workspace.stage(), texture);
    if (!image)
        return image.error();
    QBuffer bytes;
    if (!QImage(image->pixels.data(), image->width, image->height, QImage::Format_RGBA8888).save(&bytes, "PNG"))
        return Error{{png.string()}, "the picture could not be encoded"};
    Result<> written = writeAtomically(png, bytes.data().toStdString());
    workspace.reloadAssets();
    return written;
}

} // namespace kiln
