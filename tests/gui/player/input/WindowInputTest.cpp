#include "core/files/FileIo.h"
#include "core/formats/InputFile.h"
#include "game/Playthrough.h"
#include "gui/player/GameWindow.h"
#include "import/ImportProcess.h"
#include "support/Check.h"
#include "support/Scenes.h"
#include "support/TempFolder.h"

#include <SDL.h>

using namespace kiln;
using namespace kiln::test;

namespace {

/// Goes through the X server, as a real keyboard and mouse do.
bool xdotool(const QString& commands)
{
    return QProcess::execute("xdotool", commands.split(' ')) == 0;
}

/// A gamepad that SDL takes for a real one. Its buttons and axes are in the order of SDL's enums.
class VirtualPad {
public:
    VirtualPad()
    {
        SDL_VirtualJoystickDesc pad{};
        pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        pad.naxes = SDL_CONTROLLER_AXIS_MAX;
        pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        pad.userdata = this;
        pad.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
            static_cast<VirtualPad*>(self)->heavyMotor = low;
            return 0;
        };
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
        push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    }

    ~VirtualPad()
    {
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(m_joystick);
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void press(SDL_GameControllerButton button, bool down) { SDL_JoystickSetVirtualButton(m_joystick, button, down); }
    void push(SDL_GameControllerAxis axis, Sint16 value) { SDL_JoystickSetVirtualAxis(m_joystick, axis, value); }

    int heavyMotor = 0;

private:
    SDL_Joystick* m_joystick = nullptr;
};

/// player.scene, running and recorded in a real window that has the keyboard, with the pointer at 100, 100.
struct Session {
    Session()
    {
        playthrough.game().startRecording();
        window = std::move(*GameWindow::create(playthrough, {.width = 320, .height = 200}));
        window->setPosition(400, 300);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
        window->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        QCursor::setPos(window->mapToGlobal({90, 100})); // Or the window hears nothing, if it was there already.
        QCursor::setPos(window->mapToGlobal({100, 100}));
        settle();
    }

    Document document() const { return {ProjectFiles(folder.path()), sceneFrom(*readText("player.scene"))}; }

    /// Lets some frames pass, since one runs at most five ticks.
    void settle()
    {
        const std::uint64_t enough = playthrough.game().ticks() + 12;
        QTRY_VERIFY_WITH_TIMEOUT(playthrough.game().ticks() >= enough, 30'000);
    }

    void perform(const QString& commands)
    {
        QVERIFY(xdotool(commands));
        settle();
    }

    Object hero() { return playthrough.game().world().find("hero"); }
    Value property(Name name) { return *hero().get(FieldKey::property(name)); }
    std::int64_t number(Name name) { return property(name).get<std::int64_t>(); }
    bool hidesCursor() const { return window->cursor().shape() == Qt::BlankCursor; }

    /// Plays the text of the recording with no window.
    void verifyReplay()
    {
        window->setPaused(true);
        const auto script = parseInputFile(inputFileText(playthrough.game().recording()), "recording");
        VERIFY_OK(script);
        Playthrough replay(document(), {}, {.headless = true, .ticks = playthrough.game().ticks()}, *script, importer,
                           diagnostics);
        while (!replay.isOver()) {
            for (const TimedEvent& each : replay.takeDueEvents())
                replay.game().post(each.event);
            replay.game().tick();
        }
        QCOMPARE(stateReport(replay.game(), {}), stateReport(playthrough.game(), {}));
        QVERIFY(replay.game().world().find("hero").read<Transform>() == hero().read<Transform>());
        QCOMPARE(reported(diagnostics), "");
    }

    TempFolder folder;
    ImportProcess importer;
    Diagnostics diagnostics;
    Playthrough playthrough{document(), {}, {}, {}, importer, diagnostics};
    std::unique_ptr<GameWindow> window;
};

} // namespace

class WindowInputTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("xdotool needs X11");
        // Keeps out the gamepads of whoever runs the tests. A virtual one has no vendor.
        qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
    }

    void theWheelTypingAndTheSizeArrive()
    {
        Session s;
        QCOMPARE(s.number("width"), 320);
        const std::int64_t moved = s.number("moved");
        s.perform("click 4 key B o x BackSpace ctrl+c t Return mousemove_relative 25 0");
        QCOMPARE(s.number("gun"), 1);
        QCOMPARE(s.property("name").toml(), "\"Bot\"");
        QCOMPARE(s.number("moved") - moved, 25);
        s.window->resize(400, 200);
        QTRY_COMPARE(s.number("width"), 400);
        s.verifyReplay();
    }

    void aCapturedMouseMovesWithoutEnd()
    {
        Session s;
        s.perform("key F1");
        QVERIFY(s.hidesCursor());
        const std::int64_t moved = s.number("moved");
        s.perform("keydown w mousemove_relative 3 0");
        for (int i = 0; i < 3; ++i)
            s.perform("mousemove_relative -- -300 40 click 1");
        s.perform("keyup w");
        QCOMPARE(s.number("moved") - moved, -897);
        QCOMPARE(s.number("shots"), 3);
        QVERIFY(s.window->geometry().contains(QCursor::pos()));
        s.verifyReplay();
    }

    void escapeFreesTheCursorAndAClickTakesIt()
    {
        Session s;
        s.perform("key F1");
        const std::int64_t moved = s.number("moved");
        s.perform("key Escape");
        QVERIFY(!s.hidesCursor());
        s.perform("mousemove_relative 30 0");
        s.perform("mousemove_relative 30 0");
        s.perform("click 1");
        QVERIFY(s.hidesCursor());
        QCOMPARE(s.number("shots"), 0);
        QCOMPARE(s.number("moved"), moved);
    }

    void theCursorIsFreeWithoutTheFocusAndInAPause()
    {
        Session s;
        s.perform("key F1");
        s.window->setPaused(true);
        QVERIFY(!s.hidesCursor());
        QTest::mouseClick(s.window.get(), Qt::RightButton);
        s.window->step();
        QVERIFY(!s.hidesCursor());
        s.window->setPaused(false);
        QVERIFY(s.hidesCursor());

        QWindow other;
        other.setGeometry(0, 0, 50, 50);
        other.show();
        other.requestActivate();
        QTRY_VERIFY(!s.hidesCursor());
        s.window->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(s.window.get()));
        s.settle();
        QVERIFY(!s.hidesCursor());

        s.perform("key F2");
        QVERIFY(s.hidesCursor());
    }

    void gamepadsComeAndGoAndShake()
    {
        Session s;
        VirtualPad first;
        s.settle();
        first.push(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
        first.push(SDL_CONTROLLER_AXIS_RIGHTX, 12345);
        first.press(SDL_CONTROLLER_BUTTON_A, true);
        s.settle();
        QCOMPARE(s.number("jumps"), 1);
        QCOMPARE(s.number("shots"), 0);
        QCOMPARE(first.heavyMotor, 0xffff);
        QVERIFY(s.hero().read<Transform>().position.y > 0.5f);
        QVERIFY(s.hero().read<Transform>().euler().z < 0.0f);
        {
            VirtualPad second;
            s.settle();
            second.push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
            s.settle();
            QCOMPARE(s.property("second").toml(), "true");
            QCOMPARE(s.number("shots"), 1);
        }
        s.settle();
        QCOMPARE(s.property("second").toml(), "false");
        s.verifyReplay();
        QCOMPARE(first.heavyMotor, 0);
    }
};

QTEST_MAIN(WindowInputTest)
#include "WindowInputTest.moc"
