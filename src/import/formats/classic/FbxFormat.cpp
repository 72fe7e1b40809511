#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assimp/AssimpMaterials.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"
#include "import/formats/classic/FbxOutline.h"
#include "import/formats/classic/FbxPivots.h"

#include <deque>

namespace kiln {
namespace {

template <class T> T setting(const aiScene& scene, const std::string& name, T fallback)
{
    if (scene.mMetaData)
        scene.mMetaData->Get(name, fallback);
    return fallback;
}

glm::mat4 toKiln(const aiScene& scene)
{
    const auto axis = [&scene](const std::string& name, std::int32_t usual) {
        glm::vec3 direction(0.0f);
        direction[std::clamp(setting(scene, name, usual), 0, 2)] = setting(scene, name + "Sign", 1) < 0 ? -1.0f : 1.0f;
        return direction;
    };
    // The front axis points at the viewer, which in Kiln is -Y.
    const glm::mat3 axes = glm::transpose(glm::mat3(axis("CoordAxis", 0), -axis("FrontAxis", 2), axis("UpAxis", 1)));
    if (glm::determinant(axes) == 0.0f)
        reject("the file's up, front and right axes are not three different axes");
    constexpr float metresPerCentimetre = 0.01f;
    return glm::mat4(axes * (setting(scene, "UnitScaleFactor", 1.0f) * metresPerCentimetre));
}

/// Calls `visit(node, meshIndex)` for each use of a mesh, in the order in which Assimp met them.
template <class Visit> void forEachMeshUse(const aiNode& node, const Visit& visit)
{
    for (const unsigned mesh : items(node.mMeshes, node.mNumMeshes))
        visit(node, mesh);
    for (const aiNode* child : items(node.mChildren, node.mNumChildren))
        forEachMeshUse(*child, visit);
}

void restoreShapeWeights(aiScene& scene, const FbxOutline& outline)
{
    forEachMeshUse(*scene.mRootNode, [&](const aiNode& node, unsigned index) {
        const auto shapes = items(scene.mMeshes[index]->mAnimMeshes, scene.mMeshes[index]->mNumAnimMeshes);
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            // The stages of one shape share its name. Only the last, the full shape, takes the weight.
            const bool isLast = i + 1 == shapes.size() || shapes[i + 1]->mName != shapes[i]->mName;
            shapes[i]->mWeight = isLast ? outline.shapeWeight(toText(node.mName), toText(shapes[i]->mName)) : 0.0f;
        }
    });
}

/// Finds each node's own material for a mesh: the one in the slot that the mesh's first user filled.
class MaterialSlots {
public:
    MaterialSlots(const aiScene& scene, const FbxOutline& outline) : m_outline(&outline)
    {
        for (const aiMaterial* material : items(scene.mMaterials, scene.mNumMaterials))
            m_byName.try_emplace(material->GetName().C_Str(), material);

        std::map<unsigned, std::optional<std::size_t>> slots;
        forEachMeshUse(*scene.mRootNode, [&](const aiNode& node, unsigned mesh) {
            const std::vector<std::string_view> names = outline.materials(toText(node.mName));
            const auto slot = slots.try_emplace(mesh, slotOf(materialOf(scene, mesh), names)).first->second;
            if (slot && *slot < names.size())
                m_assignments[{&node, mesh}] = named(std::string(names[*slot]));
        });
    }

    const std::map<MeshUse, const aiMaterial*>& assignments() const { return m_assignments; }

private:
    static std::optional<std::size_t> slotOf(const aiMaterial* material, std::span<const std::string_view> names)
    {
        const aiString name = material ? material->GetName() : aiString(AI_DEFAULT_MATERIAL_NAME);
        if (const auto found = std::ranges::find(names, toText(name)); found != names.end())
            return found - names.begin();
        // Assimp gives no material to a mesh whose faces name no slot, but such a mesh uses the first.
        return toText(name) == AI_DEFAULT_MATERIAL_NAME ? std::optional<std::size_t>(0) : std::nullopt;
    }

    /// Assimp has not read a material that only later users of a mesh have. Its stand-in has the diffuse part.
    const aiMaterial* named(const std::string& name)
    {
        const auto [entry, isNew] = m_byName.try_emplace(name);
        if (isNew) {
            aiMaterial& standIn = m_standIns.emplace_back();
            const aiString ownName(name);
            const aiString texture{std::string(m_outline->diffuseTexture(name))};
            standIn.AddProperty(&ownName, AI_MATKEY_NAME);
            standIn.AddProperty(&texture, AI_MATKEY_TEXTURE_DIFFUSE(0));
            entry->second = &standIn;
        }
        return entry->second;
    }

    const FbxOutline* m_outline;
    std::map<std::string, const aiMaterial*> m_byName;
    std::deque<aiMaterial> m_standIns;
    std::map<MeshUse, const aiMaterial*> m_assignments;
};

/// Blender writes the reciprocal of a texture's tiling.
void invertTiling(aiMaterial& material)
{
    for (aiMaterialProperty* property : items(material.mProperties, material.mNumProperties)) {
        if (toText(property->mKey) != _AI_MATKEY_UVTRANSFORM_BASE || property->mDataLength != sizeof(aiUVTransform))
            continue;
        aiVector2D& scale = reinterpret_cast<aiUVTransform*>(property->mData)->mScaling;
        if (scale.x != 0.0f && scale.y != 0.0f)
            scale = {1.0f / scale.x, 1.0f / scale.y};
    }
}

} // namespace

Model readFbx(std::string bytes, ImportContext& context)
{
    if (!isBinaryFbx(bytes))
        bytes = decodeText(bytes);
    const FbxOutline outline(bytes);
    const std::unique_ptr<aiScene> scene = parseWithAssimp(bytes, "fbx", context);
    foldFbxPivots(*scene);
    restoreShapeWeights(*scene, outline);
    if (outline.isFromBlender())
        std::ranges::for_each(items(scene->mMaterials, scene->mNumMaterials), [](aiMaterial* each) { invertTiling(*each); });

    SceneRules rules{.toKiln = toKiln(*scene), .colors = VertexColors::Srgb};
    const MaterialSlots slots(*scene, outline);
    rules.ownMaterials = slots.assignments();
    AssimpMaterials materials(*scene, context);
    rules.material = [&](const aiMaterial& source) -> std::shared_ptr<const MaterialData> {
        std::optional<ClassicMaterial> material = materials.read(source);
        if (!material)
            return nullptr;
        material->diffuse = outline.diffuseColor(toText(source.GetName())).value_or(material->diffuse);
        return material->convert(context);
    };
    return convertScene(*scene, rules, context);
}

} // namespace kiln
