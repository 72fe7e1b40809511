#pragma once

namespace kiln::test {

/// An empty stage is one that the material does not give.
struct Dialect {
    const char* name;
    const char* vertex;
    const char* geometry;
    const char* fragment;
};

constexpr const char* passingGeometry = R"(#version 330
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
void main() {
    for (int corner = 0; corner < 3; ++corner) { gl_Position = gl_in[corner].gl_Position; EmitVertex(); }
})";

/// Ways in which people write shaders. Each draws a mesh where it is, in its vertex colour times its base colour.
constexpr Dialect dialects[] = {
    {"Qt", R"(
        attribute highp vec4 qt_Vertex;
        attribute highp vec4 qt_MultiTexCoord0, qt_Color;
        uniform highp mat4 qt_ModelViewProjectionMatrix;
        varying highp vec4 qt_TexCoord0;
        varying lowp vec4 color;
        void main(void) {
            gl_Position = qt_ModelViewProjectionMatrix * qt_Vertex;
            qt_TexCoord0 = qt_MultiTexCoord0;
            color = qt_Color;
        })",
     "", R"(
        uniform sampler2D qt_Texture0;
        varying highp vec4 qt_TexCoord0;
        varying lowp vec4 color;
        void main(void) { gl_FragColor = texture2D(qt_Texture0, qt_TexCoord0.st) * color; })"},
    {"Qt, with other types and a uniform colour", R"(
        attribute vec3 qt_Vertex; attribute vec3 qt_Normal; attribute vec2 qt_MultiTexCoord0;
        uniform mat4 qt_ModelViewMatrix, qt_ProjectionMatrix;
        uniform mat3 qt_NormalMatrix;
        attribute vec3 qt_Color;
        varying vec3 lit;
        void main() {
            lit = qt_Color * normalize(qt_NormalMatrix * qt_Normal).z;
            gl_Position = qt_ProjectionMatrix * qt_ModelViewMatrix * vec4(qt_Vertex, 1.0);
        })",
     "", "uniform vec4 qt_Color; varying vec3 lit; void main() { gl_FragColor = vec4(lit, 1) * qt_Color; }"},
    {"fixed pipeline", R"(#version 110
        void main() {
            gl_FrontColor = gl_BackColor = gl_Color * (gl_NormalMatrix * gl_Normal).z;
            gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
            gl_Position = ftransform();
        })",
     "", R"(#version 120
        uniform sampler2D texture;
        void main() { gl_FragData[0] = gl_Color * texture2D(texture, gl_TexCoord[0].st); })"},
    {"fixed pipeline across a geometry stage",
     "void main() { gl_FrontColor = gl_Color; gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex; }",
     passingGeometry, "void main() { gl_FragColor = gl_Color * gl_TexCoord[0].w; }"},
    {"ES", R"(#version 100
        precision highp float;
        attribute vec4 qt_Vertex, qt_Color;
        uniform mat4 qt_ModelViewProjectionMatrix;
        varying vec4 sample;
        float round(float x) { return floor(x + 0.5); }
        mat2 inverse(mat2 m) { return m; }
        void main() {
            sample = qt_Color * round(inverse(mat2(0.9))[0].x);
            gl_Position = qt_ModelViewProjectionMatrix * qt_Vertex;
        })",
     "", R"(// A comment first.
        #ifdef GL_ES
        #extension GL_OES_standard_derivatives : require
        #extension GL_KILN_only_on_phones : require
        precision mediump float;
        #endif
        #extension GL_EXT_shader_texture_lod : enable
        varying mediump vec4 sample;
        uniform lowp sampler2D texture;
        void main() {
            float smooth = 1.0 + fwidth(sample.r);
            gl_FragColor = sample * smooth * texture2DLodEXT(texture, vec2(0.0), 0.0);
        })"},
    {"both spellings under #if", R"(
        #if __VERSION__ >= 130
        in vec4 qt_Vertex; in vec4 qt_Color; out vec4 tint;
        #else
        attribute vec4 qt_Vertex; attribute vec4 qt_Color; varying vec4 tint;
        #endif
        void main() { tint = qt_Color; gl_Position = qt_ModelViewProjectionMatrix * qt_Vertex; })",
     passingGeometry, R"(
        #if __VERSION__ >= 130
        in vec4 tint; out vec4 result;
        #define gl_FragColor result
        #else
        varying vec4 tint;
        #endif
        void main() { gl_FragColor = tint; })"},
    {"modern, by location", R"(#version 330 core
        layout(location = 0) in vec3 position;
        layout(location = 3) in vec4 color;
        uniform mat4 qt_ModelViewProjectionMatrix;
        out Data { flat vec4 color; } data;
        void main() { data.color = color; gl_Position = qt_ModelViewProjectionMatrix * vec4(position, 1); })",
     "",
     R"(#version 300 es
        precision highp float;
        in Data { flat vec4 color; } data;
        layout(location = 0) out vec4 result;
        uniform sampler2D picture;
        void main() { result = data.color * texture(picture, vec2(0)); })"},
    {"a modern geometry stage that passes a varying itself",
     "varying vec4 tint; void main() { tint = qt_Color; gl_Position = qt_Vertex; }", R"(#version 150
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        uniform mat4 qt_ModelViewProjectionMatrix;
        in vec4 tint[];
        in vec3 v_normal[];
        out vec4 shade;
        void main() {
            for (int i = 0; i < gl_in.length(); i++) {
                shade = tint[i] * v_normal[i].z;
                gl_Position = qt_ModelViewProjectionMatrix * gl_in[i].gl_Position;
                EmitVertex();
            }
            EndPrimitive();
        })",
     "varying vec4 shade; void main() { gl_FragColor = shade; }"},
    {"a geometry stage that reads a varying which the fragment stage reads too",
     "varying vec4 tint; void main() { tint = qt_Color; gl_Position = ftransform(); }", R"(#version 330
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        in vec4 tint[];
        void main() {
            for (int i = 0; i < 3; i++) { gl_Position = gl_in[i].gl_Position * tint[i].g; EmitVertex(); }
        })",
     "varying vec4 tint; void main() { gl_FragColor = tint; }"},
    {"only a fragment stage", "", "", R"(
        varying vec3 v_position, v_normal; varying vec2 v_uv; varying vec4 v_color;
        void main() {
            bool centred = distance(v_position, vec3(1, 1, 0)) < 0.1 && distance(v_uv, vec2(0.5)) < 0.1;
            gl_FragColor = v_color * v_normal.z * float(centred);
        })"},
    {"only a geometry stage", "", passingGeometry, ""},
    {"only a vertex stage", "void main() { gl_Position = ftransform(); }", "", ""},
};

} // namespace kiln::test
