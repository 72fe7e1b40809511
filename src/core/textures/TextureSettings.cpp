#include "core/textures/TextureSettings.h"

#include "core/base/Text.h"

namespace kiln {

int TextureSettings::frameCount() const
{
    return frames > 0 ? std::min(frames, columns * rows) : columns * rows;
}

void TextureSettings::describe(TypeBuilder<TextureSettings>& type)
{
    using Self = TextureSettings;
    const StringList procedural{"procedural"};
    const StringList flipBook{"flip_book"};
    const StringList sized{"procedural", "camera", "canvas"};

    type.name("Texture").doc("An image that Kiln makes. It may stand wherever an image's path may.");
    type.choice("kind", &Self::kind, {"procedural", "camera", "canvas", "flip_book"})
        .alwaysWritten()
        .doc("Drawn by a shader, seen by a camera, painted in play, or played from a sheet of frames.");
    type.field("surface", &Self::surface)
        .asset(AssetKind::Surface)
        .when("kind", procedural)
        .doc("The surface shader or node graph that draws it.");
    type.field("fragment", &Self::fragment)
        .asset(AssetKind::Shader)
        .when("kind", procedural)
        .doc("Or else a GLSL fragment stage, whose colour is stored as it is.");
    type.choice("output", &Self::output, {"albedo", "normal"})
        .when("kind", procedural)
        .doc("What is kept of a surface: its albedo and alpha, or its normal as a normal texture.");
    type.choice("redraw", &Self::redraw, {"on_change", "every_frame"})
        .when("kind", procedural)
        .doc("Whether it is baked, and again when something that it reads changes, or follows the time.");
    type.field("camera", &Self::camera)
        .hint(FieldHint::Object)
        .when("kind", {"camera"})
        .doc("The name of an object that has a Camera.");
    type.field("antialias", &Self::antialias).when("kind", {"camera"}).doc("Smooths edges, at some cost.");
    type.field("rate", &Self::rate)
        .min(0)
        .slider(0, 60)
        .unit("1/s")
        .when("kind", {"procedural", "camera"})
        .doc("The most times in a second that it is redrawn; 0 is no limit.");
    type.field("image", &Self::image)
        .asset(AssetKind::Image)
        .when("kind", {"canvas", "flip_book"})
        .doc("A flip-book's sheet, or what a canvas starts as. It gives the size.");
    type.field("color", &Self::color).asColor().when("kind", {"canvas"}).doc("What a canvas with no image starts as.");
    type.field("width", &Self::width).min(1).max(longestSide).unit("px").when("kind", sized).doc("Its size.");
    type.field("height", &Self::height).min(1).max(longestSide).unit("px").when("kind", sized).doc("Its size.");
    type.field("columns", &Self::columns).min(1).max(longestSide).when("kind", flipBook).doc("Cells across the sheet.");
    type.field("rows", &Self::rows).min(1).max(longestSide).when("kind", flipBook).doc("Cells down the sheet.");
    type.field("frames", &Self::frames)
        .min(0)
        .when("kind", flipBook)
        .doc("How many cells are used, row by row from the top left; 0 is all.");
    type.field("fps", &Self::fps).min(0).slider(0, 60).unit("1/s").when("kind", flipBook).doc("Frames in a second.");
    type.choice("playback", &Self::playback, {"loop", "once", "ping_pong"})
        .when("kind", flipBook)
        .doc("Whether it starts again after the last frame, stays on it, or runs back.");
    type.choice("wrap", &Self::wrap, {"auto", "repeat", "clamp", "mirror"})
        .doc("What lies beyond its edges. With auto, a procedural texture repeats and the others clamp.");
    type.field("smooth", &Self::smooth).doc("Otherwise magnified pixels are squares.");
}

bool isTextureFile(std::string_view path)
{
    return lowerCase(path).ends_with(".texture");
}

} // namespace kiln
