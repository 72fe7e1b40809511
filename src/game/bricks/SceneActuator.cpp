#include "game/bricks/SceneActuator.h"

#include "core/base/Text.h"
#include "core/components/Camera.h"
#include "core/world/ActiveCamera.h"
#include "core/world/Audience.h"
#include "game/scenes/SceneStack.h"
#include "logic/run/Runtime.h"

#include <limits>

namespace kiln::logic {
namespace {

Result<> lookThrough(Object object)
{
    if (!object)
        return Error{{}, "the camera is not there, or has ended"};
    if (!object.find<Camera>())
        return Error{{}, concat(labelOf(object), " has no Camera")};
    const Slot active = findActiveCamera(object.world());
    if (active == noSlot || active == object.slot())
        return {};
    int& highest = object.world().column<Camera>().write(active).priority;
    highest = std::min(highest, std::numeric_limits<int>::max() - 1);
    object.write<Camera>().priority = highest + 1;
    return {};
}

Result<> addFor(Object owner, SceneStack& scenes, Effect::Kind kind, std::string_view path)
{
    if (!Audience::tell(owner, {.kind = kind, .scene = std::string(path)}))
        return {};
    return scenes.add(kind == Effect::Kind::Overlay ? SceneStack::Place::Overlay : SceneStack::Place::Background, path);
}

} // namespace

void SceneActuator::describe(TypeBuilder<SceneActuator>& type)
{
    using Self = SceneActuator;
    type.name("Scene").doc("Does one thing to the running [scenes](scenes.md). A running scene is named by its file, "
                           "or as `\"main\"` or `\"self\"`.");
    type.field("change", &Self::m_change).asset(AssetKind::Scene).doc("Replaces the scene with this one.");
    type.field("restart", &Self::m_restarts).doc("Replaces the scene with itself, as its file has it.");
    type.field("overlay", &Self::m_overlay).asset(AssetKind::Scene).doc("Runs this scene too, in front of the others.");
    type.field("background", &Self::m_background).asset(AssetKind::Scene).doc("Likewise, behind them.");
    type.field("preload", &Self::m_preload).asset(AssetKind::Scene).doc("Starts to load this scene, for later.");
    type.field("remove", &Self::m_remove)
        .doc("Ends this scene. If it is the main one, the rearmost of the others takes its place.");
    type.field("suspend", &Self::m_suspend).doc("Stops this scene's ticks. It is still drawn.");
    type.field("resume", &Self::m_resume).doc("Starts them again.");
    type.field("time_scale", &Self::m_timeScale)
        .range(0, RunningScene::maxTimeScale)
        .doc("How fast the scene's time passes, until it is changed or restarted.");
    type.field("camera", &Self::m_camera).hint(FieldHint::Object).doc("Shows this object's scene through it.");
    type.field("of", &Self::m_of).doc("The scene that `change`, `restart` and `time_scale` act on.");
    type.field("fade", &Self::m_fade)
        .range(0, 60)
        .unit("s")
        .doc("For `change` and `restart`: fades out for half of this while the scene loads, and then in.");
    type.field("fade_color", &Self::m_fadeColor).asColor().doc("What it fades to.");
}

void SceneActuator::link(Linker& linker)
{
    m_seat = &linker.world().service<SceneSeat>();
    const std::optional<std::size_t> job = linker.requireOneOf({"change", "restart", "overlay", "background", "preload",
                                                                "remove", "suspend", "resume", "time_scale", "camera"});
    if (!job)
        return;
    m_job = static_cast<Job>(*job);
    const bool replaces = m_job == Job::Change || m_job == Job::Restart;
    if (linker.has("fade") && !replaces)
        linker.fail("fade", "'fade:' goes with 'change:' or 'restart:'");
    if (linker.has("of") && !replaces && m_job != Job::TimeScale)
        linker.fail("of", "'of:' goes with 'change:', 'restart:' or 'time_scale:'");
    for (const std::string_view field : {"remove", "suspend", "resume", "of"})
        expectScene(linker, field);
}

void SceneActuator::expectScene(Linker& linker, std::string_view field) const
{
    const std::optional<Value> given = linker.fixedValue(field);
    const std::string* name = given ? given->getIf<std::string>() : nullptr;
    const StringList words{"main", "self"};
    const ProjectFiles* files = linker.runtime().files;
    if (!name || std::ranges::count(words, *name) > 0)
        return;
    if (assetKindOf(*name) != AssetKind::Scene)
        return linker.fail(field,
                           concat("'", *name, "' is not a .scene file, 'main' or 'self'", didYouMean(*name, words)));
    if (const Result<std::string> text = files ? files->readText(*name) : std::string(); !text) {
        const std::string fault = text.error().text();
        const bool hasHint = fault.ends_with('?'); // From the folder that it names.
        linker.fail(field, hasHint ? fault : fault + didYouMean(*name, findSceneFiles(*files)));
    }
}

void SceneActuator::act(BrickCall& call, const Subject& subject) const
{
    if (const Result<> done = perform(call, subject); !done && !call.failed())
        call.fail(done.error().text());
}

Result<> SceneActuator::perform(BrickCall& call, const Subject& subject) const
{
    SceneStack& scenes = *m_seat->stack;
    RunningScene* scene = nullptr;
    switch (m_job) {
    case Job::Overlay: return addFor(subject.owner, scenes, Effect::Kind::Overlay, m_overlay(call, subject));
    case Job::Background: return addFor(subject.owner, scenes, Effect::Kind::Background, m_background(call, subject));
    case Job::Preload: return scenes.preload(m_preload(call, subject));
    case Job::Camera: return lookThrough(m_camera(call, subject));
    case Job::Remove: {
        const std::string name(m_remove(call, subject));
        const bool isFile = assetKindOf(name) == AssetKind::Scene;
        if (!isFile || Audience::tell(subject.owner, {.kind = Effect::Kind::RemoveScene, .scene = name}))
            scene = findScene(name);
        break;
    }
    case Job::Suspend: scene = findScene(m_suspend(call, subject)); break;
    case Job::Resume: scene = findScene(m_resume(call, subject)); break;
    default: scene = findScene(m_of);
    }
    return scene && !call.failed() ? performOn(*scene, call, subject) : Result<>();
}

Result<> SceneActuator::performOn(RunningScene& scene, BrickCall& call, const Subject& subject) const
{
    SceneStack& scenes = *m_seat->stack;
    switch (m_job) {
    case Job::Change: return scenes.change(scene, m_change(call, subject), m_fade(call, subject), m_fadeColor);
    case Job::Restart:
        return m_restarts ? scenes.change(scene, scene.file(), m_fade(call, subject), m_fadeColor) : Result<>();
    case Job::Remove:
        if (scenes.all().size() == 1 && m_remove(call, subject) == "main")
            return Error{
                {}, "the main scene cannot be removed while it is the only one; change it, or use Game(quit: true)"};
        scenes.remove(scene);
        return {};
    case Job::TimeScale:
        if (const float scale = m_timeScale(call, subject); !call.failed())
            scene.setTimeScale(scale);
        return {};
    default: scene.setSuspended(m_job == Job::Suspend); return {};
    }
}

RunningScene* SceneActuator::findScene(std::string_view name) const
{
    if (name == "self")
        return m_seat->scene;
    return name == "main" ? &m_seat->stack->main() : m_seat->stack->find(name);
}

} // namespace kiln::logic
