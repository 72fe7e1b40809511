// The fixed pipeline's ambient light and fog, for a stage that names them.
struct kiln_user_gl_LightModelParameters {
    vec4 ambient;
};

struct kiln_user_gl_FogParameters {
    vec4 color;
    float density;
    float start;
    float end;
    float scale;
};

kiln_user_gl_LightModelParameters kiln_fixedLightModel()
{
    return kiln_user_gl_LightModelParameters(vec4(kiln_frame.ambient.rgb, 1.0));
}

// Linear fog ends where Kiln's lets a twentieth through. The colour is as shown, like a stage's own.
kiln_user_gl_FogParameters kiln_fixedFog()
{
    float end = 3.0 / max(kiln_frame.fog.a, 1e-9);
    return kiln_user_gl_FogParameters(vec4(kiln_shown(kiln_frame.fog.rgb), 1.0), kiln_frame.fog.a, 0.0, end, 1.0 / end);
}
