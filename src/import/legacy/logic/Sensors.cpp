#include "core/base/Text.h"
#include "core/input/Gamepad.h"
#include "import/legacy/GameProperties.h"
#include "import/legacy/Job.h"
#include "import/legacy/Numbers.h"
#include "import/legacy/logic/KeyCodes.h"
#include "import/legacy/logic/OldBrick.h"
#include "import/legacy/physics/GameFlags.h"

namespace kiln::legacy {
namespace {

enum class SensorType : int {
    Always,
    Touch,
    Near,
    Keyboard,
    Property,
    Mouse,
    Collision,
    Radar,
    Random,
    Ray,
    Message,
    Joystick,
    Actuator,
    Delay,
    Armature,
    Movement
};

/// Rays number their axes from Y.
int rayAxis(int flag)
{
    return flag == 0 ? 1 : flag == 1 ? 0 : flag;
}

BrickText collisionSensor(const OldBrick& sensor, const std::string& tag, bool retriggers)
{
    if (physicsTypeOf(sensor.owner) == PhysicsType::None)
        return sensor.idle("Collision", "its object has no collision");
    return sensor.make("Collision").with("with", tag).with("retrigger", retriggers).with("triggers", false);
}

/// Near and Radar see only actors.
std::string actorTag(const OldBrick& sensor)
{
    const std::string property = sensor.data.text("name");
    return sensor.tag(property.empty()                              ? "actor"
                      : sensor.job.census.hasNonActorWith(property) ? "actor:" + property
                                                                    : property,
                      false);
}

BrickText keyboardSensor(const OldBrick& sensor)
{
    const Struct data = sensor.data;
    const std::string key = keyNameOf(data.integer("key"));
    BrickText brick = sensor.make("Keyboard");
    StringList modifiers{keyNameOf(data.integer("qual")), keyNameOf(data.integer("qual2"))};
    std::erase(modifiers, "");
    if (data.integer("type") == 1)
        brick.with("any", true);
    else if (!key.empty())
        brick.with("key", key).with("modifiers", modifiers);

    const Translation toggle = sensor.property(data.text("toggleName"));
    const std::string log = data.text("targetName");
    if (sensor.property(log).type == Translation::Type::Text && toggle.type != Translation::Type::Error
        && !sensor.isForeign) {
        const bool isFlag = !toggle.isNumber();
        brick.with("log", log)
            .formula("log_while",
                     (isFlag ? toggle : combine(toggle, "!=", {Translation::Type::Int, "0"})).guarded("false"));
        brick.with("log_lines", true);
    }
    if (brick.has("any") || brick.has("key") || brick.has("log"))
        return brick;
    return data.integer("key") == 0
               ? sensor.idle("Keyboard", "it has no key")
               : sensor.leftOut("Keyboard", concat("Kiln has no name for the key ", data.integer("key")));
}

/// Equality was that of the texts, so 1.0 is not the whole number 1.
std::string comparandOf(const std::string& text, Translation::Type type)
{
    using enum Translation::Type;
    if (type == Bool && (lowerCase(text) == "true" || lowerCase(text) == "false"))
        return lowerCase(text);
    if (const std::optional<std::int64_t> whole = parseInteger(text); whole && type != Text && type != Bool)
        return concat(*whole);
    const std::optional<double> number = parseNumber(trim(text));
    return number && (type == Float || type == Unknown) ? formatNumber(*number) : literalOf(text);
}

BrickText propertySensor(const OldBrick& sensor)
{
    enum { Equal, NotEqual, Interval, Changed, Never, Less, Greater };
    const Struct data = sensor.data;
    const int test = data.integer("type");
    if (test == Never || test < Equal || test > Greater || data.text("name").empty())
        return sensor.idle("Property", "it has no property or no test");
    const Translation property = sensor.property(data.text("name"));
    const auto number = [&data](std::string_view member) {
        return formatNumber(parseNumber(trim(data.text(member))).value_or(0.0));
    };

    BrickText brick = sensor.make("Property").given("name", data.text("name"));
    if (test == Equal || test == NotEqual)
        brick.formula(test == Equal ? "equals" : "not_equals", comparandOf(data.text("value"), property.type));
    else if (test == Interval)
        brick.formula("min", number("value")).formula("max", number("maxvalue"));
    else if (test == Changed)
        brick.with("changed", true);
    else
        brick.formula(test == Less ? "less" : "greater", number("value"));
    const bool needsNumber = test == Interval || test >= Less;
    return brick.with("lenient",
                      !findProperty(sensor.owner, data.text("name")) || (needsNumber && !property.isNumber()));
}

BrickText mouseSensor(const OldBrick& sensor)
{
    enum { Left = 1, Middle = 2, Right = 4, WheelUp = 5, WheelDown = 6, Movement = 8, Over = 16, OverAny = 32 };
    const Struct data = sensor.data;
    const int type = data.integer("type");
    if (type != Over && type != OverAny) {
        const std::map<int, const char*> events{
            {Left, "left"},        {Middle, "middle"},        {Right, "right"},
            {WheelUp, "wheel_up"}, {WheelDown, "wheel_down"}, {Movement, "movement"}};
        return events.contains(type) ? sensor.make("Mouse").given("on", events.at(type))
                                     : sensor.leftOut("Mouse", "its event is unknown");
    }
    if (type == Over && physicsTypeOf(sensor.owner) == PhysicsType::None)
        return sensor.idle("MouseOver", "its object has no collision");
    BrickText brick = sensor.make("MouseOver");
    if (type == OverAny) {
        const bool isMaterial = data.flag("mode", 1);
        const std::string tag = sensor.tag(data.text(isMaterial ? "matname" : "propname"), isMaterial);
        brick.with("any", tag.empty())
            .with("with", tag)
            .with("xray", data.flag("flag", 2))
            .with("retrigger", data.flag("flag", 1));
    }
    return brick;
}

BrickText joystickSensor(const OldBrick& sensor)
{
    enum { Button, Stick, Hat, Axis, Trigger };
    const Struct data = sensor.data;
    const bool isUpbge = sensor.owner.file().isUpbge();
    const bool takesAll = data.flag("flag", 1);
    BrickText brick = sensor.make("Joystick").with("index", data.integer("joyindex"));
    const auto pick = [](const auto& names, int index) {
        return names[std::clamp<int>(index, 0, std::ssize(names) - 1)];
    };
    if (!isUpbge)
        sensor.approximated("its numbers are taken to be those of an Xbox controller");
    const int type = data.integer("type");
    if (type == Button) {
        const int index = isUpbge ? data.integer("button")
                                  : pick(std::array{0, 1, 2, 3, 9, 10, 4, 6, 7, 8, 5}, data.integer("button"));
        return brick.given("button", takesAll ? "any" : pick(padButtonNames(), index));
    }
    if (type == Hat) {
        const std::array ways{"any", "up",   "right",   "up_right", "down", "any",      "down_right",
                              "any", "left", "up_left", "any",      "any",  "down_left"};
        return brick.given("hat", pick(ways, takesAll ? 0 : data.integer("hatf")));
    }
    if (type == Stick) {
        brick.given("stick", data.integer("axis") <= 1 ? "left" : "right");
        brick.with("direction",
                   takesAll ? "any" : pick(std::array{"right", "up", "left", "down"}, data.integer("axisf")));
    } else {
        brick.given("axis", pick(padAxisNames(), data.integer("axis_single") + (type == Trigger ? 3 : -1)));
    }
    return brick.with("threshold", data.number("precision") / 32767);
}

BrickText actuatorSensor(const OldBrick& sensor)
{
    const std::string name = sensor.data.text("name");
    if (std::ranges::count(bricksOf(sensor.owner, "actuators"), name, &Struct::name) == 0)
        return sensor.idle("Actuator", "its object has no such actuator");
    if (sensor.isForeign)
        return sensor.leftOut("Actuator", "it is linked to a controller of another object");
    return sensor.make("Actuator").given("name", spellable(name));
}

BrickText armatureSensor(const OldBrick& sensor)
{
    const std::string constraint = boneConstraintOf(sensor);
    if (constraint.empty())
        return sensor.leftOut("Armature", "its bone constraint is not there, or was left out");
    const int type = std::clamp(sensor.data.integer("type"), 0, 4);
    const float value = sensor.data.number("value");
    const char* test =
        std::array{"enabled", "position_error <", "position_error >", "rotation_error <", "rotation_error >"}[type];
    return sensor.make("Expression")
        .formula("test", concat(constraint, ".BoneConstraint.", test,
                                type == 0 ? "" : ' ' + formatNumber(rounded(type > 2 ? glm::degrees(value) : value))));
}

BrickText movementSensor(const OldBrick& sensor)
{
    const int axis = rayAxis(sensor.data.integer("axisflag"));
    glm::vec3 along(0.0f);
    if (axis >= 0 && axis < 6)
        along[axis % 3] = axis < 3 ? 1.0f : -1.0f;
    return sensor.make("Movement")
        .with("along", along)
        .with("local", sensor.data.integer("localflag") != 0)
        .with("above", sensor.data.number("threshold") * sensor.rate());
}

BrickText withoutOptions(const OldBrick& sensor, SensorType type)
{
    const Struct data = sensor.data;
    const bool isMaterial = data.flag("mode", 1);
    switch (type) {
    case SensorType::Always: return sensor.make("Always");
    case SensorType::Touch: return collisionSensor(sensor, sensor.tag(data.follow("ma").name(), true), false);
    case SensorType::Collision:
        return collisionSensor(sensor, sensor.tag(data.text(isMaterial ? "materialName" : "name"), isMaterial),
                               data.flag("mode", 2));
    case SensorType::Near:
        return sensor.make("Near")
            .with("with", actorTag(sensor))
            .given("distance", data.number("dist"))
            .with("reset", data.number("resetdist"));
    case SensorType::Radar:
        return sensor.make("Radar")
            .with("with", actorTag(sensor))
            .given("axis", axisAt(data.integer("axis")))
            .given("angle",
                   sensor.owner.file().isBefore(269, 4) ? data.number("angle") : glm::degrees(data.number("angle")))
            .given("distance", data.number("range"));
    case SensorType::Ray:
        return sensor.make("Ray")
            .with("with", sensor.tag(data.text(isMaterial ? "matname" : "propname"), isMaterial))
            .given("axis", axisAt(rayAxis(data.integer("axisflag"))))
            .given("range", std::max(data.number("range"), 0.01f))
            .with("xray", data.flag("mode", 2));
    case SensorType::Keyboard: return keyboardSensor(sensor);
    case SensorType::Property: return propertySensor(sensor);
    case SensorType::Mouse: return mouseSensor(sensor);
    case SensorType::Random: return sensor.make("Random").with("seed", data.integer("seed"));
    case SensorType::Message: return sensor.make("Message").with("subject", data.text("subject"));
    case SensorType::Joystick: return joystickSensor(sensor);
    case SensorType::Actuator: return actuatorSensor(sensor);
    case SensorType::Delay:
        return sensor.make("Delay")
            .given("ticks", sensor.ticks(data.integer("delay")))
            .with("duration", sensor.ticks(data.integer("duration")))
            .with("repeat", data.flag("flag", 1));
    case SensorType::Armature: return armatureSensor(sensor);
    case SensorType::Movement: return movementSensor(sensor);
    }
    return sensor.leftOut("", concat("its type, ", static_cast<int>(type), ", is unknown"));
}

} // namespace

BrickText translateSensor(const OldBrick& sensor)
{
    const Struct old = sensor.brick;
    const auto type = static_cast<SensorType>(old.integer("type"));
    BrickText brick = withoutOptions(sensor, type);
    brick.with("pulse", old.flag("pulse", 1)).with("false_pulse", old.flag("pulse", 4));
    brick.with("skip", sensor.ticks(std::min(old.integer("freq"), 1'000'000) + 1) - 1);
    brick.with("invert", old.integer("invert") != 0 && type != SensorType::Message); // The old engine forgot it there.
    brick.with("tap", old.integer("tap") != 0).with("level", old.integer("level") != 0 && old.integer("tap") == 0);
    if (sensor.isForeign && type != SensorType::Armature)
        brick.formula("target", sensor.reference(sensor.owner));
    return brick;
}

} // namespace kiln::legacy
