#pragma once

#include "core/textures/Canvas.h"
#include "core/textures/Canvases.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class PaintActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<PaintActuator>& type)
    {
        const StringList placed{"dot", "line", "rectangle"};
        const StringList colored{"dot", "line", "rectangle", "fill"};
        type.name("Paint").doc("Replaces pixels of a [canvas](textures.md#canvases), wherever that is shown.");
        type.field("texture", &PaintActuator::m_texture).asset(AssetKind::Image).doc("The canvas's .texture file.");
        type.choice("shape", &PaintActuator::m_shape, {"dot", "line", "rectangle", "fill", "clear"})
            .doc("Fill covers it all, and clear puts back what it started as.");
        type.field("at", &PaintActuator::m_at)
            .when("shape", placed)
            .doc("From [0, 0] at the top left to [1, 1] at the bottom right.");
        type.field("to", &PaintActuator::m_to)
            .when("shape", {"line", "rectangle"})
            .doc("The other end, or the opposite corner.");
        type.field("width", &PaintActuator::m_width)
            .min(0)
            .unit("px")
            .when("shape", {"dot", "line"})
            .doc("Across the dot or the line.");
        type.field("color", &PaintActuator::m_color).asColor().when("shape", colored).doc("Linear RGB.");
        type.field("alpha", &PaintActuator::m_alpha).range(0, 1).when("shape", colored).doc("0 rubs a hole.");
    }

    void link(Linker& linker)
    {
        linker.require("texture");
        if (m_shape == Shape::Line || m_shape == Shape::Rectangle)
            linker.require("to");
        m_canvases = &linker.world().service<Canvases>();
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const Name path = m_texture(call, subject);
        const glm::dvec2 at = m_at(call, subject);
        const glm::dvec2 to = m_to(call, subject);
        const float width = m_width(call, subject);
        const Canvas::Pixel color = Canvas::encode({m_color(call, subject), m_alpha(call, subject)});
        if (call.failed())
            return;
        const Result<Canvas*> found = m_canvases->find(path);
        if (!found) {
            call.fail(found.error().text());
            return;
        }

        Canvas& canvas = **found;
        const glm::dvec2 size = canvas.size();
        const glm::ivec2 corner(glm::round(glm::clamp(glm::min(at, to), 0.0, 1.0) * size));
        const glm::ivec2 opposite(glm::round(glm::clamp(glm::max(at, to), 0.0, 1.0) * size));
        switch (m_shape) {
        case Shape::Dot: return canvas.drawLine(at * size, at * size, width, color);
        case Shape::Line: return canvas.drawLine(at * size, to * size, width, color);
        case Shape::Rectangle: return canvas.fill(corner, opposite - corner, color);
        case Shape::Fill: return canvas.fill(color);
        case Shape::Clear: return canvas.reset();
        }
    }

private:
    enum class Shape { Dot, Line, Rectangle, Fill, Clear };

    Param<std::string> m_texture;
    Shape m_shape = Shape::Dot;
    Param<glm::vec2> m_at{glm::vec2(0.5f)};
    Param<glm::vec2> m_to;
    Param<float> m_width{8.0f};
    Param<glm::vec3> m_color;
    Param<float> m_alpha{1.0f};

    const Canvases* m_canvases = nullptr;
};

} // namespace kiln::logic
