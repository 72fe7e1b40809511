#include "gui/editor/content/NewTexture.h"

#include "core/files/Installation.h"
#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ObjectPreset.h"
#include "gui/editor/content/ShaderStarters.h"
#include "gui/editor/content/project/FreePath.h"

namespace kiln {
namespace {

/// It looks at the origin, and its priority keeps the game from being seen through it.
AddObjects cameraForScreen(const Scene& scene, const std::string& screenName)
{
    ObjectPreset preset = ObjectPreset::named("Camera");
    preset.name = screenName + " Camera";
    preset.record.exchange({"Camera", "priority"}, -1);
    return preset.instantiate(scene, {0.0f, -4.0f, preset.lift});
}

} // namespace

Result<NewTexture> writeNewTexture(Workspace& workspace, TextureSettings::Kind kind, const std::string& objectName,
                                   const std::string& image)
{
    using Kind = TextureSettings::Kind;
    const ProjectFiles& files = workspace.document().files();
    NewTexture made{freePath(files, "textures", objectName, ".texture"), {}};
    SettingsFile file{&typeOf<TextureSettings>()};
    const auto set = [&file](Name field, const Value& value) { file.record.exchange(FieldKey::bare(field), value); };

    set("kind", file.type->find("kind")->choices[static_cast<std::size_t>(kind)]);
    if (kind == Kind::Procedural) {
        const Result<std::string> shader =
            copyShaderIntoProject(workspace, dataPath("assets/starters/texture.surface"), objectName);
        if (!shader)
            return shader.error();
        set("surface", *shader);
    } else if (kind == Kind::Camera) {
        const AddObjects camera = cameraForScreen(workspace.scene(), objectName);
        set("camera", camera.objects.front().label());
        made.edits.emplace_back(camera);
    } else if (!image.empty() && !isTextureFile(image)) {
        set("image", image);
    }

    if (const Result<> written = writeIntoProject(files, made.path, file.canonicalText()); !written)
        return written.error();
    workspace.reloadAssets(); // In case the file was missed before.
    return made;
}

} // namespace kiln
