#include "core/scene/Document.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// Nothing else in the viewport is this colour.
int greenPixels(const QImage& picture)
{
    int count = 0;
    for (int y = 0; y < picture.height(); y += 2) {
        for (int x = 0; x < picture.width(); x += 2) {
            const QRgb pixel = picture.pixel(x, y);
            count += qGreen(pixel) > 240 && qRed(pixel) < 20 && qBlue(pixel) < 20 ? 1 : 0;
        }
    }
    return count;
}

std::string greenEmitter(const std::string& more)
{
    return "format = 1\n[objects.jet]\nname = 'Jet'\n[objects.jet.Particles]\nsize = 2\nsprite = 'disc'\n"
           "blend = 'alpha'\nstart_color = [0, 1, 0, 1]\nmiddle_color = [0, 1, 0, 1]\nend_color = [0, 1, 0, 1]\n"
           + more;
}

} // namespace

class ParticlesInEditorTest : public QObject {
    Q_OBJECT

private slots:
    void eachEffectIsAddedMovesAndIsUndone()
    {
        EditorDriver editor;
        QVERIFY(editor.open("format = 1\n"));
        for (const QString name : {"Emitter", "Fire", "Sparks", "Smoke", "Snow", "Explosion"}) {
            editor.trigger("add " + name);
            QTRY_VERIFY(editor.number("Particles.rate"));
            const QImage before = editor.picture();
            QVERIFY2(QTest::qWaitFor([&] { return editor.picture() != before; }, patienceMs), qPrintable(name));
            editor.trigger("undo");
            QVERIFY(editor.workspace.scene().children({}).empty());
        }
        QCOMPARE(editor.console(), "");
    }

    void oneThatWaitsForABrickPlaysWhileItIsSelected()
    {
        EditorDriver editor;
        QVERIFY(editor.open(greenEmitter("emitting = false\n")));
        QTest::qWait(200);
        QCOMPARE(greenPixels(editor.picture()), 0);
        editor.clickInTree("Jet");
        QTRY_VERIFY(greenPixels(editor.picture()) > 50);
    }

    void aBurstIsPlayedAgainAndAgain()
    {
        EditorDriver editor;
        QVERIFY(editor.open(greenEmitter("rate = 0\nburst = 5\nlifetime = 0.6\n")));
        // Time passes with each picture, and a QTRY macro would look again after it has seen what it waits for.
        const auto isOn = [&editor] { return greenPixels(editor.picture()) > 50; };
        const auto isOff = [&editor] { return greenPixels(editor.picture()) == 0; };
        QVERIFY(QTest::qWaitFor(isOn, patienceMs));
        QVERIFY(QTest::qWaitFor(isOff, patienceMs));
        QVERIFY(QTest::qWaitFor(isOn, patienceMs));
    }

    void anEditShowsInEveryParticleWhileTimeStandsStill()
    {
        EditorDriver editor;
        QVERIFY(editor.open(greenEmitter("prewarm = true\n")));
        editor.trigger("animate");
        const QImage before = editor.picture();
        QVERIFY(editor.workspace.apply("Spread", {SetField{"jet", {"Particles", "spread"}, 360.0}}));
        QVERIFY(editor.picture() != before);
        editor.trigger("undo");
        QCOMPARE(editor.picture(), before);
    }
};

EDITOR_TEST_MAIN(ParticlesInEditorTest)
#include "ParticlesInEditorTest.moc"
