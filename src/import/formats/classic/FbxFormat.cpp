#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assimp/AssimpMaterials.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"
#include "import/formats/classic/FbxOutline.h"
#include "import/formats/classic/FbxPivots.h"

#include <algorithm>
#include <complex>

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

/// FBX says where a texture lies; Assimp passes that on as if it said where the coordinates go.
void invertPlacement(aiMaterial& material, float radiansPerUnit)
{
    for (aiMaterialProperty* property : items(material.mProperties, material.mNumProperties)) {
        if (toText(property->mKey) != _AI_MATKEY_UVTRANSFORM_BASE || property->mDataLength != sizeof(aiUVTransform))
            continue;
        auto& uv = *reinterpret_cast<aiUVTransform*>(property->mData);
        uv.mRotation *= radiansPerUnit;
        const auto scaled = std::complex(uv.mTranslation.x * uv.mScaling.x, uv.mTranslation.y * uv.mScaling.y);
        const std::complex<float> offset = -scaled * std::polar(1.0f, uv.mRotation);
        uv.mTranslation = {offset.real(), offset.imag()};
    }
}

/// Assimp gives this to a mesh that has no material. An author's material of the same name has more in it.
bool isAssimpDefault(const aiMaterial& material)
{
    constexpr unsigned nameAndColor = 2;
    return toText(material.GetName()) == AI_DEFAULT_MATERIAL_NAME && material.mNumProperties <= nameAndColor;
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
    // Blender writes a texture's rotation in radians, and other programs in degrees.
    for (aiMaterial* material : items(scene->mMaterials, scene->mNumMaterials))
        invertPlacement(*material, outline.isFromBlender() ? 1.0f : glm::radians(1.0f));

    SceneRules rules{.toKiln = toKiln(*scene), .colors = VertexColors::Srgb};
    AssimpMaterials materials(*scene, context);
    rules.material = [&](const aiMaterial& source) -> std::shared_ptr<const MaterialData> {
        if (isAssimpDefault(source))
            return nullptr;
        ClassicMaterial material = materials.read(source);
        material.diffuse = outline.diffuseColor(toText(source.GetName())).value_or(material.diffuse);
        return material.convert(context);
    };
    return convertScene(*scene, rules, context);
}

} // namespace kiln
