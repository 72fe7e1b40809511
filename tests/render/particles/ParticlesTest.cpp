#include "core/particles/Particles.h"
#include "core/particles/ParticleTrack.h"
#include "render/Glslang.h"
#include "render/particles/ParticlePrograms.h"
#include "render/textures/Theatre.h"

#include <QVector3D>

using namespace kiln;
using namespace kiln::test;

namespace {

/// An object's table. Each of `fields`, which semicolons part, is one of Particles.
std::string emitter(std::string_view fields, const std::string& more = {}, const std::string& id = "jet")
{
    std::string text = concat("[objects.", id, "]\nname = '", id, "'\nParticles.seed = 1\n");
    for (const std::string_view field : split(fields, ';'))
        text += concat("Particles.", trim(field), '\n');
    return text + more + '\n';
}

std::string logicOf(std::string_view rules)
{
    return concat("logic = \"\"\"\n", rules, "\n\"\"\"");
}

const std::string darkness = "[objects.sky]\nEnvironment.background = [0, 0, 0]\n";
const std::string exact = "lifetime_variation = 0; speed_variation = 0; size_variation = 0; ";
/// One particle that stands still for a second.
const std::string single = exact + "rate = 0; burst = 1; lifetime = 1; speed = 0; sprite = 'disc'; rotation = 0; ";
const std::string steady = "size = 1; size_over_life = [1, 1, 1]; ";

std::string colored(std::string_view rgba)
{
    return concat("start_color = ", rgba, "; middle_color = ", rgba, "; end_color = ", rgba);
}

struct Fountain : Theatre {
    explicit Fountain(const std::string& scene, const Files& files = {}) : Theatre(darkness + scene, files) {}

    std::vector<GpuParticle> particles() { return studio.renderer().readParticles(list()); }

    std::vector<GpuParticle> after(int ticks)
    {
        run(ticks);
        return particles();
    }

    /// Draws after every tick, as a window would.
    std::vector<GpuParticle> afterShowing(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            run(1);
            draw();
        }
        return particles();
    }
};

float farthestApart(const std::vector<GpuParticle>& some, const std::vector<GpuParticle>& others)
{
    float most = some.size() == others.size() && !some.empty() ? 0.0f : INFINITY;
    for (std::size_t index = 0; index < std::min(some.size(), others.size()); ++index)
        most = std::max(most, glm::distance(some[index].position, others[index].position));
    return most;
}

Bounds boundsOf(const std::vector<GpuParticle>& particles)
{
    Bounds bounds;
    for (const GpuParticle& particle : particles)
        bounds.add(particle.position);
    return bounds;
}

} // namespace

