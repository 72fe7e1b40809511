// Chooses an actuator's translation, and has those that change objects, scenes and the game.

#include "core/base/Text.h"
#include "import/legacy/ActuatorType.h"
#include "import/legacy/Job.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/logic/OldBrick.h"
#include "import/legacy/physics/GameFlags.h"
#include "import/legacy/scenes/Texts.h"

namespace kiln::legacy {
namespace {

BrickText addObjectActuator(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    const Struct object = data.follow("ob");
    if (!actuator.job.census.isTemplate(object))
        return actuator.idle("AddObject", object ? "its object is not on an inactive layer" : "it has no object");
    BrickText brick = actuator.make("AddObject").given("prefab", actuator.job.catalog.prefabFile(object));
    brick.with("life", data.number("time") * 0.02);
    if (!isPushedAbout(physicsTypeOf(object))) // Any other object would drift in Kiln.
        return brick;
    const glm::vec3 linear = data.vec3("linVelocity");
    const glm::vec3 angular = data.vec3("angVelocity");
    brick.with("velocity", linear).with("spin", glm::degrees(angular));
    const bool isLocal = data.flag("localflag", brick.has("velocity") ? 2 : 4);
    if (brick.has("velocity") && brick.has("spin") && isLocal != data.flag("localflag", 4))
        actuator.approximated("its angular velocity is in the axes of its linear one");
    return brick.has("velocity") || brick.has("spin") ? brick.with("velocity_axes", isLocal ? "local" : "world")
                                                      : brick;
}

BrickText replaceMeshActuator(const OldBrick& actuator)
{
    const Struct mesh = actuator.data.follow("me");
    const std::string model = mesh ? actuator.job.assets.modelOfMesh(mesh).path : "";
    if (model.empty())
        return actuator.idle("ReplaceMesh", "it has no mesh");
    actuator.job.catalog.meshes.emplace(mesh.name(), model);
    if (actuator.data.flag("flag", 2))
        return actuator.make("Set").given("field", "Body.model").formula("to", literalOf(model));
    if (!actuator.data.flag("flag", 4) && physicsTypeOf(actuator.owner) == PhysicsType::Static)
        actuator.approximated("a body that is fitted to the mesh changes with it");
    return actuator.make("ReplaceMesh").given("model", model);
}

BrickText dynamicsActuator(const OldBrick& actuator)
{
    enum { Restore, Suspend, Rigid, NotRigid, Mass, RestorePhysics, SuspendPhysics };
    if (physicsTypeOf(actuator.owner) == PhysicsType::None)
        return actuator.idle("Dynamics", "its object has no collision");
    BrickText brick = actuator.make("Dynamics");
    const int operation = actuator.data.integer("dyn_operation");
    if (operation == Mass)
        return brick.given("mass", actuator.data.number("mass"));
    return operation <= Suspend    ? brick.given("frozen", operation == Suspend)
           : operation <= NotRigid ? brick.given("rigid", operation == Rigid)
                                   : brick.given("enabled", operation == RestorePhysics);
}

BrickText editObjectActuator(const OldBrick& actuator)
{
    switch (actuator.data.integer("type")) {
    case 0: return addObjectActuator(actuator);
    case 1: return actuator.make("EndObject");
    case 2: return replaceMeshActuator(actuator);
    case 3: return translateTrackTo(actuator);
    default: return dynamicsActuator(actuator);
    }
}

BrickText sceneActuator(const OldBrick& actuator)
{
    enum { Restart, Set, Camera };
    constexpr std::array jobs{"restart", "change", "camera", "overlay", "background", "remove", "suspend", "resume"};
    const int type = std::clamp<int>(actuator.data.integer("type"), 0, jobs.size() - 1);
    BrickText brick = actuator.make("Scene");
    if (type == Restart)
        return brick.given("restart", true).given("of", "self");
    if (type == Camera) {
        const Struct camera = actuator.data.follow("camera") ? actuator.data.follow("camera") : actuator.owner;
        const bool isThere = typeOf(camera) == ObjectType::Camera && actuator.reference(camera) != "nothing()";
        return isThere ? brick.formula("camera", actuator.reference(camera))
                       : actuator.idle("Scene", "it has no camera");
    }
    const Struct scene = actuator.data.follow("scene");
    if (!actuator.job.census.has(scene) || (scene.type() != "Scene" && !scene.isMissing()))
        return actuator.idle("Scene", "it has no scene");
    brick.given(jobs[type], actuator.job.catalog.sceneFile(scene));
    return type == Set ? brick.given("of", "self") : brick;
}

BrickText startActuator(const OldBrick& actuator)
{
    const std::string name = actuator.data.text("filename");
    if (name.empty())
        return actuator.idle("Game", "it has no file");
    const std::filesystem::path path = actuator.owner.file().locate(name);
    const Result<const BlendFile*> game = path.empty() ? Error() : actuator.job.conversion.files.open(path);
    for (const Census::Scene& scene : actuator.job.census.scenes()) {
        if (game && scene.game == *game)
            return actuator.make("Game").given("start", actuator.job.catalog.sceneFile(scene.scene));
    }
    return actuator.leftOut("Game", concat("the file ", name, " is missing, or holds no game"));
}

BrickText gameActuator(const OldBrick& actuator)
{
    enum { Restart = 2, Quit, Save, Load, Screenshot };
    const int type = actuator.data.integer("type");
    if (type == Restart || type == Quit)
        return actuator.make("Game").given(type == Quit ? "quit" : "restart", true);
    if (type == Screenshot) {
        const std::string name = std::filesystem::path(Draft::safePath(actuator.data.text("filename"))).stem().string();
        actuator.approximated("the picture goes beside the saved games");
        return actuator.make("Game").given("screenshot", name.empty() ? "screenshot" : name);
    }
    if (type != Save && type != Load)
        return startActuator(actuator);
    if (actuator.job.scripts.isEmpty())
        return actuator.idle("Game", "no script uses globalDict");
    return actuator.make("Next")
        .given("name", type == Save ? "save_global_dict" : "load_global_dict")
        .given("same_tick", true);
}

BrickText visibilityActuator(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    if (data.flag("flag", 4))
        actuator.approximated("it makes no occluder");
    if (isBitmapText(actuator.owner))
        return actuator.make("Set").given("field", "Text.visible").formula("to", literalOf(!data.flag("flag", 1)));
    return actuator.make("Visibility")
        .given("visible", !data.flag("flag", 1))
        .with("children", data.flag("flag", 2))
        .with("text", data.flag("flag", 2) || typeOf(actuator.owner) == ObjectType::Text);
}

BrickText parentActuator(const OldBrick& actuator)
{
    if (actuator.data.integer("type") == 1)
        return actuator.make("Parent").given("remove", true);
    const std::string parent = actuator.reference(actuator.data.follow("ob"));
    if (!actuator.data.flag("flag", 1) && hasGameFlag(actuator.data.follow("ob"), GameFlag::Compound))
        actuator.approximated("its shape does not join its parent's");
    return parent == "nothing()"
               ? actuator.idle("Parent", "it has no object")
               : actuator.make("Parent").formula("to", parent).with("solid", actuator.data.flag("flag", 2));
}

BrickText vibrationActuator(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    return actuator.make("Vibration")
        .with("index", data.integer("joyindex"))
        .given("low", data.number("strength"))
        .given("high", data.number("strength_right"))
        .given("duration", data.integer("mode") == 0 ? data.number("duration") / 1000 : 0.0f);
}

std::vector<BrickText> untargeted(const OldBrick& actuator)
{
    switch (actuatorTypeOf(actuator.brick)) {
    case ActuatorType::Motion: return {translateMotion(actuator)};
    case ActuatorType::Camera: return {translateCamera(actuator)};
    case ActuatorType::Sound: return {translateSound(actuator)};
    case ActuatorType::Property: return {translateProperty(actuator)};
    case ActuatorType::Constraint: return {translateConstraint(actuator)};
    case ActuatorType::EditObject: return {editObjectActuator(actuator)};
    case ActuatorType::Scene: return {sceneActuator(actuator)};
    case ActuatorType::Random: return {translateRandom(actuator)};
    case ActuatorType::Message: return {translateMessage(actuator)};
    case ActuatorType::Ipo:
    case ActuatorType::Action:
    case ActuatorType::ShapeAction: return translateAction(actuator);
    case ActuatorType::Game: return {gameActuator(actuator)};
    case ActuatorType::Visibility: return {visibilityActuator(actuator)};
    case ActuatorType::Filter: return {translateFilter(actuator)};
    case ActuatorType::Parent: return {parentActuator(actuator)};
    case ActuatorType::State: return translateState(actuator);
    case ActuatorType::Armature: return {translateArmature(actuator)};
    case ActuatorType::Steering: return {translateSteering(actuator)};
    case ActuatorType::Mouse: return translateMouse(actuator);
    case ActuatorType::Vibration: return {vibrationActuator(actuator)};
    }
    return {actuator.leftOut("", concat("its type, ", actuator.brick.integer("type"), ", is unknown"))};
}

} // namespace

std::vector<BrickText> translateActuator(const OldBrick& actuator)
{
    constexpr std::array<std::string_view, 6> ownerless{"Cursor", "Game", "Message", "Next", "Scene", "Vibration"};
    std::vector<BrickText> bricks = untargeted(actuator);
    for (BrickText& brick : bricks) {
        if (actuator.isForeign && !brick.has("target") && std::ranges::count(ownerless, brick.type()) == 0)
            brick.formula("target", actuator.reference(actuator.owner));
    }
    return bricks;
}

} // namespace kiln::legacy
