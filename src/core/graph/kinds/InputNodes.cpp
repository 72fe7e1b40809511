#include "core/graph/code/NodeCode.h"
#include "core/graph/kinds/NodeCatalogue.h"

namespace kiln {

void addInputNodes(NodeCatalogue& nodes)
{
    using enum SocketType;
    nodes.category("Input");
    nodes.kind("uv", "UV", "The mesh's texture coordinates. V runs down an image.")
        .output("uv", Vec2, "@uv")
        .output("uv2", Vec2, "@uv2", "The second set.");
    nodes.kind("position", "Position", "Where the point is.")
        .output("world", Vec3, "@world_position")
        .output("local", Vec3, "@local_position", "In the object's own space, so it moves with the object.");
    nodes.kind("normal", "Normal", "Which way the mesh faces, before any normal map.")
        .output("world", Vec3, "@mesh_normal")
        .output("local", Vec3, "@local_normal", "In the object's own space, as the vertex offset is.");
    nodes.kind("view", "View direction", "How the point lies to the camera.")
        .output("to_eye", Vec3, "@to_eye", "Of length 1, in world space.")
        .output("distance", Float, "distance(camera.position, @world_position)", "In metres.");
    nodes.kind("vertex_color", "Vertex colour", "The colour painted on the mesh, or white.")
        .output("color", Color, "@color.rgb")
        .output("alpha", Float, "@color.a");
    nodes.kind("time", "Time", "The game's seconds.")
        .input("speed", Float, 1.0, "Multiplies them.")
        .output("seconds", Float)
        .generate([](NodeCode& code) { code.give("seconds", "time" + code.times("speed")); });
    nodes.kind("object", "Object position", "The object that is being drawn.")
        .output("position", Vec3, "object.position", "Of its origin, in world space.")
        .output("random", Float, "hash(object.position * 97.0)", "From 0 to 1. It changes when the object moves.");
    nodes.kind("property", "Object property", "Follows a property of the object that is being drawn.")
        .withUniform()
        .option("property", "health", "The name of a number or a flag.")
        .option("default", 0.0, "For an object that has no such property.")
        .output("value", Float)
        .generate([](NodeCode& code) {
            const std::string initial = glslLiteral(code.option("default"));
            code.give("value", code.uniform("float", initial, code.hintWith("property", "property")));
        });
    nodes.kind("material", "Material", "What the material's own fields and textures give.")
        .perPixel()
        .output("albedo", Color, "s.albedo")
        .output("alpha", Float, "s.alpha")
        .output("roughness", Float, "s.roughness")
        .output("metallic", Float, "s.metallic")
        .output("specular", Float, "s.specular")
        .output("emission", Color, "s.emission")
        .output("occlusion", Float, "s.occlusion")
        .output("normal", Vec3, "s.normal");
    nodes.kind("facing", "Facing", "Which side of a two-sided face is seen.")
        .perPixel()
        .output("front", Float, "float(s.frontFacing)", "1 on the front and 0 on the back.");
}

} // namespace kiln
