#include "core/graph/kinds/NodeCatalogue.h"

namespace kiln {
namespace {

void addOutputNode(NodeCatalogue& nodes)
{
    using enum SocketType;
    nodes
        .kind(NodeKind::outputName, "Output",
              "How the surface looks. What it is not given stays as the material has it.")
        .choice("alpha_mode", {"auto", "opaque", "mask", "blend"},
                "With auto, it blends if it is given an alpha, and otherwise does as the material says.")
        .option("unlit", false, "Shows the albedo with no lighting.")
        .option("double_sided", false, "Draws back faces too.");
    const auto color = [&nodes](Name name, float initial, std::string doc) {
        nodes.input(name, Color, glm::vec3(initial), std::move(doc)).orElse("material's");
    };
    const auto share = [&nodes](Name name, double initial, std::string doc) {
        nodes.input(name, Float, initial, std::move(doc)).slider(0, 1).orElse("material's");
    };
    // These are named as the members of Surface are. The normal is last, since normalFromMap() may read it.
    color("albedo", 0.8f, "The colour under white light.");
    share("alpha", 1.0, "0 is clear.");
    share("roughness", 0.5, "0 is polished, 1 is matte.");
    share("metallic", 0.0, "1 for bare metal.");
    share("specular", 0.5, "The strength of highlights.");
    color("emission", 0.0f, "The surface's own light.");
    share("occlusion", 1.0, "0 shuts out ambient light.");
    nodes.input("normal", Vec3, "material's", {}, "In world space, as Bump and Normal map give it.");
    nodes.input("vertex_offset", Vec3, "none", {}, "Moves each vertex, in the object's own space.");
}

} // namespace

void addSurfaceNodes(NodeCatalogue& nodes)
{
    using enum SocketType;
    nodes.category("Surface");
    nodes.kind("fresnel", "Fresnel", "0 where the surface faces the camera, and 1 where it is seen edge on.")
        .input("power", Float, 5.0, "Higher keeps it nearer the edge.")
        .slider(0, 10)
        .input("normal", Vec3, "surface's normal", "@normal", {})
        .output("value", Float, "fresnel($normal, @to_eye, $power)");
    nodes.kind("normal_map", "Normal map", "Turns the colour of a tangent-space normal map into a normal.")
        .perPixel()
        .input("color", Color, glm::vec3(0.5f, 0.5f, 1.0f), "From a texture that holds data, with green up.")
        .input("strength", Float, 1.0)
        .slider(0, 2)
        .output("normal", Vec3, "normalFromMap(s, $color, $strength)");
    nodes.kind("bump", "Bump", "The normal that the surface would have if it were raised by a height.")
        .perPixel()
        .input("height", Float, 0.0)
        .input("depth", Float, 0.02, "What a height of 1 stands for.")
        .unit("m")
        .slider(0, 0.2)
        .input("normal", Vec3, "surface's normal", "@normal", "What it starts from.")
        .output("normal", Vec3, "bump(@world_position, $normal, $height * $depth)");
    addOutputNode(nodes);
}

} // namespace kiln