class ParticlesTest : public QObject {
    Q_OBJECT

private slots:
    void asManyComeAsWereAskedFor_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<int>("alive");
        QTest::newRow("a stream") << "rate = 600; lifetime = 5" << 60 << 600;
        QTest::newRow("under one a tick") << "rate = 2.5; lifetime = 5" << 60 << 2;
        QTest::newRow("as many die") << "rate = 600; lifetime = 0.5" << 120 << 300;
        QTest::newRow("a burst") << "rate = 0; burst = 77" << 1 << 77;
        QTest::newRow("bursts") << "rate = 0; burst = 100; burst_interval = 0.25; lifetime = 5" << 60 << 400;
        QTest::newRow("for a while") << "rate = 600; duration = 0.5; lifetime = 5" << 90 << 300;
        QTest::newRow("prewarmed") << "rate = 600; lifetime = 1; prewarm = true" << 0 << 600;
        QTest::newRow("switched off") << "emitting = false; burst = 50" << 30 << 0;
        QTest::newRow("all dead") << "rate = 0; burst = 50; lifetime = 0.5" << 32 << 0;
    }

    void asManyComeAsWereAskedFor()
    {
        QFETCH(QString, fields);
        QFETCH(int, ticks);
        QFETCH(int, alive);
        Fountain fountain(emitter(exact + fields.toStdString()));
        const auto found = std::ssize(fountain.after(ticks));
        QVERIFY2(std::abs(found - alive) <= alive / 300, concat(found).c_str()); // One may be on the edge of a tick.
        QCOMPARE(fountain.allReports(), "");
    }

    void eachShapeIsFilledAndNotLeft_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QVector3D>("half");
        QTest::addColumn<float>("nearest");
        QTest::newRow("point") << "shape = 'point'" << QVector3D() << 0.0f;
        QTest::newRow("sphere") << "shape = 'sphere'; radius = 2" << QVector3D(2, 2, 2) << 0.0f;
        QTest::newRow("shell") << "shape = 'sphere'; radius = 2; thickness = 0" << QVector3D(2, 2, 2) << 2.0f;
        QTest::newRow("box") << "shape = 'box'; box = [2, 4, 6]" << QVector3D(1, 2, 3) << 0.0f;
        QTest::newRow("ring") << "shape = 'ring'; radius = 2; thickness = 0.25" << QVector3D(2, 2, 0) << 1.5f;
        QTest::newRow("cone") << "shape = 'cone'; radius = 1" << QVector3D(1, 1, 0) << 0.0f;
    }

    void eachShapeIsFilledAndNotLeft()
    {
        QFETCH(QString, fields);
        QFETCH(QVector3D, half);
        QFETCH(float, nearest);
        const glm::vec3 centre(5, 6, 7);
        Fountain fountain(
            emitter("rate = 0; burst = 20000; speed = 0; " + fields.toStdString(), "Transform.position = [5, 6, 7]"));
        const std::vector<GpuParticle> particles = fountain.after(1);
        QVERIFY(glm::distance(boundsOf(particles).center(), centre) < 0.05f);
        QVERIFY(glm::distance(boundsOf(particles).halfSize(), {half.x(), half.y(), half.z()}) < 0.1f);
        float least = INFINITY;
        for (const GpuParticle& particle : particles)
            least = std::min(least, glm::distance(particle.position, centre));
        QVERIFY2(least > nearest - 0.001f && least < nearest + 0.3f, concat(least).c_str());
    }

    void forcesMoveAParticleAsMechanicsSays_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QVector3D>("place");
        const QString thrown = "speed = 4; direction = [1, 0, 0]; ";
        QTest::newRow("none") << thrown + "gravity = 0" << QVector3D(4, 0, 0);
        QTest::newRow("gravity") << thrown + "gravity = 1" << QVector3D(4, 0, -4.905f);
        QTest::newRow("drag") << thrown + "drag = 2" << QVector3D(2 * (1 - std::exp(-2.0f)), 0, 0);
        QTest::newRow("wind") << thrown + "wind = [0, 3, 0]" << QVector3D(4, 3, 0);
        QTest::newRow("attraction") << thrown + "attraction = 2" << QVector3D(3.03f, 0, 0);
        QTest::newRow("a bounce") << "speed = 4; direction = [0, 0, -1]; floor = true; floor_height = -2; bounce = 0.5"
                                  << QVector3D(0, 0, -1);
    }

    void forcesMoveAParticleAsMechanicsSays()
    {
        QFETCH(QString, fields);
        QFETCH(QVector3D, place);
        Fountain fountain(emitter(exact + "rate = 0; burst = 1; spread = 0; " + fields.toStdString()));
        const glm::vec3 found = fountain.afterShowing(60).at(0).position;
        QVERIFY2(glm::distance(found, {place.x(), place.y(), place.z()}) < 0.01f, Value(found).toml().c_str());
    }

    void aVortexDrivesThemAnticlockwise()
    {
        Fountain fountain(emitter("rate = 0; burst = 50; speed = 0; shape = 'ring'; thickness = 0; vortex = 1"));
        const std::vector<GpuParticle> particles = fountain.after(20);
        QCOMPARE(particles.size(), 50U);
        for (const GpuParticle& particle : particles)
            QVERIFY(glm::cross(particle.position, particle.velocity).z > 0.1f);
    }

    void theyStayBehindOrGoAlong()
    {
        const std::string moving = logicOf("when Always() -> Motion(move: [3, 0, 0])");
        Fountain world(emitter("rate = 600; speed = 0", moving));
        Fountain local(emitter("rate = 600; speed = 0; space = 'local'", moving));
        const std::vector<GpuParticle> trail = world.after(60);
        QVERIFY(boundsOf(trail).min.x < 0.05f && boundsOf(trail).max.x > 2.9f);
        for (std::size_t index = 1; index < trail.size(); ++index) // Even, and not in a clump for each tick.
            QVERIFY(std::abs(trail[index].position.x - trail[index - 1].position.x - 0.005f) < 0.001f);
        QVERIFY(boundsOf(local.after(60)).min.x > 2.9f);
    }

    void theFrameRateChangesNothing()
    {
        const std::string scene = emitter("rate = 300; lifetime = 1; turbulence = 5; gravity = 1; floor = true",
                                          logicOf("when Always() -> Motion(move: [1, 0, 0], turn: [0, 0, 90])"));
        const std::vector<GpuParticle> shown = Fountain(scene).afterShowing(100);
        QVERIFY(farthestApart(shown, Fountain(scene).after(100)) < 1e-4f);
    }

    void noneLeavesTheBoundsThatCullThem()
    {
        Fountain fountain(emitter("rate = 2000; shape = 'sphere'; speed = 3; spread = 360; outward = 2; gravity = 0.4;"
                                  "wind = [1, 0, 0]; drag = 0.5; turbulence = 4; vortex = 3; inherit = 1",
                                  logicOf("when Always() -> Motion(move: [0, 6, 0], turn: [40, 0, 90])")));
        for (int round = 0; round < 8; ++round) {
            const Bounds real = boundsOf(fountain.after(25));
            const Bounds claimed = fountain.list().particles.at(0).bounds;
            QVERIFY(glm::all(glm::lessThanEqual(claimed.min, real.min) && glm::lessThanEqual(real.max, claimed.max)));
        }
    }

    void theCpuDoesTheSameForAThousandTimesAsMany()
    {
        const auto lastFrame = [](int rate) {
            Fountain fountain(emitter(concat(exact, "size = 0.01; lifetime = 0.2; prewarm = true; rate = ", rate)));
            const std::size_t alive = fountain.afterShowing(3).size();
            return std::pair(alive, fountain.studio.renderer().stats());
        };
        const auto [few, light] = lastFrame(600);
        const auto [many, heavy] = lastFrame(600'000);
        QVERIFY(few < 130 && many > 119'000);
        QCOMPARE(heavy.drawCalls, light.drawCalls);
        QCOMPARE(heavy.bytesUploaded, light.bytesUploaded);
        QVERIFY(heavy.bytesUploaded > 0 && heavy.bytesUploaded < 1024);
    }

    void sizeAndColourFollowALife()
    {
        Fountain fountain(
            emitter(single + "size = 3; size_over_life = [0.3, 1, 0.3]; middle = 0.5; blend = 'alpha';"
                    + "start_color = [1, 0, 0, 1]; middle_color = [0, 1, 0, 1]; end_color = [0, 0, 1, 1]"));
        fountain.afterShowing(1);
        QVERIFY(fountain.at(0, 0).r > 240 && fountain.at(0, 0).g < 60);
        COMPARE_COLOR(fountain.at(1, 0), black);
        fountain.afterShowing(29);
        COMPARE_COLOR(fountain.at(1, 0), green);
        fountain.afterShowing(29);
        QVERIFY(fountain.at(0, 0).b > 240 && fountain.at(0, 0).g < 60);
        COMPARE_COLOR(fountain.at(1, 0), black);
        fountain.afterShowing(2);
        COMPARE_COLOR(fountain.at(0, 0), black);
    }

    void theyAddLightOrHideAndAreHidden()
    {
        const std::string wall =
            squareAt("wall", {0, 0, 0}, "Material.base_color = [0, 0, 1]\nTransform.scale = [4, 4, 1]");
        const std::string redOne = single + steady + colored("[1, 0, 0, 1]");
        Fountain fountain(wall + emitter(redOne + "; cover = 0", "Transform.position = [-1, 1, 1]", "adds")
                          + emitter(redOne + "; blend = 'alpha'", "Transform.position = [1, 1, 1]", "hides")
                          + emitter(redOne, "Transform.position = [0, -1, -1]", "behind"));
        fountain.afterShowing(1);
        COMPARE_COLOR(fountain.at(-1, 1), magenta);
        COMPARE_COLOR(fountain.at(1, 1), red);
        COMPARE_COLOR(fountain.at(0, -1), blue);
    }

    void softOnesFadeNearASurface()
    {
        const std::string wall =
            squareAt("wall", {0, 0, 0}, "Material.base_color = [0, 0, 0]\nTransform.scale = [4, 4, 1]");
        const std::string soft = single + steady + colored("[1, 1, 1, 1]") + "; softness = 1";
        Fountain fountain(wall + emitter(soft, "Transform.position = [-1, 0, 0.25]", "near")
                          + emitter(soft, "Transform.position = [1, 0, 1.5]", "clear"));
        fountain.afterShowing(1);
        COMPARE_COLOR(fountain.at(-1, 0), Color(64));
        COMPARE_COLOR(fountain.at(1, 0), white);
    }

    void aSheetPlaysOverALifeAndAMissingOneIsReported()
    {
        const std::string plain = single + steady + colored("[1, 1, 1, 1]");
        Fountain fountain(emitter(plain + "; texture = 'sheet.png'; sheet_columns = 2; sheet_rows = 2"),
                          {{"sheet.png", quartersPng(8)}});
        for (const Color frame : {red, green, blue, white}) {
            fountain.afterShowing(7);
            COMPARE_COLOR(fountain.at(0, 0), frame);
            fountain.run(8);
        }
        Fountain lacking(emitter("texture = 'gone.png'"));
        lacking.afterShowing(2);
        VERIFY_CONTAINS(lacking.reports(), "main.scene:7");
        VERIFY_CONTAINS(lacking.reports(), "gone.png");
    }

    void bricksStartStopBurstAndClear()
    {
        Fountain fountain(emitter(exact + "emitting = false; rate = 60; lifetime = 10",
                                  logicOf("when Keyboard(key: \"B\") -> Particles(count: 500)\n"
                                          "when Keyboard(key: \"C\") -> Particles(mode: \"clear\")\n"
                                          "when Keyboard(key: \"G\") -> Particles(mode: \"start\")\n"
                                          "when Keyboard(key: \"H\") -> Particles(mode: \"stop\")\n"
                                          "when Keyboard(key: \"R\") -> Set(field: \"Particles.rate\", to: 600)")));
        QCOMPARE(fountain.after(10).size(), 0U);
        fountain.press("B");
        QCOMPARE(fountain.particles().size(), 500U);
        fountain.press("C");
        QCOMPARE(fountain.particles().size(), 0U);
        fountain.press("G");
        fountain.run(28);
        fountain.press("H");
        QCOMPARE(fountain.after(30).size(), 30U);
        fountain.press("R");
        fountain.press("G");
        QCOMPARE(fountain.after(8).size(), 130U);
        QCOMPARE(fountain.allReports(), "");
    }

    void aBrickWithNoEmitterSaysSo()
    {
        Fountain fountain("[objects.a]\nname = 'Rock'\n" + logicOf("when Always() -> Particles()"));
        fountain.run(1);
        VERIFY_CONTAINS(fountain.reports(), "'Rock' has no Particles");
    }

    void particlesOutliveTheirObject()
    {
        Fountain fountain(emitter(exact + "rate = 600; lifetime = 1", logicOf("when Delay(ticks: 10) -> EndObject()")));
        QVERIFY(fountain.after(30).size() >= 100);
        QVERIFY(!fountain.object("jet"));
        QCOMPARE(fountain.after(60).size(), 0U);
        QVERIFY(fountain.list().particles.empty());
    }

    void aSavedGameBringsThemBack()
    {
        Fountain fountain(
            emitter("rate = 200; gravity = 1", logicOf("when Keyboard(key: \"S\") -> Game(save: \"slot\")\n"
                                                       "when Keyboard(key: \"L\") -> Game(load: \"slot\")")));
        fountain.run(30);
        fountain.press("S");
        const std::vector<GpuParticle> saved = fountain.particles();
        fountain.run(200);
        fountain.press("L");
        QCOMPARE(fountain.reports(), "");
        QVERIFY(farthestApart(saved, fountain.particles()) < 1e-3f);
    }

    void tooManyAreLeftOutWithAWarning()
    {
        Fountain fountain(emitter("rate = 1e8"));
        fountain.run(5);
        QCOMPARE(fountain.list().particles.at(0).track->count(), std::uint32_t{Particles::mostParticles});
        VERIFY_CONTAINS(fountain.reports(), "so some are left out");
    }

    void glslangAcceptsEveryProgram()
    {
        using Job = ParticlePrograms::Job;
        for (const Job job : {Job::Spawn, Job::Advance, Job::AdvanceInFields, Job::DrawPoints, Job::DrawRound,
                              Job::DrawPuffs, Job::DrawTextured}) {
            QCOMPARE(faultsIn(ParticlePrograms::sourceOf(job, false)), "");
            QCOMPARE(faultsIn(ParticlePrograms::sourceOf(job, true)), "");
        }
    }
};

QTEST_MAIN(ParticlesTest)
#include "ParticlesTest.moc"
