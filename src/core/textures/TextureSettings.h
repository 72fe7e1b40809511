#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

/// The fields of a .texture file, which may stand wherever an image's path may.
struct TextureSettings {
    enum class Kind { Procedural, Camera, Canvas, FlipBook };
    enum class Output { Albedo, Normal };
    enum class Redraw { OnChange, EveryFrame };
    enum class Playback { Loop, Once, PingPong };
    enum class Wrap { Auto, Repeat, Clamp, Mirror };

    /// In pixels.
    static constexpr int longestSide = 4096;

    Kind kind = Kind::Procedural;
    Name surface;
    Name fragment;
    Output output = Output::Albedo;
    Redraw redraw = Redraw::OnChange;
    std::string camera;
    bool antialias = true;
    float rate = 0.0f;
    Name image;
    glm::vec4 color{1.0f};
    int width = 256;
    int height = 256;
    int columns = 1;
    int rows = 1;
    int frames = 0;
    float fps = 12.0f;
    Playback playback = Playback::Loop;
    Wrap wrap = Wrap::Auto;
    bool smooth = true;

    /// How many cells of a flip-book's sheet are shown; at least 1.
    int frameCount() const;

    static void describe(TypeBuilder<TextureSettings>& type);
};

/// By the ending of its name, in any letter case.
bool isTextureFile(std::string_view path);

} // namespace kiln
