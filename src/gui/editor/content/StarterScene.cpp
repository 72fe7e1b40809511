#include "gui/editor/content/StarterScene.h"

#include "core/components/Camera.h"
#include "core/components/Transform.h"
#include "core/draw/View.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/content/ObjectPreset.h"

namespace kiln {
namespace {

void add(Scene& scene, const ObjectPreset& preset, glm::vec3 position)
{
    [[maybe_unused]] const Result<> added = scene.insert(preset.instantiate(scene, position).objects.front());
    assert(added);
}

ObjectId firstWith(const Scene& scene, Name component)
{
    const std::vector<ObjectId>& roots = scene.children({});
    const auto found =
        std::ranges::find_if(roots, [&](ObjectId id) { return scene.find(id)->record.hasGroup(component); });
    return found == roots.end() ? ObjectId() : *found;
}

} // namespace

Scene starterScene()
{
    Scene scene;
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

Scene sceneAroundSurface(const std::string& surfacePath)
{
    Scene scene = starterScene();
    ObjectPreset sphere = ObjectPreset::named("Sphere");
    sphere.record.exchange({"Material", "surface"}, surfacePath);
    add(scene, sphere, {0, 0, sphere.lift});
    return scene;
}

Edits fitStarterScene(const Scene& scene, const Bounds& bounds)
{
    const ObjectId camera = firstWith(scene, "Camera");
    if (camera.empty() || bounds.empty())
        return {};

    const Camera lens;
    const View view = View::framing(bounds, 1.0f, lens.fov);
    Edits edits = setLocalTransform(scene, camera, Transform::fromMatrix(view.toWorld));
    const float distance = glm::distance(view.position(), bounds.center());
    if (distance < 10 * lens.nearClip || distance > lens.farClip / 10) { // A very small or very large model.
        edits.emplace_back(SetField{camera, {"Camera", "near"}, std::max(view.nearClip, 0.001f)});
        edits.emplace_back(SetField{camera, {"Camera", "far"}, std::max(view.farClip, 1.0f)});
    }
    if (const ObjectId sun = firstWith(scene, "Light"); !sun.empty()) {
        Transform above = localTransform(*scene.find(sun));
        above.position = bounds.center() + above.rotation * glm::vec3(0, 0, distance * 0.6f);
        std::ranges::move(setLocalTransform(scene, sun, above), std::back_inserter(edits));
    }
    return edits;
}

} // namespace kiln
