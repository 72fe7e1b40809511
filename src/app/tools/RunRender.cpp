#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Animation.h"
#include "core/components/Mesh.h"
#include "core/project/Project.h"
#include "core/textures/TextureSettings.h"
#include "game/draw/Stage.h"
#include "game/terrain/TerrainPreview.h"
#include "game/textures/LoadTexture.h"
#include "gui/player/HeadlessGl.h"
#include "gui/player/PngFile.h"
#include "import/ImportProcess.h"
#include "render/Renderer.h"

#include <QImage>

namespace kiln {
namespace {

const ObjectId lampId = "lamp";

Result<> writeImage(const Image& image, const std::string& file)
{
    return writePng(QImage(image.pixels.data(), image.width, image.height, QImage::Format_RGBA8888), file);
}

Result<Document> openDocument(const Project& project, Diagnostics& diagnostics)
{
    const AssetKind kind = assetKindOf(project.target);
    if (kind == AssetKind::Scene)
        return Document::open(project.files, project.target, diagnostics);
    if (kind != AssetKind::Model)
        return Error{{project.target}, "this is not a scene or a model: " + join(extensionsOf(AssetKind::Model), " ")};
    Scene scene;
    Result<> added = scene.insert({"model", {}, {{{"Mesh", "model"}, project.target}}});
    if (added)
        added = scene.insert(
            {lampId, {}, {{{"Light", "kind"}, "sun"}, {{"Light", "strength"}, 0.85}, {{"Light", "shadows"}, false}}});
    return added ? Result<Document>(Document(project.files, std::move(scene))) : added.error();
}

/// Gives every model that has it the animation asked for, and moves every animation to the time asked for.
Result<> pose(Stage& stage, const RenderCommand& command)
{
    World& world = stage.world();
    std::size_t mostClips = 0;
    for (const Slot slot : world.column<Mesh>().owners()) {
        const Name path = world.column<Mesh>().read(slot).model;
        const Model* model = path.empty() ? nullptr : stage.assets().model(path, {}).data.get();
        mostClips = std::max(mostClips, model ? model->clips.size() : 0);
        if (model && command.animation && *command.animation < model->clips.size())
            world.at(slot).write<Animation>() = {.clip = model->clips[*command.animation].name, .loop = false};
        if (command.time && world.column<Animation>().has(slot))
            world.at(slot).write<Animation>().time = *command.time;
    }
    if (command.animation && *command.animation >= mostClips)
        return Error{{command.path},
                     concat("there is no animation ", *command.animation, ": it has ", mostClips, ", counted from 0")};
    return {};
}

View chooseView(const Extractor& extractor, const RenderCommand& command)
{
    const float aspect = static_cast<float>(command.size.width) / static_cast<float>(command.size.height);
    const Bounds bounds = extractor.bounds();
    View view = extractor.cameraView().value_or(View::framing(bounds, aspect, command.fov.value_or(35.0f)));
    view.fov = command.fov.value_or(view.fov);
    if (!command.cameraPosition && !command.lookAt)
        return view;

    const glm::vec3 eye = command.cameraPosition.value_or(view.position());
    const glm::vec3 target = command.lookAt.value_or(bounds.empty() ? glm::vec3(0.0f) : bounds.center());
    view.toWorld = View::lookingAt(eye, target).toWorld;
    // Models come in every size, so the clip planes follow the distance.
    const float distance = eye == target ? 1.0f : glm::distance(eye, target);
    view.nearClip = distance / 100;
    view.farClip = std::max(distance * 100, extractor.cameraView() ? view.farClip : 0.0f);
    return view;
}

/// A camera's texture shows the project's start scene. The others need no scene.
Result<Document> openSceneFor(const Project& project, Diagnostics& diagnostics)
{
    Document empty(project.files, {});
    const Result<SettingsFile> file = empty.material(project.target);
    if (!file)
        return file.error();
    TextureSettings settings;
    file->applyTo(&settings);
    if (settings.kind != TextureSettings::Kind::Camera)
        return empty;
    return Document::open(project.files, project.settings.startScene, diagnostics);
}

Result<> renderTexture(const RenderCommand& command, Diagnostics& diagnostics)
{
    const Result<Project> project = Project::open(command.path, diagnostics);
    Result<Document> document = project ? openSceneFor(*project, diagnostics) : project.error();
    if (!document)
        return document.error();
    ImportProcess importer;
    AssetCache assets(project->files, importer, diagnostics);
    Stage stage(*document, assets, diagnostics);
    const std::shared_ptr<const Image> standIn = loadTexture(stage, project->target);

    const HeadlessGl gl;
    const auto renderer = gl.status() ? Renderer::create(diagnostics) : gl.status().error();
    if (!renderer)
        return renderer.error();
    const Error refusal{{command.output}, "not written, because of the errors above"};
    const DrawList& list = stage.extractor().extract(command.time.value_or(0.0f));
    const Result<Image> image = standIn ? (*renderer)->readTexture(list, *standIn) : refusal;
    if (!image || diagnostics.hasErrors())
        return image ? refusal : image.error();
    return writeImage(*image, command.output);
}

Result<> render(const RenderCommand& command, Diagnostics& diagnostics)
{
    if (isTextureFile(command.path))
        return renderTexture(command, diagnostics);
    const Result<Project> project = Project::open(command.path, diagnostics);
    Result<Document> document = project ? openDocument(*project, diagnostics) : project.error();
    if (!document)
        return document.error();
    const Error refusal{{command.output}, "not written, because of the errors above"};
    if (diagnostics.hasErrors())
        return refusal;
    const bool isModel = assetKindOf(project->target) == AssetKind::Model;
    ImportProcess importer;
    AssetCache assets(project->files, importer, diagnostics);
    Stage stage(*document, assets, diagnostics);
    stage.extractor().extract(); // Starts the loads, which go on while OpenGL starts.

    const HeadlessGl gl;
    const auto renderer = gl.status() ? Renderer::create(diagnostics) : gl.status().error();
    if (!renderer)
        return renderer.error();
    (*renderer)->setQuality(command.quality);
    loadWithProgress(stage);
    if (isModel && assets.model(project->target, {}).failed)
        return refusal;
    if (Result<> posed = pose(stage, command); !posed)
        return posed;

    stage.extractor().extract();
    const View view = chooseView(stage.extractor(), command);
    stage.world().service<TerrainPreview>().viewer = view;
    if (isModel) {
        // From above the viewer's left shoulder.
        const glm::quat turn = glm::quat_cast(view.toWorld) * glm::quat(glm::radians(glm::vec3(-35, -30, 0)));
        stage.world().find(lampId).write<Transform>().rotation = turn;
    }
    const RenderPass pass = command.pass == "albedo"   ? RenderPass::Albedo
                            : command.pass == "normal" ? RenderPass::Normal
                                                       : RenderPass::Lit;
    const Result<Image> image =
        (*renderer)->drawImage(stage.extractor().extract(command.time.value_or(0.0f)), view,
                               {command.size.width, command.size.height}, {pass, isModel || pass != RenderPass::Lit});
    if (!image)
        return image.error();
    return writeImage(*image, command.output);
}

} // namespace

int run(const RenderCommand& command)
{
    Diagnostics diagnostics;
    const Result<> rendered = render(command, diagnostics);
    // Without a picture, no placeholder has stood in for anything, so nothing is only a warning.
    for (const Diagnostic& each : diagnostics.all())
        Diagnostics::print({rendered ? each.severity : Severity::Error, each.location, each.message});
    if (!rendered)
        return fail(rendered.error());
    return diagnostics.hasErrors() ? exitBadInput : 0;
}

} // namespace kiln
