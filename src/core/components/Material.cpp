#include "core/components/Material.h"

namespace kiln {

void Material::describe(TypeBuilder<Material>& type)
{
    const StringList pbr{"pbr"};
    const StringList phong{"phong"};
    const StringList lit{"pbr", "phong"};

    type.name("Material").doc("How a surface looks. On an object, changes these fields for that object alone.");
    type.overrides(&Material::assigned);
    type.choice("shading", &Material::shading, {"pbr", "phong", "unlit"})
        .doc("Metallic-roughness, Blinn-Phong, or the base colour with no lighting.");
    type.field("base_color", &Material::baseColor).asColor().doc("Linear RGB, and alpha if a fourth is given.");
    type.field("metallic", &Material::metallic).range(0, 1).when("shading", pbr).doc("1 for bare metal.");
    type.field("roughness", &Material::roughness).range(0, 1).when("shading", pbr).doc("0 is polished, 1 is matte.");
    type.field("specular", &Material::specular)
        .min(0)
        .slider(0, 1)
        .when("shading", lit)
        .doc("Strength of highlights. With pbr, 0.5 is the 4% that most non-metals reflect.");
    type.field("shininess", &Material::shininess)
        .min(1)
        .slider(1, 256)
        .when("shading", phong)
        .doc("Higher gives smaller highlights.");
    type.field("emission", &Material::emission).asColor().when("shading", lit).doc("The surface's own light.");
    type.choice("alpha_mode", &Material::alphaMode, {"opaque", "mask", "blend"})
        .doc("Whether alpha is ignored, cuts holes, or lets the background through.");
    type.field("alpha_cutoff", &Material::alphaCutoff)
        .range(0, 1)
        .when("alpha_mode", {"mask"})
        .doc("Less alpha than this is a hole.");
    type.field("double_sided", &Material::doubleSided).doc("Whether back faces are drawn.");

    const auto image = [&type](Name name, Name Material::* member) {
        return type.field(name, member).asset(AssetKind::Image);
    };
    image("base_color_texture", &Material::baseColorTexture).doc("sRGB; multiplies the base colour.");
    image("metallic_roughness_texture", &Material::metallicRoughnessTexture)
        .when("shading", pbr)
        .doc("Green multiplies roughness, and blue metallic.");
    image("normal_texture", &Material::normalTexture).when("shading", lit).doc("Tangent space, with green up.");
    type.field("normal_strength", &Material::normalStrength)
        .slider(0, 2)
        .when("shading", lit)
        .doc("Scales the normal texture's slopes.");
    image("occlusion_texture", &Material::occlusionTexture).when("shading", lit).doc("Red darkens ambient light.");
    type.field("occlusion_strength", &Material::occlusionStrength)
        .range(0, 1)
        .when("shading", lit)
        .doc("How much the occlusion texture counts.");
    image("emission_texture", &Material::emissionTexture).when("shading", lit).doc("sRGB; multiplies the emission.");

    type.field("surface", &Material::surface)
        .asset(AssetKind::Surface)
        .doc("A surface shader or a node graph, which changes what the fields above give.");
    const auto stage = [&type](Name name, Name Material::* member) {
        return type.field(name, member).asset(AssetKind::Shader).when("surface", {""});
    };
    stage("vertex", &Material::vertex).doc("A GLSL vertex stage of your own.");
    stage("tess_control", &Material::tessControl).doc("A GLSL tessellation control stage.");
    stage("tess_evaluation", &Material::tessEvaluation).doc("A GLSL tessellation evaluation stage.");
    stage("geometry", &Material::geometry).doc("A GLSL geometry stage.");
    stage("fragment", &Material::fragment).doc("A GLSL fragment stage of your own.");
    type.choice("draw_as", &Material::drawAs, {"mesh", "lines", "points"})
        .doc("Whether the mesh is drawn as it is, as its edges or as its vertices.");
    type.field("pin_shader", &Material::pinShader).doc("Keeps its programs linked when nothing uses them any more.");
}

} // namespace kiln
