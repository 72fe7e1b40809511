#pragma once

#include "core/assets/Image.h"
#include "core/base/Result.h"
#include "core/interface/Elements.h"

#include <filesystem>
#include <memory>

namespace kiln {

/// Turns text into pictures. Fonts come from Qt, so only a program that draws installs one.
class Typesetter {
public:
    struct Order {
        std::string text;
        std::filesystem::path font; ///< Empty for the system's.
        HudLabel::Align align = HudLabel::Align::Left;
        bool outline = false;
    };

    struct Lettering {
        std::shared_ptr<const Image> image; ///< White. Null if there is nothing to see.
        float pixelsPerSize = 1.0f;         ///< The font's size in that image.
        glm::vec2 origin{0.0f};             ///< The start of the first line's baseline, in pixels from the top left.
    };

    virtual ~Typesetter() = default;

    /// Fails if the font cannot be read.
    virtual Result<Lettering> set(const Order& order) = 0;
    /// In the language of the moment.
    virtual std::string translated(const std::string& text) const = 0;

    /// Null until one is installed.
    static Typesetter*& installed()
    {
        static Typesetter* typesetter = nullptr;
        return typesetter;
    }
};

} // namespace kiln
