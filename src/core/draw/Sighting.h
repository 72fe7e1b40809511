#pragma once

#include "core/base/Result.h"

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace kiln {

/// Where some primitives are, as a view has it.
struct Whereabouts {
    enum class Side { Within, Behind, Near, Far, Left, Right, Below, Above, Nowhere };

    Side side = Side::Nowhere; ///< Nowhere if no primitive has a position that could be drawn.
    /// In metres: for Behind, Near and Far from the eye, along its line of sight; otherwise from that edge of the view.
    float distance = 0.0f;
    glm::vec2 extent{0.0f}; ///< In pixels, of what is within the view.
};

/// What became of one object's items in one picture. Counts are of pixels, with no anti-aliasing.
struct Sighting {
    bool showsFault = false;   ///< Some of it is drawn in the error colour.
    std::vector<Error> faults; ///< Those that the renderer found, if so.

    int drawn = 0; ///< With nothing else in the picture.

    // Measured only if none is drawn.
    std::uint64_t primitives = 0; ///< That leave the last stage before the rasteriser.
    int reached = 0;              ///< As `drawn`, but with a fragment stage that discards nothing.
    int backFacing = 0;           ///< Reached only by faces that are culled.
    Whereabouts whereabouts;

    // Measured only if some are.
    bool isTransparent = false;         ///< It is blended, and its alpha is 0 in all of them.
    int uncovered = 0;                  ///< With nothing opaque in front of it.
    int contrast = 0;                   ///< The most that leaving it out changes a pixel, in levels of 255.
    std::optional<std::uint32_t> cover; ///< The owner of what hides most of it.

    /// Less contrast than this cannot be made out.
    static constexpr int leastContrast = 3;
};

} // namespace kiln
