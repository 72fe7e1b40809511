// The actuators that move or turn an object.

#include "import/legacy/Job.h"
#include "import/legacy/logic/OldBrick.h"
#include "import/legacy/physics/GameFlags.h"

#include <bit>

namespace kiln::legacy {
namespace {

enum MotionFlag : unsigned {
    LocalForce = 1,
    LocalTorque = 2,
    LocalLocation = 4,
    LocalRotation = 8,
    LocalLinear = 16,
    LocalAngular = 32,
    AddsVelocity = 64,
    Jumps = 256
};

const char* axesOf(Struct data, unsigned localFlag)
{
    return data.flag("flag", localFlag) ? "local" : "world";
}

/// The old engine took tiny parts for none.
glm::vec3 motionVector(Struct data, std::string_view member)
{
    const glm::vec3 vector = data.vec3(member);
    return vector * glm::step(0.0001f, glm::abs(vector));
}

glm::vec3 turnOf(const OldBrick& actuator)
{
    const float factor = actuator.owner.file().isBefore(255, 1) ? 0.8726646f : 1.0f;
    return glm::degrees(actuator.data.vec3("drot")) * factor * actuator.rate();
}

BrickText simpleMotion(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    BrickText brick = actuator.make("Motion")
                          .with("move", motionVector(data, "dloc") * actuator.rate())
                          .with("turn", turnOf(actuator));
    // Only physics took notice of the rest. In Kiln, any object would drift.
    if (isPushedAbout(physicsTypeOf(actuator.owner))) {
        brick.with("force", motionVector(data, "forceloc")).with("torque", motionVector(data, "forcerot"));
        const float each = data.flag("flag", AddsVelocity) ? actuator.rate() / 60 : 1.0f;
        brick.with("velocity", motionVector(data, "linearvelocity") * each)
            .with("spin", glm::degrees(motionVector(data, "angularvelocity")));
    }

    // A script may give a vector later, so with scripts even the axes of those that are zero are kept.
    const auto isMentioned = [&actuator](const char* word) { return actuator.job.scripts.mentions(word); };
    const bool isScripted =
        std::ranges::any_of(std::array{"dLoc", "dRot", "force", "torque", "linV", "angV"}, isMentioned);
    const auto addAxes = [&](const char* shared,
                             std::initializer_list<std::tuple<const char*, const char*, unsigned>> vectors) {
        const char* first = nullptr;
        for (const auto& [field, own, flag] : vectors) {
            if (!brick.has(field) && !isScripted)
                continue;
            if (!first)
                brick.with(shared, first = axesOf(data, flag));
            else if (std::string_view(first) != axesOf(data, flag))
                brick.with(own, axesOf(data, flag));
        }
    };
    addAxes("axes", {{"move", "", LocalLocation},
                     {"turn", "turn_axes", LocalRotation},
                     {"force", "force_axes", LocalForce},
                     {"torque", "torque_axes", LocalTorque}});
    addAxes("velocity_axes", {{"velocity", "", LocalLinear}, {"spin", "spin_axes", LocalAngular}});
    if (brick.has("velocity") || brick.has("spin"))
        brick.with("add", data.flag("flag", AddsVelocity) && brick.has("velocity"))
            .with("ramp", actuator.ticks(data.integer("damping")));
    return brick;
}

BrickText servoMotion(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    if (!isPushedAbout(physicsTypeOf(actuator.owner)))
        return actuator.idle("Servo", "its object is not dynamic");
    const bool isAngular = data.integer("servotype") == 1;
    const glm::vec3 gains = data.vec3("forcerot");
    const glm::vec3 limited(data.flag("flag", 2), data.flag("flag", 4), data.flag("flag", 8));
    const glm::vec3 most = data.vec3("dloc") * limited;
    const glm::vec3 least = data.vec3("drot") * limited;
    BrickText brick = actuator.make("Servo");
    if (isAngular)
        brick.given("spin", glm::degrees(data.vec3("angularvelocity")))
            .with("max_torque", glm::max(glm::abs(most), glm::abs(least)));
    else
        brick.given("velocity", data.vec3("linearvelocity"));
    brick.with("axes", axesOf(data, isAngular ? LocalAngular : LocalLinear))
        .with("p", gains.x)
        .with("i", gains.y)
        .with("d", gains.z);

    // An axis whose force is limited to nothing is free.
    std::string free;
    for (int axis = 0; axis < 3; ++axis) {
        if (limited[axis] > 0 && most[axis] == 0 && least[axis] == 0)
            free += axisAt(axis);
    }
    brick.with("free", free.empty() ? "none" : free);
    if (!isAngular && most != least)
        brick.given("min_force", glm::min(least, most)).given("max_force", glm::max(least, most));
    if (const std::string other = actuator.reference(data.follow("reference")); other != "nothing()")
        brick.formula("relative_to", other);
    return brick;
}

BrickText characterMotion(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    if (physicsTypeOf(actuator.owner) != PhysicsType::Character)
        return actuator.idle("Character", "its object is no character");
    const glm::vec3 turn = turnOf(actuator);
    const glm::vec3 walk = motionVector(data, "dloc") * actuator.rate();
    if (turn.x != 0 || turn.y != 0 || walk.z != 0)
        actuator.approximated("a character walks on the level, and turns only about Z");
    return actuator.make("Character")
        .with("walk", walk)
        .with("axes", axesOf(data, LocalLocation))
        .with("turn", turn.z)
        .with("jump", data.flag("flag", Jumps));
}

/// The constraints that feel for a surface share these.
BrickText& addFeeler(BrickText& brick, const OldBrick& actuator, int axis)
{
    const Struct data = actuator.data;
    return brick.given("axis", axisAt(axis))
        .with("with", actuator.tag(data.text("matprop"), data.flag("flag", 128)))
        .with("persistent", data.flag("flag", 256));
}

} // namespace

BrickText translateMotion(const OldBrick& actuator)
{
    const int type = actuator.data.integer("type");
    return type == 1 ? servoMotion(actuator) : type == 2 ? characterMotion(actuator) : simpleMotion(actuator);
}

BrickText translateCamera(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    const int saved = data.integer("axis");
    const int axis = saved >= 'x' ? saved - 'x' : saved; // Letters before 2.61.
    const float damping = actuator.owner.file().isBefore(258, 1) ? 1.0f / 32 : data.number("damping");
    return actuator.make("Camera")
        .formula("follow", actuator.reference(data.follow("ob")))
        .given("height", data.number("height"))
        .given("min", data.number("min"))
        .given("max", std::max(data.number("max"), data.number("min")))
        .given("axis", axisAt(axis % 3 == 2 ? 1 : axis))
        .with("swing", damping * actuator.rate());
}

BrickText translateConstraint(const OldBrick& actuator)
{
    enum { Location, Distance, Orientation, ForceField };
    const Struct data = actuator.data;
    const int type = std::clamp<int>(data.integer("type"), Location, ForceField);
    const auto bits =
        static_cast<unsigned>(data.integer(type == Location ? "flag" : "mode")) & (type == Location ? 7U : 63U);
    if (bits == 0)
        return actuator.idle("KeepWithin", "it has no axis");
    const int axis = std::countr_zero(bits);
    const float low = data.number("minloc", 0, type == Orientation ? 0 : axis % 3);
    const float high = data.number("maxloc", 0, type == Orientation ? 0 : axis % 3);

    BrickText brick = actuator.make(std::array{"KeepWithin", "KeepDistance", "KeepAngle", "Hover"}[type]);
    if (type == Location) {
        brick.given("axis", axisAt(axis)).given("min", low).given("max", std::max(low, high));
    } else if (type == Orientation) {
        if (data.vec3("maxrot") == glm::vec3(0.0f))
            return actuator.idle("KeepAngle", "it has no direction");
        const float factor = actuator.owner.file().isBefore(269, 4) ? 1.0f : glm::degrees(1.0f);
        brick.given("axis", axisAt(axis))
            .given("direction", data.vec3("maxrot"))
            .with("min", low * factor)
            .with("max", std::max(low, high) * factor);
    } else if (type == Distance) {
        if (!data.flag("flag", 512 | 64))
            return actuator.idle("KeepDistance", "it keeps neither a distance nor a direction");
        addFeeler(brick, actuator, axis)
            .given("range", high)
            .with("align", data.flag("flag", 64))
            .with("axes", axesOf(data, 1024));
        if (data.flag("flag", 512))
            brick.given("distance", low);
    } else {
        addFeeler(brick, actuator, axis).given("distance", low).given("strength", high * actuator.rate());
        brick.given("damping", data.number("maxrot") * actuator.rate())
            .with("slide", data.flag("flag", 64))
            .with("align", data.flag("flag", 2048));
    }
    if (type != ForceField)
        brick.with("lag", data.number("damp") / actuator.rate());
    return brick.with("seconds", type == Location ? 0.0f : data.number("time") / actuator.rate());
}

BrickText translateTrackTo(const OldBrick& actuator)
{
    const Struct data = actuator.data;
    const bool isOld = actuator.owner.file().isBefore(271, 2);
    const int axis = std::clamp((isOld ? actuator.owner : data).integer("trackflag", 1), 0, 5);
    const int up = isOld ? 2 : std::clamp(data.integer("upflag"), 0, 2);
    return actuator.make("TrackTo")
        .formula("object", actuator.reference(data.follow("ob")))
        .with("axis", axisAt(axis))
        .given("up", axisAt(up != axis % 3 ? up
                            : up == 2      ? 1
                                           : 2))
        .with("tilt", data.integer("flag") != 0)
        .with("lag", data.number("time") / actuator.rate());
}

BrickText translateSteering(const OldBrick& actuator)
{
    enum { Seek, Flee, Path };
    enum : unsigned { Terminates = 1, Faces = 4, LocksZ = 16 };
    constexpr float atOnce = 180 * 60;
    const Struct data = actuator.data;
    const int mode = std::clamp<int>(data.integer("type"), Seek, Path);
    const PhysicsType body = physicsTypeOf(actuator.owner);
    if (actuator.unit.scene.part("gm").integer("obstacleSimulation") != 0)
        actuator.approximated("it does not steer round moving obstacles");
    return actuator.make("Steering")
        .given("mode", std::array{"seek", "flee", "path"}[mode])
        .formula("object", actuator.reference(data.follow("target")))
        .with("distance", data.number("dist"))
        .with("speed", data.number("velocity"))
        .with("fly",
              mode != Path && !isPushedAbout(body) && body != PhysicsType::Character && !data.flag("flag", LocksZ))
        .with("facing", axisAt(data.integer("facingaxis", 1) - 1))
        .with("turn", data.flag("flag", Faces) ? atOnce : 0.0f)
        .with("terminate", data.flag("flag", Terminates));
}

std::vector<BrickText> translateMouse(const OldBrick& actuator)
{
    enum : unsigned { Visible = 1, UsesX = 2, UsesY = 4, Recentres = 8 | 16 };
    const Struct data = actuator.data;
    if (data.integer("type") == 0)
        return {actuator.make("Cursor").given("mode", data.flag("flag", Visible) ? "visible" : "hidden")};

    const bool yaws = data.flag("flag", UsesX);
    const bool pitches = data.flag("flag", UsesY);
    const glm::vec2 perPixel =
        glm::degrees(glm::vec2(data.vec3("sensitivity"))) / glm::vec2(actuator.job.conversion.windowSize());
    const glm::vec2 limits = glm::degrees(glm::vec2(data.vec3("limit_y")));
    if ((yaws && (data.integer("object_axis", 2) != 2 || data.vec3("limit_x") != glm::vec3(0.0f)))
        || (pitches && data.integer("object_axis", 0, 1) != 0))
        actuator.approximated("it turns about the world's Z, with no limit, and about its own X");
    BrickText look = actuator.make("MouseLook")
                         .with("yaw", yaws)
                         .with("pitch", pitches)
                         .given("sensitivity", yaws ? perPixel.x : perPixel.y);
    look.given("speed", 0.0).with("invert_y", yaws && pitches && perPixel.x * perPixel.y < 0);
    if (pitches)
        look.with("min_pitch", limits.x < 0 ? limits.x : -180.0f).with("max_pitch", limits.y > 0 ? limits.y : 180.0f);
    if (!data.flag("flag", Recentres))
        return {look};
    return {look, actuator.make("Cursor").given("mode", "captured")};
}

} // namespace kiln::legacy
