#pragma once

namespace kiln::test {

/// A GLSL condition on the fixed pipeline's state. It holds in the scene of CustomShaderTest's theFixedStateIsSupplied.
struct FixedFact {
    const char* name;
    const char* condition;
};

constexpr const char* closeFunction = "bool close(vec4 a, vec4 b) { return distance(a, b) < 0.01; }\n";

constexpr FixedFact fixedFacts[] = {
    {"a sun", "close(gl_LightSource[0].position, vec4(-1, 0, 0, 0)) && close(gl_LightSource[0].diffuse, "
              "vec4(0.5, 0.5, 0.5, 1)) && close(gl_LightSource[0].halfVector, vec4(-0.707, 0, 0.707, 1))"},
    {"a spot", "close(gl_LightSource[1].position, vec4(1, 2, -7, 1)) && close(gl_LightSource[1].specular, "
               "vec4(1, 0.5, 0, 1)) && close(vec4(gl_LightSource[1].spotDirection, gl_LightSource[1].spotCutoff), "
               "vec4(0, 0, -1, 60)) && gl_LightSource[1].quadraticAttenuation == 0.125"},
    {"a light that is off", "gl_LightSource[gl_MaxLights - 1].diffuse.rgb == vec3(0) "
                            "&& gl_LightSource[2].constantAttenuation == 1.0"},
    {"the material", "close(gl_FrontMaterial.diffuse, vec4(0.2, 0.4, 0.6, 1)) && gl_BackMaterial.shininess == 50.0 "
                     "&& gl_FrontMaterial.specular.g == 0.25 && gl_FrontMaterial.emission.r == 0.5"},
    {"products", "close(gl_FrontLightProduct[int[1](0)[0]].diffuse, vec4(0.1, 0.2, 0.3, 1)) "
                 "&& close(gl_FrontLightModelProduct.sceneColor, vec4(0.6, 0.2, 0.3, 1))"},
    {"the air", "gl_LightModel.ambient.b == 0.5 && close(gl_Fog.color, vec4(1, 0, 0, 1)) "
                "&& close(vec4(gl_Fog.density, gl_Fog.start, gl_Fog.end, gl_Fog.scale), vec4(0.1, 0, 30, 0.033))"},
    {"matrices", "close((gl_ModelViewProjectionMatrixInverse * gl_ModelViewProjectionMatrix)[3], vec4(0, 0, 0, 1)) "
                 "&& gl_ModelViewMatrixTranspose[2].w == -10.0 && gl_ModelViewMatrixInverseTranspose[2].w == 10.0 "
                 "&& gl_ProjectionMatrixInverse[0].x == 2.0 && gl_TextureMatrixInverse[7] == mat4(1)"},
};

} // namespace kiln::test
