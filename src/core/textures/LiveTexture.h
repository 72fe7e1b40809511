#pragma once

#include "core/assets/MaterialData.h"
#include "core/draw/View.h"

#include <variant>

namespace kiln {

class Canvas;
struct DrawList;

/// A .texture file as the renderer sees it. Materials hold its stand-in: an Image that has a size and no pixels, and
/// that the renderer knows by its address. What a source holds may change from frame to frame; all else stays.
struct LiveTexture {
    struct Procedural {
        std::shared_ptr<const MaterialData> material; ///< Another pointer means another picture.
        bool keepsNormals = false;
        bool followsTime = false;
        float rate = 0.0f; ///< The most pictures in a second; 0 is no limit.
    };

    struct Camera {
        std::optional<View> view; ///< Without one, the last picture stays.
        bool antialias = true;
        float rate = 0.0f;
        /// Why there is no view. It is for the renderer to report, which knows whether the texture is still used.
        std::optional<Error> fault;
    };

    /// A picture that a script asks for, of this scene or another.
    struct Shot {
        std::uint64_t number = 0; ///< Differs for each picture; 0 until the first.
        View view;
        float aspect = 1.0f;                      ///< Of the whole view.
        glm::vec4 window{0.0f, 0.0f, 1.0f, 1.0f}; ///< The part of the view that is kept: left, bottom, right, top.
        bool isMirrored = false;                  ///< Left to right.
        std::optional<glm::vec4> background;      ///< As shown, in place of the scene's.
        bool isElsewhere = false;
        std::weak_ptr<const DrawList> elsewhere; ///< The other scene, while it runs.
    };

    struct Pixels {
        std::shared_ptr<const Canvas> canvas;
    };

    struct Cell {
        std::shared_ptr<const Image> sheet;
        glm::ivec2 corner{0}; ///< The top left pixel of the frame to show.
        bool isPlaying = false;
    };

    /// Drawn by something else in the renderer's context, at this size and as Qt Quick draws.
    struct Foreign {
        unsigned framebuffer = 0; ///< 0 until there is a picture.
        unsigned texture = 0;
        bool hasAlpha = false;
        std::uint64_t pictures = 0;   ///< Differs for each.
        mutable bool wasSeen = false; ///< Set by the renderer, so that what is out of view need not be drawn.
    };

    std::string file; ///< For messages.
    std::weak_ptr<const Image> standIn;
    glm::ivec2 size{1};
    TextureWrap wrap = TextureWrap::Repeat;
    bool smooth = true;
    /// In a DrawList, never the first.
    std::variant<std::monostate, Procedural, Camera, Shot, Pixels, Cell, Foreign> source;
};

} // namespace kiln
