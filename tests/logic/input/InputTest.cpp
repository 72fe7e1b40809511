#include "core/formats/SettingsFile.h"
#include "core/input/DeviceRequests.h"
#include "logic/BrickRegistry.h"
#include "logic/CheckLogic.h"
#include "support/Play.h"

#include <algorithm>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr const char* project = R"(format = 1

[gamepad]
dead_zone = 0.5

# What the player can do.
[input]
back = []
# No keyboard.
jump = ["PadB"] # Was A.
next_gun = ["WheelUp", "Tab"]

[window]
width = 800
)";

constexpr const char* everyKindOfLine = R"(1 size 640 480
1 warp 1 2
2 mouse 320.5 200
2 motion -3 4
3 wheel -1
3 wheel 0.25 2
4 text "a # \"b\"\u0008\né"
5 connect 3
5 down PadA
5 up PadLeftShoulder 3
6 axis RightY -0.33 3
6 axis LeftTrigger 1
7 disconnect 0
)";

/// The logic starts on line 5, or lower by the lines of `keys`.
std::string sceneOf(const std::string& logic, const std::string& keys = {})
{
    return concat("format = 1\n[objects.it]\nproperties = {n = 0, x = 0.0, s = '', on = true}\n", keys, "logic = '''\n",
                  logic, "\n'''\n");
}

/// Takes input lines that are parted by semicolons.
void feed(Play& play, std::string lines)
{
    std::ranges::replace(lines, ';', '\n');
    play.input(lines);
}

/// Is positive while its value is, and counts its readings.
struct CountingSensor {
    static inline int readings = 0;

    logic::Param<float> value;

    static void describe(TypeBuilder<CountingSensor>& type)
    {
        type.name("Counting");
        type.field("value", &CountingSensor::value);
    }

    logic::Reading sense(logic::BrickCall& call, const logic::Probe& probe) const
    {
        ++readings;
        return {value(call, probe) > 0};
    }
};

struct Timeline {
    const char* sensor;
    const char* input;
    const char* ticks; ///< For each: '+' a positive trigger, '=' positive but quiet, '.' negative.
};

// clang-format off
constexpr Timeline timelines[] = {
    {R"(Input(action: "forward"))", "2 down W; 3 down Up; 4 up W; 5 up Up", ".+==.."},
    {R"(Input(action: "forward"))", "2 axis LeftY 0.6; 3 axis LeftY 0.9; 4 axis LeftY 1; 5 axis LeftY -1", "..+=.."},
    {R"(Input(action: "forward", threshold: 0))", "1 axis LeftY 0.5; 2 axis LeftY 0.6 5; 4 disconnect 5", ".+=..."},
    {R"(Input(action: "forward", pad: 1))", "1 down W; 1 down PadUp; 3 down PadUp 1; 5 up PadUp 1", "..+=.."},
    {R"(Input(action: "jump"))", "1 down Space; 1 down PadA; 3 down PadB; 3 up PadB", "..+..."},
    {R"(Input(action: "back"))", "1 down S", "......"},
    {R"(Input(action: "fire"))", "1 down MouseLeft; 2 up MouseLeft; 4 down PadRightTrigger", "+..+=="},
    {R"(Input(action: "next_gun"))", "1 wheel 1; 2 wheel 1; 3 wheel -1; 4 wheel 0.5; 5 wheel 0.5", "++..+."},
    {R"(Input(action: if(on, "use", "run")))", "1 down LeftShift; 3 down E; 5 up E", "..+=.."},
    {R"(Expression(test: axis("left", "right") < 0))", "2 down A; 4 down D; 5 up D", ".+=.+="},
    {R"(Expression(test: mouse_motion().x == 5))", "1 mouse 5 0; 2 mouse 10 0; 4 warp 15 0; 5 motion 5 0", ".+..+."},
    {R"(Keyboard(key: "S", modifiers: ["Ctrl", "Tab"]))", "1 down S; 2 down Tab; 3 down RightCtrl; 5 up Tab", "..+=.."},
    {R"(Keyboard(any: true))", "1 down MouseLeft; 2 down A; 3 down B; 5 up A; 6 up B", ".++=+."},
    {R"(Mouse())", "1 down MouseRight; 2 down MouseLeft; 4 up MouseLeft", ".+=..."},
    {R"(Mouse(on: "wheel_down"))", "1 wheel 1; 2 wheel -1; 3 wheel -2", ".++..."},
    {R"(Mouse(on: "movement"))", "1 mouse 1 1; 2 mouse 2 1; 3 motion 0 1; 5 mouse 2 1", ".++..."},
    {R"(Joystick(button: "PadX", index: 2))", "1 down PadX; 2 down PadX 2; 4 disconnect 2", ".+=..."},
    {R"(Joystick(button: "any"))", "2 down PadX; 4 down PadY; 6 disconnect 0", ".+=+=."},
    {R"(Joystick(stick: "right", direction: "left"))", "1 axis RightX 1; 2 axis RightX -0.4; 3 axis RightY 1; 4 axis RightX -0.2", ".+=..."},
    {R"(Joystick(stick: "left", threshold: 0.9))", "1 axis LeftX 0.7; 3 axis LeftY 0.7", "..+==="},
    {R"(Joystick(axis: "LeftY"))", "2 axis LeftY -1; 3 axis LeftY 1; 4 axis LeftY 0.1", ".+=..."},
    {R"(Joystick(hat: "up"))", "2 down PadUp; 3 down PadLeft; 5 up PadLeft", ".+..+="},
    {R"(Joystick(hat: "down_right"))", "2 down PadDown; 3 down PadRight", "..+==="},
    {R"(Joystick(connected: true, index: 1))", "2 connect 1; 4 disconnect 1", ".+=..."},
};

