#include "core/input/Key.h"
#include "faults/Thoroughness.h"
#include "game/RunningScene.h"
#include "gui/player/hud/Show.h"

#include <QOpenGLExtraFunctions>

#include <set>

#include <malloc.h>

using namespace kiln;
using namespace kiln::test;
namespace fs = std::filesystem;

namespace {

/// The keys of long-play/director.logic, which lead back to where they began. Each is followed by 100 ticks.
constexpr std::array lapKeys{"O", "C", "S", "N", "L", "R"};
constexpr int ticksPerKey = 100;
constexpr int lapsPerHour = 60 * 60 * 60 / ticksPerKey / static_cast<int>(lapKeys.size());

/// The heap wanders by up to 200 kB. Losing a kilobyte a lap would pass this in an hour.
constexpr int noiseBytes = 300'000;

/// By kind, as the current context tells of them.
QMap<QString, int> liveGlObjects()
{
    using Gl = QOpenGLExtraFunctions;
    Gl& gl = *QOpenGLContext::currentContext()->extraFunctions();
    const QMap<QString, GLboolean (Gl::*)(GLuint)> tests{
        {"buffers", &Gl::glIsBuffer},
        {"textures", &Gl::glIsTexture},
        {"programs", &Gl::glIsProgram},
        {"shaders", &Gl::glIsShader},
        {"framebuffers", &Gl::glIsFramebuffer},
        {"renderbuffers", &Gl::glIsRenderbuffer},
        {"vertex arrays", &Gl::glIsVertexArray},
        {"samplers", &Gl::glIsSampler},
        {"queries", &Gl::glIsQuery},
        {"feedbacks", &Gl::glIsTransformFeedback},
    };
    constexpr GLuint highestName = 100'000; // A driver counts up from 1, and an hour uses far fewer.
    QMap<QString, int> counts;
    for (auto test = tests.begin(); test != tests.end(); ++test) {
        int& count = counts[test.key()];
        for (GLuint name = 1; name < highestName; ++name)
            count += (gl.*test.value())(name);
    }
    return counts;
}

struct Level {
    std::int64_t heapBytes = 0;
    std::int64_t pythonBlocks = 0; ///< Python has an allocator of its own.
    QMap<QString, int> gl;

    QString text() const
    {
        QString text = QStringLiteral("%1 heap bytes, %2 Python blocks").arg(heapBytes).arg(pythonBlocks);
        for (auto each = gl.begin(); each != gl.end(); ++each)
            text += QStringLiteral(", %1 %2").arg(each.value()).arg(each.key());
        return text;
    }
};

class LongPlay : public Show {
public:
    LongPlay()
    {
        fs::copy(QFINDTESTDATA("long-play").toStdString(), folder.path(), fs::copy_options::recursive);
        writeVersion(0);
        open(folder.path(), {.seed = 1});
    }

    std::int64_t count(const char* property) const
    {
        return game().globals().get(FieldKey::property(property)).value_or(-1).get<std::int64_t>();
    }

    /// Saves new versions of five files, plays a lap, and sees that the game has used them.
    void playLap(int version)
    {
        writeVersion(version);
        for (const QDeadlineTimer deadline(60'000); !player().pickUpSavedFiles(); QTest::qSleep(5))
            QVERIFY(!deadline.hasExpired());
        for (const char* key : lapKeys) {
            const std::uint64_t end = game().ticks() + ticksPerKey;
            game().post(KeyEvent{*parseKey(key), true});
            game().post(KeyEvent{*parseKey(key), false});
            window().makeCurrent();
            while (game().ticks() < end - 1)
                player().tick();
            run(1); // This one is drawn.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            m_scenesSeen.insert(game().scenes().all().back()->file());
        }
        QCOMPARE(reported(diagnostics), "");
        QCOMPARE(count("script_version"), version);
        QCOMPARE(count("logic_version"), version);
        QVERIFY(item(QStringLiteral("Version %1").arg(version)));
        QCOMPARE(pixel(80, 60), QColor(255 * (version % 2), 255 * ((version + 1) % 2), 0));
    }

    const std::set<std::string>& scenesSeen() const { return m_scenesSeen; }

    Level level() const
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window().makeCurrent();
        QOpenGLContext::currentContext()->functions()->glFinish();
        const struct mallinfo2 heap = mallinfo2();
        return {static_cast<std::int64_t>(heap.uordblks + heap.hblkhd), count("python_blocks"), liveGlObjects()};
    }

private:
    /// The shader has only two versions, since the last 256 unused programs are kept on purpose.
    void writeVersion(int version) const
    {
        folder.write("paint.surface",
                     concat("uniform float green;\nuniform float spare;\n",
                            "void surface(inout Surface s) { s.albedo = vec3(", version % 2, ", green, 0); }\n"));
        folder.write("paint.material", concat("shading = 'unlit'\nsurface = 'paint.surface'\nuniforms.green = ",
                                              (version + 1) % 2, "\nuniforms.spare = ", version, '\n'));
        folder.write("version.py", concat("NUMBER = ", version, '\n'));
        folder.write("version.logic", concat("when Always(pulse: true) -> Property(name: \"logic_version\", set: ",
                                             version, ", target: game)\n"));
        // It has no digits, for which Qt Quick would add textures of glyphs as they first come up.
        folder.write("hud.qml", qmlOf(concat("Rectangle { objectName: 'Version ", version,
                                             "'; height: 5; width: game.object('Director').shots }")));
    }

    std::set<std::string> m_scenesSeen;
};

} // namespace

class LongPlayTest : public QObject {
    Q_OBJECT

public:
    /// With threads, Mesa's software driver keeps some megabytes more or less by chance.
    static void initMain() { qputenv("LP_NUM_THREADS", "0"); }

private slots:
    void memoryAndGlObjectsStayLevel()
    {
        const int laps = quickOrThorough(16, lapsPerHour);
        const int warmUp = quickOrThorough(8, lapsPerHour / 6);
        LongPlay play;
        Level warm;
        for (int lap = 1; lap <= laps; ++lap) {
            play.playLap(lap);
            if (QTest::currentTestFailed())
                return;
            if (lap % warmUp == 0)
                qInfo("tick %d: %s", static_cast<int>(play.game().ticks()), qPrintable(play.level().text()));
            if (lap == warmUp)
                warm = play.level();
        }
        const Level last = play.level();
        QCOMPARE(play.scenesSeen(), (std::set<std::string>{"cave.scene", "main.scene", "menu.scene"}));
        QVERIFY(play.count("spawned") > laps * 100);
        QVERIFY(warm.gl["programs"] > 0 && warm.pythonBlocks > 0);
        QCOMPARE(last.gl, warm.gl);
        QVERIFY(last.heapBytes - warm.heapBytes < noiseBytes);
        QVERIFY(last.pythonBlocks - warm.pythonBlocks < 100);
    }
};

QTEST_MAIN(LongPlayTest)
#include "LongPlayTest.moc"
