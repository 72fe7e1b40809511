#pragma once

#include "import/legacy/blend/Struct.h"

#include <glm/gtc/color_space.hpp>

namespace kiln::legacy::assets {

/// How a game draws its materials, which its start scene decides.
struct Look {
    enum class Mode { FaceTextures, Multitexture, Glsl };

    Mode mode = Mode::Glsl;
    bool isManaged = true; ///< Its colours are linear. Otherwise they went to the screen as they are.

    static Look of(Struct scene)
    {
        constexpr unsigned unmanagedGlsl = 1 << 15;
        const Struct game = scene.part("gm");
        const Struct display = scene.part("display_settings");
        const auto mode = static_cast<Mode>(glm::clamp(game.integer("matmode", 2), 0, 2));
        const bool hasDisplay = display ? display.text("display_device") != "None"
                                        : (scene.part("r").integer("color_mgt_flag", 1) & 1) != 0;
        return {mode, mode == Mode::Glsl && hasDisplay && !game.flag("flag", unmanagedGlsl)};
    }

    bool isGlsl() const { return mode == Mode::Glsl; }

    glm::vec3 linear(glm::vec3 color) const
    {
        color = glm::clamp(color, 0.0f, 1e6f);
        return isManaged ? color : glm::convertSRGBToLinear(color);
    }
};

} // namespace kiln::legacy::assets
