#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assimp/AssimpMaterials.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"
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

} // namespace

Model readFbx(std::string bytes, ImportContext& context)
{
    if (!bytes.starts_with("Kaydara FBX Binary"))
        bytes = decodeText(bytes);
    const std::unique_ptr<aiScene> scene = parseWithAssimp(bytes, "fbx", context);
    foldFbxPivots(*scene);
    for (aiMesh* mesh : items(scene->mMeshes, scene->mNumMeshes)) {
        for (aiAnimMesh* shape : items(mesh->mAnimMeshes, mesh->mNumAnimMeshes))
            shape->mWeight = 0.0f;
    }

    SceneRules rules{.toKiln = toKiln(*scene), .colors = VertexColors::Srgb};
    AssimpMaterials materials(*scene, context);
    rules.material = [&](const aiMaterial& source) {
        const std::optional<ClassicMaterial> material = materials.read(source);
        return material ? material->convert(context) : nullptr;
    };
    return convertScene(*scene, rules, context);
}

} // namespace kiln