constexpr std::pair<const char*, const char*> heldControls[] = {
    {R"(Input(action: "forward"))", "W"}, {R"(Input(action: "forward"))", "LeftStickUp"},
    {R"(Keyboard(key: "A"))", "A"}, {"Keyboard(any: true)", "A"}, {"Mouse()", "MouseLeft"},
    {R"(Joystick(button: "any"))", "PadA"}, {R"(Joystick(hat: "up"))", "PadUp"},
};

constexpr std::pair<const char*, const char*> badLogic[] = {
    {R"(when Input(action: "jmup") -> EndObject())", "main.scene:5: there is no action called 'jmup'; did you mean 'jump'?"},
    {"\nwhen action(\"nextgun\") > 0 -> EndObject()", "main.scene:6: there is no action called 'nextgun'; did you mean 'next_gun'?"},
    {R"(when axis("left", "swim") > 0 -> EndObject())", "main.scene:5: there is no action called 'swim'; add it under [input]"},
    {R"(when Input(action: s + "jmp") -> EndObject())", "no action called 'jmp'; did you mean 'jump'?"},
    {R"(when action("jump", 8) > 0 -> EndObject())", "a gamepad's number is from 0 to 7"},
    {R"(when Input(action: "jump", pad: n + 8) -> EndObject())", "must be from -1 to 7"},
    {R"(when Keyboard(key: "A", modifiers: ["Shfit"]) -> EndObject())", "main.scene:5: there is no key called 'Shfit'"},
    {R"(sensor typing = Keyboard(log: "n"))", "typing needs a text property, and 'n' is 0"},
    {R"(when Joystick() -> EndObject())", "Joystick needs one of 'button:'"},
    {"when Always() -> MouseLook(min_pitch: 10, max_pitch: 0)", "min_pitch is above max_pitch"},
};

constexpr std::pair<const char*, const char*> badLines[] = {
    {"1 down PadStrat", "did you mean 'PadStart'?"}, {"1 down PadA 8", "from 0 to 7, not '8'"},
    {"1 down A 1", "no key called 'A 1'"}, {"1 down WheelUp", "12 wheel 1"}, {"1 axis LeftZ 1", "not 'LeftZ'"},
    {"1 axis LeftTrigger -1", "from 0 to 1"}, {"1 axis LeftX", "from -1 to 1"}, {"1 motion 1e300 0", "two numbers"},
    {"1 text hello", "double quotes"}, {"1 size 0 5", "whole numbers from 1"}, {"1 wheel", "wheel needs"},
    {"1 moton 1 1", "did you mean 'motion'?"},
};
// clang-format on

