#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assimp/AssimpMaterials.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"
#include "import/formats/classic/FbxOutline.h"
#include "import/formats/classic/FbxPivots.h"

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

void restoreShapeWeights(aiScene& scene, const aiNode& node, const FbxOutline& outline)
{
    for (const unsigned index : items(node.mMeshes, node.mNumMeshes)) {
        const auto shapes = items(scene.mMeshes[index]->mAnimMeshes, scene.mMeshes[index]->mNumAnimMeshes);
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            // The stages of one shape share its name. Only the last, the full shape, takes the weight.
            const bool isLast = i + 1 == shapes.size() || shapes[i + 1]->mName != shapes[i]->mName;
            shapes[i]->mWeight = isLast ? outline.shapeWeight(toText(node.mName), toText(shapes[i]->mName)) : 0.0f;
        }
    }
    for (const aiNode* child : items(node.mChildren, node.mNumChildren))
        restoreShapeWeights(scene, *child, outline);
}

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
    restoreShapeWeights(*scene, *scene->mRootNode, outline);
    if (outline.isFromBlender())
        std::ranges::for_each(items(scene->mMaterials, scene->mNumMaterials), [](aiMaterial* each) { invertTiling(*each); });

    SceneRules rules{.toKiln = toKiln(*scene), .colors = VertexColors::Srgb};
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
