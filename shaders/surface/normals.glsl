// The mesh's normal and tangent at a pixel, and normal maps.

vec3 kiln_unit(vec3 vector)
{
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

// -1 on the back of a two-sided face.
float kiln_side()
{
#if KILN_DOUBLE_SIDED
    return gl_FrontFacing ? 1.0 : -1.0;
#else
    return 1.0;
#endif
}

// On the side that is seen.
vec3 kiln_meshNormal()
{
#if KILN_NORMALS
    return kiln_unit(kiln_in.normal) * kiln_side();
#elif KILN_SHADED
    return kiln_unit(cross(kiln_unit(dFdx(kiln_in.position)), kiln_unit(dFdy(kiln_in.position))));
#else
    return vec3(0.0, 0.0, 1.0);
#endif
}

#if KILN_NORMAL_MAP || KILN_SURFACE
// As in glTF: the bitangent is cross(normal, xyz) * w, and points up the image. `normal` is that of the front.
vec4 kiln_meshTangent(vec3 normal)
{
#if KILN_TANGENTS
    vec3 alongU = kiln_in.tangent.xyz;
    float handedness = kiln_in.tangent.w;
#else
    vec3 positionX = dFdx(kiln_in.position);
    vec3 positionY = dFdy(kiln_in.position);
    vec2 uvX = dFdx(kiln_uvFor(2));
    vec2 uvY = dFdy(kiln_uvFor(2));
    float orientation = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 alongU = kiln_unit(positionX * uvY.y - positionY * uvX.y) * orientation;
    vec3 alongV = kiln_unit(positionY * uvX.x - positionX * uvY.x) * orientation;
    float handedness = -dot(cross(normal, alongU), alongV); // V runs down the image.
#endif
    return vec4(kiln_unit(alongU - normal * dot(normal, alongU)), handedness < 0.0 ? -1.0 : 1.0);
}

vec3 normalFromMap(Surface s, vec3 texel, float strength)
{
    vec3 mapped = (texel * 2.0 - 1.0) * vec3(strength, strength, 1.0);
    vec3 normal = s.meshNormal * kiln_side();
    vec4 tangent = kiln_meshTangent(normal);
    return kiln_unit(mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal) * mapped) * kiln_side();
}
#else
vec3 normalFromMap(Surface s, vec3 texel, float strength)
{
    return s.meshNormal;
}
#endif