constexpr const char* readers = R"(when Always(pulse: true) -> Property(name: "x", set: axis("left", "right")),
    Property(name: "n", set: view_size().x + pointer().y + wheel()))";
constexpr const char* typing = R"(sensor typing = Keyboard(log: "s", log_while: on)
when Keyboard(key: "Return") -> Property(name: "on", set: false))";
constexpr const char* typed = "1 text \"Adé\"; 2 text \"\\ba\"; 3 down Return; 4 text \"!\"";
constexpr const char* requests =
    R"(when Input(action: "use") -> Cursor(mode: "captured"), Vibration(index: 1, low: 1))";
constexpr const char* counting = R"(when Counting(value: action("use")) -> Property(name: "n", add: 1))";
constexpr const char* eye = R"([objects.eye]
parent = "it"
Transform.rotation = [90, 0, 0]
Camera = {}
logic = 'when Always() -> MouseLook(yaw: false, sensitivity: 1, max_pitch: 60)'
)";

bool pointsAt(Object object, glm::vec3 axis, float yaw, float pitch)
{
    const float level = std::cos(glm::radians(pitch));
    const glm::vec3 wanted(-std::sin(glm::radians(yaw)) * level, std::cos(glm::radians(yaw)) * level,
                           std::sin(glm::radians(pitch)));
    return glm::distance(worldRotation(object) * axis, wanted) < 1e-3f;
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void everyEventHasALine()
    {
        const auto events = parseInputFile(everyKindOfLine, "in");
        VERIFY_OK(events);
        QCOMPARE(inputFileText(*events), everyKindOfLine);
        for (const auto& [line, fault] : badLines)
            VERIFY_CONTAINS(parseInputFile(line, "in").error().text(), fault);
    }

    void everyControlKeepsItsName()
    {
        for (const std::string& name : controlNames())
            QCOMPARE(nameOf(*parseControl(lowerCase(name))), name);
    }

    void actionsSurviveFormatting()
    {
        Diagnostics diagnostics;
        const auto format = [&diagnostics](const std::string& text) {
            return SettingsFile::parse(typeOf<ProjectSettings>(), text, "project.kiln", diagnostics)->canonicalText();
        };
        QCOMPARE(format(project), project);
        QCOMPARE(format("input.hop = 'enter'"), "format = 1\n\n[input]\nhop = [\"Return\"]\n");
        QCOMPARE(reported(diagnostics), "");

        format("[input]\njump = ['Spcae']\nrun = 3");
        VERIFY_CONTAINS(reported(diagnostics),
                        "project.kiln:2: input.jump: there is no key or control called 'Spcae'; did you mean 'Space'?");
        VERIFY_CONTAINS(reported(diagnostics), "project.kiln:3: input.run needs a list");
    }

    void sensorsFollowTheirTimelines()
    {
        for (const auto& [sensor, input, expected] : timelines) {
            Play play(sceneOf(concat("sensor it = ", sensor, "\nwhen it -> Property(name: \"n\", add: 1), ",
                                     "Motion(move: [1, 0, 0])")),
                      {{"project.kiln", project}});
            feed(play, input);
            std::string seen;
            for (int tick = 0; tick < 6; ++tick) {
                const std::string count = play.property("it", "n");
                const glm::vec3 place = play.position("it");
                play.run(1);
                seen += play.property("it", "n") != count ? '+' : ".="[play.position("it") != place];
            }
            QCOMPARE(concat(sensor, ' ', seen, play.reports()), concat(sensor, ' ', expected));
        }
    }

    void whatIsHeldDoesNotFireANewState()
    {
        for (const auto& [sensor, control] : heldControls) {
            Play play(sceneOf(concat("state a {\nwhen ", sensor, " -> State(set: \"b\")\n}\nstate b {\nwhen ", sensor,
                                     " -> Property(name: \"n\", add: 1)\n}")));
            feed(play, concat("2 down ", control, "; 6 up ", control, "; 8 down ", control));
            play.run(7);
            QCOMPARE(sensor + play.property("it", "n"), concat(sensor, 0));
            play.run(1);
            QCOMPARE(sensor + play.property("it", "n"), concat(sensor, 1));
        }
    }

    void functionsReadTheInput()
    {
        Play play(sceneOf(readers), {{"project.kiln", project}});
        feed(play, "1 axis LeftX -0.75; 1 mouse 0 30; 1 wheel 2; 2 size 100 100; 2 down D");
        play.run(1);
        QCOMPARE(play.reports() + play.property("it", "x"), "-0.5");
        QCOMPARE(play.property("it", "n"), "832");
        play.run(1);
        QCOMPARE(play.property("it", "x"), "0.5");
        QCOMPARE(play.property("it", "n"), "130");
    }

    void otherInputWakesNothing()
    {
        BrickRegistry::instance().add<CountingSensor>();
        Play play(sceneOf(counting));
        feed(play, "2 down W; 3 motion 5 5; 4 axis LeftX 1; 5 down PadA; 8 down PadX");
        play.run(1);
        CountingSensor::readings = 0;
        play.run(6);
        QCOMPARE(CountingSensor::readings, 0);
        play.run(3);
        QCOMPARE(CountingSensor::readings, 1);
        QCOMPARE(play.property("it", "n"), "1");
    }

    void faultsAreNamed()
    {
        for (const auto& [logic, fault] : badLogic) {
            Play play(sceneOf(logic), {{"project.kiln", project}});
            feed(play, "1 text \"a\"");
            play.run(2);
            VERIFY_CONTAINS(play.reports(), fault);
        }
        // Apart from any project, nothing tells which actions there are.
        QVERIFY(checkLogic("when Input(action: \"swim\") or action(\"dive\") > 0 -> EndObject()", {}).empty());
        const ProjectSettings settings;
        QVERIFY(checkLogic("when Input(action: \"swim\") -> EndObject()", {}, &settings).size() == 1);
    }

    void typingEditsAProperty()
    {
        Play play(sceneOf(typing));
        feed(play, typed);
        play.run(5);
        QCOMPARE(play.reports() + play.property("it", "s"), "\"Ada\"");
    }

    void aBodyYawsWhileItsCameraPitches()
    {
        Play play(sceneOf("when Always() -> MouseLook(pitch: false, sensitivity: 1)") + eye);
        feed(play, "1 mouse 100 100; 2 mouse 130 80; 3 motion 0 -500; 4 motion 0 10; 5 axis RightX -1");
        play.run(2);
        QVERIFY(pointsAt(play.object("it"), {0, 1, 0}, -30, 0));
        QVERIFY(pointsAt(play.object("eye"), {0, 0, -1}, -30, 20));
        play.run(1);
        QVERIFY(pointsAt(play.object("eye"), {0, 0, -1}, -30, 60));
        play.run(61);
        QVERIFY(pointsAt(play.object("eye"), {0, 0, -1}, 120, 50));
    }

    void anUprightObjectLooksWithoutRolling()
    {
        Play play(sceneOf("when Always() -> MouseLook(sensitivity: 1, invert_y: true)"));
        feed(play, "1 motion -40 10; 2 motion -5 -900");
        play.run(1);
        QVERIFY(pointsAt(play.object("it"), {0, 1, 0}, 40, 10));
        play.run(1);
        QVERIFY(pointsAt(play.object("it"), {0, 1, 0}, 45, -89));
        QVERIFY(pointsAt(play.object("it"), {1, 0, 0}, -45, 0));
    }

    void theGameAsksForACursorAndARumble()
    {
        Play play(sceneOf(requests));
        const auto& asked = play.game().globals().world().service<DeviceRequests>();
        feed(play, "2 down E");
        play.run(1);
        QVERIFY(asked.usesGamepads && asked.cursor == CursorMode::Visible && !asked.rumbles[1]);
        play.run(1);
        QVERIFY(asked.cursor == CursorMode::Captured && !asked.rumbles[0]);
        QCOMPARE(asked.rumbles[1].value_or(Rumble{}).low, 1.0f);
    }
};

QTEST_APPLESS_MAIN(InputTest)
#include "InputTest.moc"
