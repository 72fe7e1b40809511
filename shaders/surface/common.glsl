// What every stage of a user's surface shader has. SurfaceSource.cpp defines the KILN_OWN macros for its varyings.

struct Vertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
    vec2 uv;
    vec2 uv2;
    vec4 color;
    vec3 localPosition;
    KILN_OWN_MEMBERS
};

struct Camera {
    vec3 position;
    mat4 view;
    mat4 projection;
    vec2 resolution;
};

struct Object {
    mat4 toWorld;
    vec3 position;
};

float time;
Camera camera;
Object object;

// Reads the parameters that follow the material's numbers in its table.
void kiln_readParameters(int first);

// `instance` is where the item's transform and material begin.
void kiln_beginStage(ivec2 instance)
{
    time = kiln_frame.time;
    camera = Camera(kiln_frame.eye.xyz, kiln_frame.view, kiln_frame.projection, kiln_frame.viewport.xy);
    object.toWorld = transpose(mat4(texelFetch(kiln_transforms, instance.x), texelFetch(kiln_transforms, instance.x + 1),
                                    texelFetch(kiln_transforms, instance.x + 2), vec4(0.0, 0.0, 0.0, 1.0)));
    object.position = object.toWorld[3].xyz;
    kiln_readParameters(instance.y + 4);
}
