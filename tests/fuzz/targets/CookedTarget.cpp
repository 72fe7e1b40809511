#include "core/assets/Pose.h"
#include "fuzz/Target.h"
#include "import/AssetBinary.h"

// The form in which kiln-import answers, and which a cooked file holds in a Zstandard frame with a checksum.

namespace kiln::fuzz {
namespace {

/// Relies on all that Model.h promises, as the renderer does.
void useModel(const Model& model)
{
    Pose pose;
    pose.evaluate(model, nullptr, 0.0f);
    for (const AnimationClip& clip : model.clips) {
        for (const float share : {0.0f, 0.4f, 2.0f})
            pose.evaluate(model, &clip, share * clip.duration);
    }
    for (const ModelNode& node : model.nodes) {
        for (const ModelPart& part : node.parts) {
            require(part.mesh && part.material, "a part has a mesh and a material");
            for (const std::uint32_t index : part.mesh->indices)
                require(index < part.mesh->positions.size(), "indices are in range");
        }
    }
}

bool runCooked(std::string_view bytes)
{
    unpackError(bytes);
    if (const Result<Image> image = unpackImage(bytes, PixelRows::Differences)) {
        image->lightAt(image->width - 1, image->height - 1);
        require(packImage(*image, PixelRows::Differences) == bytes, "an image packs as it came");
        return true;
    }
    const Result<ImportedModel> imported = unpackModel(bytes, PixelRows::Differences);
    if (!imported)
        return false;
    useModel(imported->model);
    const std::string packed = packModel(*imported);
    const Result<ImportedModel> again = unpackModel(packed);
    require(again && packModel(*again) == packed, "a packed model reads back the same");
    return true;
}

/// A textured triangle with a skin, a morph target and a clip.
Model sampleModel(const Image& image)
{
    MeshData mesh{.indices = {0, 1, 2}, .positions = {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}}};
    mesh.normals.assign(3, {0, 0, 1});
    mesh.uvs[0].assign(3, {0, 1});
    mesh.joints[0].assign(3, {0, 0, 0, 0});
    mesh.weights[0].assign(3, {1, 0, 0, 0});
    mesh.morphTargets = {{mesh.normals, {}}};
    mesh.bounds = {{0, 0, 0}, {1, 2, 0}};
    mesh.levels = {{mesh.indices, 0.0f}};
    MaterialData material;
    material.textures[0].image = std::make_shared<const Image>(image);
    const ModelPart part{std::make_shared<const MeshData>(mesh), std::make_shared<const MaterialData>(material)};

    using Channel = AnimationChannel;
    const Channel turn{0, Channel::Target::Rotation, Channel::Interpolation::Linear, {0, 1}, {0, 0, 0, 1, 0, 0, 1, 0}};
    const Channel morph{
        1, Channel::Target::MorphWeights, Channel::Interpolation::CubicSpline, {0, 1}, {0, 0, 0, 0, 1, 0}};
    return {{{.name = "bone"}, {.name = "body", .parent = 0, .parts = {part, part}, .skin = 0, .morphWeights = {0.5f}}},
            {{{0}, {glm::mat4(1.0f)}}},
            {{"wave", 1.0f, {turn, morph}}}};
}

StringList cookedSeeds(const std::filesystem::path& /*root*/)
{
    const Image image{2, 2, std::vector<std::uint8_t>(16, 200), {}};
    const Image bright{1, 1, {1, 2, 3, 4}, {0x80808080}};
    const ImportedModel imported{sampleModel(image), {{{"a.glb", 2}, "a warning"}}, {"a.png"}};
    return {packImage(image, PixelRows::Differences), packImage(bright), packModel(imported, PixelRows::Differences)};
}

} // namespace

Target cookedTarget()
{
    return {"cooked", runCooked, cookedSeeds};
}

} // namespace kiln::fuzz
