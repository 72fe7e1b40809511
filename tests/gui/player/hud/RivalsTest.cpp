#include "core/components/Camera.h"
#include "core/files/Installation.h"
#include "core/world/ScreenLayout.h"
#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/QuickScene.h"
#include "gui/player/hud/Show.h"

#include <QQuickItem>
#include <QScreen>

using namespace kiln;
using namespace kiln::test;

namespace {

/// The sample game, running in real time and played through the X server.
struct Visit : Show {
    explicit Visit(const char* scene)
    {
        qputenv("XDG_DATA_HOME", folder.path().c_str());
        open(dataPath("assets/templates/rivals") / scene);
        window().setGeometry(0, 0, 900, 520); // The screen holds that at every scale.
        window().setPaused(false);
        focus();
    }

    void focus() const
    {
        window().requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window(), 30'000));
        settle();
    }

    /// Lets some frames pass, since one runs at most five ticks.
    void settle() const
    {
        const std::uint64_t enough = game().ticks() + 11;
        QTRY_VERIFY_WITH_TIMEOUT(game().ticks() >= enough || game().hasQuit(), 60'000);
    }

    void xdotool(const QString& commands) const
    {
        QCOMPARE(QProcess::execute("xdotool", commands.split(' ')), 0);
        settle();
    }

    void clickAt(QPointF point) const
    {
        const QPoint device = (point * window().devicePixelRatio()).toPoint();
        xdotool(QStringLiteral("mousemove --window %1 %2 %3 click 1")
                    .arg(window().winId())
                    .arg(device.x())
                    .arg(device.y()));
    }

    void press(const QString& text) const
    {
        QVERIFY2(item(text), qPrintable(text));
        clickAt(areaOf(text).center());
    }

    /// Clicks an item of the terminal, a share of the way across it, where the main camera shows that.
    void pressOnTerminal(const QString& text, qreal share = 0.5) const
    {
        const Object screen = game().world().findByName("Screen");
        QQuickItem& root = player().interfaces()->panelOf(screen)->root();
        const QQuickItem* found = itemIn(root, text);
        QVERIFY2(found, qPrintable(text));
        const QPointF at = found->mapToScene({found->width() * share, found->height() / 2});
        const View view = *game().stage().extractor().cameraView();
        const glm::vec4 clip =
            view.projection(static_cast<float>(window().width()) / static_cast<float>(window().height()))
            * view.viewMatrix() * game().world().worldMatrix(screen.slot())
            * glm::vec4(at.x() / root.width() - 0.5, 0.5 - at.y() / root.height(), 0, 1);
        clickAt({(1 + clip.x / clip.w) / 2 * window().width(), (1 - clip.y / clip.w) / 2 * window().height()});
    }

    glm::vec3 placeOf(const char* name) const { return game().world().findByName(name).read<Transform>().position; }
};

bool useLayout(const char* name)
{
    return QProcess::execute("setxkbmap", {name}) == 0;
}

} // namespace

class RivalsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLayout("us"); }

    void isClickedThroughFromTheTitleToTheEnd()
    {
        const Visit visit("");
        visit.press("Settings");
        visit.press("Language");
        visit.press("Zurück");
        visit.press("Spielen");
        QVERIFY(visit.item("Juwelen: 0") && visit.item("Übrige Juwelen: 7"));

        // The picture fills the window, and the small button in its last corner is under the pointer.
        const QImage shown = visit.window().screen()->grabWindow(visit.window().winId()).toImage();
        QCOMPARE(shown.size(), visit.window().size() * visit.window().devicePixelRatio());
        QVERIFY(shown.pixelColor(shown.rect().bottomRight()).lightness() > 20);
        visit.clickAt(visit.areaOf("Menü").bottomRight() + QPointF(3, -20));
        QVERIFY(!visit.game().isHeld());
        visit.clickAt(visit.areaOf("Menü").bottomRight() + QPointF(-3, -20));
        QVERIFY(visit.game().isHeld());
        visit.press("Einstellungen");
        visit.press("Sprache");
        visit.xdotool("key Escape");
        QVERIFY(visit.item("Settings")->hasActiveFocus());
        visit.press("Resume");
        QVERIFY(!visit.game().isHeld());

        visit.pressOnTerminal("Drop More Gems");
        QCOMPARE(visit.value("Arena", "refills"), "1");
        visit.pressOnTerminal("Daylight", 0.5);
        QVERIFY(std::stod(visit.value("Sun", "Light.strength")) < 0.2);
        visit.pressOnTerminal("Pip", 0.9);
        const glm::vec3 start = visit.placeOf("Player");
        visit.xdotool("type wads");
        visit.xdotool("key Return");
        QVERIFY(visit.item("Pipwads") && visit.placeOf("Player") == start);

        visit.xdotool("key Escape");
        visit.press("Main Menu");
        visit.press("Two Players");
        QCOMPARE(visit.game().stage().extractor().layout().sharing().size(), 2U);
        QVERIFY(visit.areaOf("Gems: 0").left() > visit.window().width() / 2.0);
        const glm::vec3 own = visit.placeOf("Player");
        visit.xdotool("keydown Right");
        visit.xdotool("keyup Right key Escape");
        QVERIFY(visit.placeOf("Rival").x > 1.5f && visit.placeOf("Player") == own);
        visit.xdotool("key Up key Return");
        visit.press("Quit");
        QVERIFY(visit.game().hasQuit());
        QCOMPARE(reported(visit.diagnostics), "");
    }

    void aKeyThatIsHeldIsReleasedWithTheFocus()
    {
        const Visit visit("solo.scene");
        visit.game().startRecording();
        visit.xdotool("keydown d");
        QWindow other;
        other.setGeometry(0, 0, 20, 20);
        other.show();
        other.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&other, 30'000));
        visit.xdotool("keyup d");
        visit.focus();
        const glm::vec3 stop = visit.placeOf("Player");
        visit.settle();
        QVERIFY(stop.x > 0 && visit.placeOf("Player") == stop);
        QCOMPARE(
            std::ranges::count_if(visit.game().recording(),
                                  [](const TimedEvent& each) { return std::holds_alternative<KeyEvent>(each.event); }),
            2);
    }

    void onAzertyKeysGoByPlaceAndLabelsAndTypingByLayout()
    {
        // The server gives each keyboard its own layout, and the one that xdotool types on counts once it has typed.
        QCOMPARE(QProcess::execute("xdotool", {"key", "shift"}), 0);
        QVERIFY(useLayout("fr"));
        QTest::qWait(600);
        const Visit visit("solo.scene");
        visit.pressOnTerminal("Pip", 0.9);
        // The place of W, and then a dead circumflex and E.
        for (const char* keys : {"key 25", "key 34 key 26", "key Return"})
            visit.xdotool(keys);
        QCOMPARE(visit.value("Player", "nickname"), Value("Pipzê").toml());
        visit.xdotool("keydown 25");
        visit.xdotool("keyup 25 key Escape");
        QVERIFY(visit.placeOf("Player").y > -3.4f);
        visit.press("Settings");
        visit.press("Controls");
        QVERIFY(visit.item("Forward")->property("detail").toString().startsWith("Z "));
        QVERIFY(visit.item("Left")->property("detail").toString().startsWith("Q "));
    }
};

QTEST_MAIN(RivalsTest)
#include "RivalsTest.moc"
