#pragma once

#include "core/assets/Model.h"

#include <assimp/scene.h>

#include <functional>
#include <set>
#include <span>

namespace kiln {

class ImportContext;

enum class VertexColors { Ignored, Linear, Srgb };

/// What differs between formats once Assimp has read them.
struct SceneRules {
    glm::mat4 toKiln{1.0f};
    /// Called once for each material in use. If this is empty or gives null, the mesh has no material.
    std::function<std::shared_ptr<const MaterialData>(const aiMaterial&)> material;
    /// They count only on a mesh with no material. Games often keep masks and other data in them.
    VertexColors colors = VertexColors::Linear;
    bool keepsNormals = true;
    /// All animations are parts of one clip.
    bool isOneClip = false;
};

Model convertScene(const aiScene& scene, const SceneRules& rules, ImportContext& context);

/// The names of the nodes whose transforms have keys.
std::set<std::string_view> animatedNodes(const aiScene& scene);

/// Assimp's arrays are a pointer and a count, and the pointer may be null whatever the count.
template <class T> std::span<T> items(T* first, unsigned count)
{
    return {first, first ? count : 0};
}

inline glm::vec3 toGlm(const aiVector3D& v)
{
    return {v.x, v.y, v.z};
}

inline glm::mat4 toGlm(const aiMatrix4x4& m)
{
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

inline std::string_view toText(const aiString& text)
{
    return text.C_Str();
}

} // namespace kiln
