#pragma once

#include "core/reflect/TypeBuilder.h"

namespace kiln {

/// In the order of Filter::kindNames().
enum class FilterKind {
    Custom,
    MotionBlur,
    Blur,
    Sharpen,
    Dilate,
    Erode,
    Laplacian,
    Sobel,
    Prewitt,
    Grey,
    Sepia,
    Invert,
    Vignette,
    Pixelate,
};

struct Filter {
    static constexpr int lastPass = 99;
    static constexpr int largestBlock = 1024; ///< In pixels.

    FilterKind kind = FilterKind::Custom;
    Name shader;
    float amount = 0.8f;
    glm::vec3 color{0.0f};
    int size = 8;
    float strength = 1.0f;
    int pass = 0;
    bool enabled = true;

    static const StringList& kindNames();
    static void describe(TypeBuilder<Filter>& type);

    /// Its own shader, which may be empty, or that of its kind in Kiln's library.
    Name file() const;
};

} // namespace kiln
