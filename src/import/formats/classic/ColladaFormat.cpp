#include "core/files/FileIo.h"
#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assembly/ModelBuilding.h"
#include "import/formats/assimp/AssimpMaterials.h"
#include "import/formats/assimp/AssimpParsing.h"
#include "import/formats/assimp/AssimpScene.h"

namespace kiln {
namespace {

/// Assimp cannot read a number that has a space before it, as in "<color> 1 0 0 1</color>".
std::string withoutSpaceAfterTags(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    for (const char c : text) {
        if ((c != ' ' && c != '\t' && c != '\n') || !result.ends_with('>'))
            result += c;
    }
    return result;
}

/// A skin may leave out its bind shape matrix, which Assimp then takes to be zero. Of two, it uses the later.
std::string withBindShapes(std::string text)
{
    constexpr std::string_view identity = "<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</bind_shape_matrix>";
    for (std::size_t skin = text.find("<skin "); skin != std::string::npos; skin = text.find("<skin ", skin + 1)) {
        if (const std::size_t end = text.find('>', skin); end != std::string::npos)
            text.insert(end + 1, identity);
    }
    return text;
}

/// Assimp reports a weight of 0 as 1, and 0 is by far the more common.
void restoreMorphWeights(aiScene& scene)
{
    for (aiMesh* mesh : items(scene.mMeshes, scene.mNumMeshes)) {
        for (aiAnimMesh* shape : items(mesh->mAnimMeshes, mesh->mNumAnimMeshes)) {
            if (shape->mWeight == 1.0f)
                shape->mWeight = 0.0f;
        }
    }
}

} // namespace

Model readCollada(std::string bytes, ImportContext& context)
{
    bytes = decodeText(bytes);
    if (bytes.find("<COLLADA") == std::string::npos)
        reject("this is not Collada: it has no <COLLADA> element");
    if (bytes.rfind("</COLLADA") == std::string::npos)
        rejectLine(lastLine(bytes), "the file is cut short: it has no </COLLADA>");

    const std::unique_ptr<aiScene> scene = parseWithAssimp(withBindShapes(withoutSpaceAfterTags(bytes)), "dae", context);
    restoreMorphWeights(*scene);

    // Assimp's root node already takes the file to metres with Y up.
    SceneRules rules{.toKiln = yUpToKiln};
    // Unless a file defines clips, its animations, often one for each bone, are meant to run together.
    rules.isOneClip = bytes.find("<animation_clip") == std::string::npos;
    AssimpMaterials materials(*scene, context);
    rules.material = [&](const aiMaterial& source) {
        const std::optional<ClassicMaterial> material = materials.read(source);
        return material ? material->convert(context) : nullptr;
    };
    return convertScene(*scene, rules, context);
}

} // namespace kiln
