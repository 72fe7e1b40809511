#include "gui/editor/content/StarterScene.h"

#include "core/components/Camera.h"
#include "core/components/Transform.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/content/ObjectPreset.h"

namespace kiln {
namespace {

void add(Scene& scene, const ObjectPreset& preset, glm::vec3 position)
{
    [[maybe_unused]] const Result<> added = scene.insert(preset.instantiate(scene, position).objects.front());
    assert(added);
}

} // namespace

Scene starterScene()
{
    Scene scene;
    scene.file = untitledSceneFile;
    add(scene, ObjectPreset::named("Environment"), glm::vec3(0));
    add(scene, ObjectPreset::named("Sun"), {2, -2, 4});
    add(scene, ObjectPreset::named("Camera"), {0, -8, 4});
    return scene;
}

Scene sceneAroundModel(const std::string& modelPath)
{
    Scene scene = starterScene();
    add(scene, ObjectPreset::forModel(modelPath), glm::vec3(0));
    return scene;
}

Edits aimStarterCamera(const Scene& scene, const Bounds& bounds)
{
    const std::vector<ObjectId>& roots = scene.children({});
    const auto camera = std::ranges::find_if(roots, [&](ObjectId id) { return scene.find(id)->record.hasGroup("Camera"); });
    const float radius = bounds.empty() ? 0.0f : glm::length(bounds.halfSize());
    if (camera == roots.end() || radius <= 0.0f || !std::isfinite(radius))
        return {};

    const Camera lens;
    const float distance = 1.1f * radius / std::sin(glm::radians(lens.fov) / 2);
    Transform eye;
    eye.position = bounds.center() + glm::normalize(glm::vec3(0.5f, -1.0f, 0.45f)) * distance;
    eye.lookAt(bounds.center());

    Edits edits = setLocalTransform(scene, *camera, eye);
    if (distance - radius < lens.nearClip)
        edits.emplace_back(SetField{*camera, {"Camera", "near"}, std::max(radius / 10, 0.001f)});
    if (distance + radius > lens.farClip) {
        edits.emplace_back(SetField{*camera, {"Camera", "near"}, std::ceil(radius / 100)});
        edits.emplace_back(SetField{*camera, {"Camera", "far"}, std::ceil(distance * 10)});
    }
    return edits;
}

} // namespace kiln
