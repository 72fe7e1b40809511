// The actuators that play actions and sounds, and those that set filters and bone constraints.

#include "core/base/Text.h"
#include "import/legacy/Job.h"
#include "import/legacy/logic/OldBrick.h"

namespace kiln::legacy {
namespace {

enum ActionMode { Play, PingPong, Flipper, LoopStop, LoopEnd, ByProperty = 6 };
enum ActionFlag : unsigned { AsForce = 1, IsLocal = 4, Adds = 32 };

BrickText animationOf(const OldBrick& actuator, const std::string& clip, int layer, bool isFile)
{
    const Struct data = actuator.data;
    const float fps = actuator.job.conversion.framesPerSecond;
    const int mode = data.integer("type");
    const Struct render = actuator.unit.scene.part("r");
    const float sceneRate = render.number("frs_sec", fps) / std::max(render.number("frs_sec_base", 1.0f), 1e-3f);

    BrickText brick = actuator.make("Animation").given("clip", clip).given("fps", fps);
    brick.with("mode", mode == ByProperty ? "property"
                                          : std::array{"play", "ping_pong", "flipper", "loop_stop",
                                                       "loop_end"}[std::clamp<int>(mode, Play, LoopEnd)]);
    if (mode == ByProperty) {
        const Translation frame = actuator.property(data.text("name"));
        brick.formula(
            "time",
            frame.isNumber()
                ? frame.guarded("0")
                : Translation{Translation::Type::Float, concat("number(", frame.text, ')'), {}, frame.guards}.guarded(
                      "0"));
    } else {
        brick.given("start", data.number("sta"))
            .given("end", data.number("end"))
            .with("speed", sceneRate > 0 ? sceneRate / fps : 1.0f);
    }
    brick.with("blend_in", data.number("blendin") / fps)
        .with("layer", layer)
        .with("priority", data.integer("priority"));
    if (data.integer("layer") > 0 && !isFile) // It says how much of the layers below still shows.
        brick.with("weight", 1 - data.number("layer_weight"));
    brick.with("blend", (isFile ? data.flag("flag", Adds) : data.integer("blend_mode") == 1) ? "add" : "mix")
        .with("hold", true);
    if (mode == LoopStop)
        brick.with("continue", data.integer("end_reset") == 0);
    return brick.with("frame_property", data.text("frameProp"));
}

} // namespace

std::vector<BrickText> translateAction(const OldBrick& actuator)
{
    constexpr int layerCount = 8;
    const Struct data = actuator.data;
    const Struct action = data.has("act") ? data.follow("act") : actuator.owner.follow("adt").follow("action");
    const ActionClips clips = action ? actuator.job.assets.clipsOf(action, actuator.owner) : ActionClips();
    if (clips.inModel.empty() && clips.file.empty())
        return {actuator.idle("Animation", action ? "its action moves nothing of its object's" : "it has no action")};
    if (data.integer("type") == ByProperty && actuator.property(data.text("name")).type == Translation::Type::Error)
        return {actuator.idle("Animation", "its property is not there")};
    actuator.job.catalog.actions.emplace(action.name(), clips.file);
    if (!clips.file.empty() && (data.flag("flag", AsForce) || (data.flag("flag", Adds) && data.flag("flag", IsLocal))))
        actuator.approximated("it moves its object directly, along its parent's axes");

    const int layer = std::clamp(data.integer("layer"), 0, layerCount - 1);
    std::vector<BrickText> bricks;
    if (!clips.inModel.empty())
        bricks.push_back(animationOf(actuator, clips.inModel, layer, false));
    if (!clips.file.empty()) // A layer plays one clip.
        bricks.push_back(animationOf(actuator, clips.file, layer + (bricks.empty() ? 0 : layerCount), true));
    return bricks;
}

BrickText translateSound(const OldBrick& actuator)
{
    constexpr std::array modes{"play_stop", "play", "loop_stop", "loop_end", "ping_pong_end", "ping_pong_stop"};
    const Struct data = actuator.data;
    BrickText brick = actuator.make("Sound").given(
        "file", data.follow("sound") ? actuator.job.assets.sound(data.follow("sound")) : "");
    brick.with("mode", modes[std::clamp(data.integer("type"), 0, 5)])
        .with("volume", data.number("volume", 1.0f))
        .with("pitch", data.number("pitch"));
    if (!data.flag("flag", 1))
        return brick;

    // The old engine's sounds faded for ever. This is where they had a hundredth of their volume.
    const Struct place = data.part("sound3D");
    const float nearest = std::max(place.number("reference_distance", 1.0f), 0.01f);
    const float farthest = 100 * nearest / std::max(place.number("rolloff_factor", 1.0f), 0.01f);
    const float toDegrees = actuator.owner.file().isBefore(269, 4) ? 1.0f : glm::degrees(1.0f);
    brick.given("space", "3d").given("near", nearest).given("far", std::max(farthest, 2 * nearest));
    if (const float outer = place.number("cone_outer_angle", 360 / toDegrees) * toDegrees;
        outer > 0 && outer < 359.9f) {
        brick.with("cone_inner", std::min(place.number("cone_inner_angle") * toDegrees, outer))
            .with("cone_outer", outer);
        brick.with("cone_volume", place.number("cone_outer_gain"));
    }
    return brick;
}

BrickText translateFilter(const OldBrick& actuator)
{
    enum { Enable = -2, Disable, Remove, MotionBlur, Custom = 12 };
    constexpr std::array kinds{"motion_blur", "blur",    "sharpen", "dilate", "erode", "laplacian",
                               "sobel",       "prewitt", "grey",    "sepia",  "invert"};
    constexpr int blurPass = 99; // Motion blur had no pass.
    const Struct data = actuator.data;
    const int type = std::clamp<int>(data.integer("type"), Enable, Custom);
    const int pass = data.integer("int_arg");
    BrickText brick = actuator.make("Filter");
    if (type <= Remove)
        return brick.given(std::array{"enable", "disable", "remove"}[type - Enable], pass);
    if (type == MotionBlur && data.integer("flag") != 0)
        return brick.given("remove", blurPass);
    if (type == MotionBlur)
        return brick.given("kind", kinds[0]).with("amount", data.number("float_arg")).with("pass", blurPass);
    if (type != Custom)
        return brick.given("kind", kinds[type - 1]).with("pass", pass);

    const Struct text = data.follow("text");
    if (!text || text.isMissing())
        return actuator.idle("Filter", "it has no text");
    actuator.job.scripts.noteUsed(text);
    const std::string name = text.name();
    return brick
        .given("shader",
               actuator.job.conversion.draft.add("filters", name.substr(0, name.rfind('.')), ".frag", contentOf(text)))
        .with("pass", pass);
}

BrickText translateArmature(const OldBrick& actuator)
{
    enum { Run, Enable, Disable, Target, Weight, Influence };
    const Struct data = actuator.data;
    const int type = std::clamp<int>(data.integer("type"), Run, Influence);
    if (type == Run) {
        actuator.converted("it is not needed: bone constraints always act");
        return actuator.make("Idle").with("kind", "Armature");
    }
    if (type == Weight)
        return actuator.leftOut("Armature", "Kiln's IK has an influence, but no weight");
    const std::string constraint = boneConstraintOf(actuator);
    if (constraint.empty())
        return actuator.leftOut("Armature", "its bone constraint is not there, or was left out");
    const char* field = type <= Disable ? "enabled" : type == Target ? "object" : "influence";
    const Value value = type <= Disable  ? Value(type == Enable)
                        : type == Target ? Value(data.follow("target").name())
                                         : Value(std::clamp(data.number(field), 0.0f, 1.0f));
    return actuator.make("Set")
        .given("field", concat("BoneConstraint.", field))
        .formula("to", literalOf(value))
        .formula("target", constraint);
}

} // namespace kiln::legacy
