#pragma once

#include "core/interface/Elements.h"

// Flat pictures in the world.

namespace kiln {

/// What sprites and texts have in common. Each lies in its object's XY plane and faces +Z, as a plane does.
struct WorldCard {
    enum class Facing { Fixed, Camera, Upright };

    Facing facing = Facing::Fixed;
    glm::vec4 color{1.0f};
    bool lit = false;
    bool cutout = false;
    bool visible = true;
};

struct Sprite : WorldCard {
    Name image;
    float height = 1.0f;
    glm::vec2 pivot{0.5f};
    int columns = 1;
    int rows = 1;
    int frame = 0;
    bool smooth = true;

    static void describe(TypeBuilder<Sprite>& type);
};

struct WorldText : WorldCard, Wording {
    float size = 0.5f;
    Name font;
    HudLabel::Align align = HudLabel::Align::Center;
    bool onBaseline = false;
    bool outline = false;

    static void describe(TypeBuilder<WorldText>& type);
};

struct Panel {
    Name source;
    std::string widget;
    int width = 512;
    int height = 512;
    bool lit = false;
    bool transparent = false;
    float reach = 0.0f;

    static void describe(TypeBuilder<Panel>& type);
};

} // namespace kiln
