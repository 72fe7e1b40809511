#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace kiln;
using namespace kiln::test;

namespace {

struct Exhibit {
    const char* name;
    const char* subject; ///< The object that makes it what it is.
};

/// In the order of the tour.
constexpr Exhibit exhibits[] = {{"grass", "mound"},       {"water", "pool"},      {"dissolve", "dissolving"},
                                {"explode", "exploding"}, {"wireframe", "wires"}, {"normals", "lines"},
                                {"fire", "flames"},       {"monitor", "screen"},  {"sparks", "fountain"}};

/// The share of pixels that may be plainly different. Drivers differ along edges and in thin lines.
constexpr double tolerance = 0.004;

double shareThatDiffers(const QImage& one, const QImage& other)
{
    if (one.size() != other.size() || one.isNull())
        return 1;
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            const int gap = std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b))});
            count += gap > 24 ? 1 : 0;
        }
    }
    return static_cast<double>(count) / (one.width() * one.height());
}

/// The gallery as `kiln new` makes it, without its captions, whose fonts differ between systems.
class Gallery : public TempFolder {
public:
    Gallery()
    {
        run({"new", "game", "--template", "shader-gallery"});
        write("game/ui/hud.qml", "import QtQuick 2.15\nItem {}\n");
    }

    /// Fails the test unless the command succeeds in silence.
    std::string run(const QStringList& arguments) const
    {
        const Outcome outcome = runKiln(path(), arguments);
        [&outcome] {
            QCOMPARE(outcome.errors, "");
            QCOMPARE(outcome.status, 0);
        }();
        return outcome.output;
    }

    /// Presses Right to reach an exhibit, and waits for the camera.
    QImage visit(int stop) const
    {
        std::string input;
        for (int press = 1; press <= stop; ++press)
            input += concat(2 * press, " down Right\n", 2 * press + 1, " up Right\n");
        write("tour.input", input);
        run({"play", "game", "--headless", "--seed", "1", "--ticks", "95", "--input", "tour.input", "--size", "320x240",
             "--screenshot", "seen.png"});
        return QImage(QString::fromStdString(path() / "seen.png"));
    }

    /// Takes an object's material or prefab away, with the logic that drives it.
    void strip(std::string_view object) const
    {
        std::string scene = read("game/main.scene");
        const std::size_t table = scene.find(concat("[objects.", object, ']'));
        for (const char* key : {"\nMesh.material", "\nprefab =", "\nlogic_sets"}) {
            for (std::size_t at = scene.find(key, table); at < scene.find("\n[", table); at = scene.find(key, at))
                scene.insert(at + 1, "# ");
        }
        write("game/main.scene", scene);
    }
};

} // namespace

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void eachExhibitLooksAsItShould_data()
    {
        QTest::addColumn<int>("stop");
        int stop = 0;
        for (const Exhibit& exhibit : exhibits)
            QTest::newRow(exhibit.name) << ++stop;
    }

    void eachExhibitLooksAsItShould()
    {
        QFETCH(int, stop);
        const Exhibit& exhibit = exhibits[stop - 1];
        const QString file = QStringLiteral("gallery/%1.png").arg(exhibit.name);
        const Gallery gallery;
        const QImage seen = gallery.visit(stop);
        if (qEnvironmentVariableIsSet("KILN_UPDATE_PICTURES"))
            QVERIFY(seen.convertToFormat(QImage::Format_RGB32).save(file));
        const double difference = shareThatDiffers(seen, QImage(file));
        QVERIFY2(difference < tolerance, concat(difference).c_str());

        // The comparison must be able to miss the effect.
        gallery.strip(exhibit.subject);
        QVERIFY(shareThatDiffers(gallery.visit(stop), QImage(file)) > 2 * tolerance);
    }

    void glslangAcceptsEveryStage()
    {
        const Gallery gallery;
        const std::string list = gallery.run({"shaders", "game", "--json", "--dump", "glsl"});
        for (const char* name : {"grass.surface", "water.graph", "dissolve.surface", "explode.surface",
                                 "wireframe.geom", "normals.surface", "monitor.surface", "particles"})
            VERIFY_CONTAINS(list, name);

        const QJsonArray programs = QJsonDocument::fromJson(list.c_str())["programs"].toArray();
        for (const QJsonValue& program : programs) {
            const QStringList files = program["files"].toVariant().toStringList();
            QVERIFY(!files.empty());
            QProcess validator;
            validator.setWorkingDirectory(QString::fromStdString(gallery.path()));
            validator.start("glslangValidator", QStringList("-l") + files);
            QVERIFY(validator.waitForFinished());
            QVERIFY2(validator.exitCode() == 0, validator.readAll());
        }
    }
};

QTEST_GUILESS_MAIN(GalleryTest)
#include "GalleryTest.moc"
