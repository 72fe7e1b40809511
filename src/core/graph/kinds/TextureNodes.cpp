#include "core/base/Text.h"
#include "core/graph/code/NodeCode.h"
#include "core/graph/kinds/NodeCatalogue.h"

namespace kiln {
namespace {

void generateTexture(NodeCode& code)
{
    const std::string image = code.text("image").empty() ? "" : code.hintWith("image", "image");
    const std::string name = code.uniform("sampler2D", {}, (code.text("holds") == "color" ? "@color " : "") + image);
    code.let("texel", "vec4", concat("texture(", name, ", $uv)"));
    code.give("image", name);
}

void generateUvTransform(NodeCode& code)
{
    const std::string turned = code.is("rotation", 0.0) ? "$uv" : "rotateAbout($uv, $center, radians($rotation))";
    code.give("uv", turned + code.times("scale") + code.plus("offset"));
}

} // namespace

void addTextureNodes(NodeCatalogue& nodes)
{
    using enum SocketType;
    nodes.category("Texture");
    nodes.kind("texture", "Texture", "Reads an image. A material can give another, under the node's label or id.")
        .withUniform()
        .option("image", "", "With none, it is white.")
        .asset(AssetKind::Image)
        .choice("holds", {"color", "data"}, "Colour is decoded from sRGB. Normal maps and masks are data.")
        .input("uv", Vec2, "UV", "@uv", {})
        .output("color", Color, "$texel.rgb")
        .output("alpha", Float, "$texel.a")
        .output("image", Image, {}, "For a custom node's sampler2D.")
        .generate(generateTexture);
    nodes.kind("uv_scroll", "UV scroll", "Moves coordinates as time passes.")
        .input("uv", Vec2, "UV", "@uv", {})
        .input("speed", Vec2, glm::vec2(0.1f, 0.0f), "Added each second.")
        .output("uv", Vec2, "$uv + time * ~speed");
    nodes.kind("uv_transform", "UV transform", "Turns coordinates, then scales them, then shifts them.")
        .input("uv", Vec2, "UV", "@uv", {})
        .input("scale", Vec2, glm::vec2(1.0f), "How often an image repeats.")
        .input("offset", Vec2, glm::vec2(0.0f))
        .input("rotation", Float, 0.0, "From U towards V.")
        .unit("deg")
        .slider(-180, 180)
        .input("center", Vec2, glm::vec2(0.5f), "Of the rotation.")
        .output("uv", Vec2)
        .generate(generateUvTransform);
}

} // namespace kiln
