#include "render/glsl/SuppliedValues.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view color = "kiln_color * kiln_materialTexel(0)";
constexpr std::string_view firstUv = "vec4(kiln_uv0, 0.0, 1.0)";

constexpr SuppliedValue inputs[] = {
    {"qt_Vertex", "vec4", "vec4(kiln_local.position, 1.0)"},
    {"qt_Normal", "vec3", "vec4(kiln_local.normal, 0.0)"},
    {"qt_MultiTexCoord0", "vec4", firstUv},
    {"qt_Color", "vec4", color, [](const ItemView& item) { return glm::mat4(item.baseColor, {}, {}, {}); }},
    {"qt_MultiTexCoord1", "vec4", "vec4(kiln_uv1, 0.0, 1.0)"},
    {"qt_Tangent", "vec4", "kiln_local.tangent"},
    {"qt_WorldMatrix", "mat4", "kiln_model", [](const ItemView& item) { return item.model; }},
    {"qt_ModelViewMatrix", "mat4", "kiln_frame.view * kiln_model",
     [](const ItemView& item) { return item.view * item.model; }},
    {"qt_ModelViewMatrixInverse", "mat4", "inverse(kiln_frame.view * kiln_model)",
     [](const ItemView& item) { return glm::inverse(item.view * item.model); }},
    {"qt_ProjectionMatrix", "mat4", "kiln_frame.projection", [](const ItemView& item) { return item.projection; }},
    {"qt_ModelViewProjectionMatrix", "mat4", "kiln_frame.viewProjection * kiln_model",
     [](const ItemView& item) { return item.projection * item.view * item.model; }},
    {"qt_NormalMatrix", "mat3", "transpose(inverse(mat3(kiln_frame.view * kiln_model)))",
     [](const ItemView& item) { return glm::mat4(glm::transpose(glm::inverse(glm::mat3(item.view * item.model)))); }},
};

constexpr SuppliedValue readyMade[] = {
    {"kiln_WorldMatrix", "mat4", "transpose(mat4(kiln_itemRows()))"},
    {"kiln_WorldMatrixInverse", "mat4", "inverse(transpose(mat4(kiln_itemRows())))"},
    {"kiln_WorldNormalMatrix", "mat3", "inverse(mat3(kiln_itemRows()))"},
    {"kiln_ObjectPosition", "vec3", "vec4(0.0, 0.0, 0.0, 1.0) * kiln_itemRows()"},
    {"kiln_Mirrored", "bool", "determinant(mat3(kiln_itemRows())) < 0.0"},
    {"kiln_ViewMatrix", "mat4", "kiln_frame.view"},
    {"kiln_ViewMatrixInverse", "mat4", "inverse(kiln_frame.view)"},
    {"kiln_ProjectionMatrix", "mat4", "kiln_frame.projection"},
    {"kiln_ProjectionMatrixInverse", "mat4", "inverse(kiln_frame.projection)"},
    {"kiln_ViewProjectionMatrix", "mat4", "kiln_frame.viewProjection"},
    {"kiln_ViewProjectionMatrixInverse", "mat4", "inverse(kiln_frame.viewProjection)"},
    {"kiln_CameraPosition", "vec3", "kiln_frame.eye.xyz"},
    {"kiln_CameraDirection", "vec3", "vec3(0.0, 0.0, -1.0) * mat3(kiln_frame.view)"},
    {"kiln_ViewportSize", "vec2", "kiln_frame.viewport.xy"},
    {"kiln_NearClip", "float", "kiln_frame.viewport.z"},
    {"kiln_FarClip", "float", "kiln_frame.viewport.w"},
    {"kiln_Time", "float", "kiln_frame.time"},
    {"kiln_ToSun", "vec3", "kiln_frame.toSun.xyz"},
    {"kiln_SunColor", "vec3", "kiln_frame.sunIntensity.rgb"},
    {"kiln_AmbientColor", "vec3", "kiln_frame.ambient.rgb"},
};

constexpr SuppliedValue varyings[] = {
    {"kiln_item", "int", "kiln_instance.x"},     // For shaders/custom/item.glsl.
    {"kiln_material", "int", "kiln_instance.y"}, // For shaders/custom/material.glsl.
    {"v_position", "vec3", "vec4(kiln_fromClip(gl_Position) + kiln_frame.eye.xyz, 1.0)"},
    {"v_normal", "vec3", "vec4(kiln_world.normal, 0.0)"},
    {"v_uv", "vec2", firstUv},
    {"v_color", "vec4", color},
    {"qt_Color", "vec4", color},
    {"qt_TexCoord0", "vec4", firstUv},
    {"gl_FrontColor", "vec4", color},
    {"gl_FrontSecondaryColor", "vec4", "vec4(0.0)"},
    {"gl_FogFragCoord", "float", "distance(kiln_world.position, kiln_frame.eye.xyz)"},
    {"gl_TexCoord", "vec4", "vec4[4](vec4(kiln_uv0, 0.0, 1.0), vec4(kiln_uv1, 0.0, 1.0), vec4(0.0), vec4(0.0))"},
};

} // namespace

std::span<const SuppliedValue> suppliedInputs()
{
    return inputs;
}

std::span<const SuppliedValue> readyMadeUniforms()
{
    return readyMade;
}

std::span<const SuppliedValue> suppliedVaryings()
{
    return varyings;
}

const SuppliedValue* findSupplied(std::span<const SuppliedValue> values, std::string_view name)
{
    const auto found = std::ranges::find(values, name, &SuppliedValue::name);
    return found == values.end() ? nullptr : &*found;
}

} // namespace kiln
