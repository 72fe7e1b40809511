// Packages from their publishing to their removal, with the real `kiln`.

#include "Market.h"
#include "WebServer.h"
#include "support/RunKiln.h"

#include <QImage>

using namespace kiln;
using namespace kiln::test;
namespace fs = std::filesystem;

#define VERIFY_RUNS(outcome)                                                                                           \
    do {                                                                                                               \
        const Outcome ran = (outcome);                                                                                 \
        QVERIFY2(ran.status == 0, ran.errors.c_str());                                                                 \
    } while (false)

namespace {

/// An object of the state that a game has printed.
QJsonValue objectIn(const Outcome& played, const QString& name)
{
    if (played.status != 0 || !played.errors.empty())
        QTest::qFail(played.errors.c_str(), __FILE__, __LINE__);
    for (const QJsonValue each : QJsonDocument::fromJson(played.output.c_str())["objects"].toArray()) {
        if (each["name"] == name)
            return each;
    }
    return {};
}

QStringList playing(int ticks)
{
    return {"--headless", "--ticks", QString::number(ticks), "--state", "-"};
}

/// A prefab with a model, a material, a shader, a logic set, a Python module and a script component of its own.
void writeBeacon(const TempFolder& folder, const std::string& version, int step)
{
    folder.write("beacon/package.toml", manifestOf("beacon", version, "dependencies.jump_pad = '^1'"));
    folder.write("beacon/beacon.prefab",
                 "format = 1\n[objects.beacon]\nname = 'Beacon'\nMesh.model = 'models/sail.obj'\n"
                 "Mesh.material = 'glow.material'\nAge = {}\nlogic_sets = ['count.logic']\n"
                 "[objects.pad]\nparent = 'beacon'\nprefab = 'packages/jump_pad/pad.prefab'\n"
                 "Transform.position = [0, 0, 9]\n");
    folder.write("beacon/models/sail.obj", "v -9 -9 -9\nv 9 -9 9\nv 0 9 0\nf 1 2 3\n");
    folder.write("beacon/glow.material",
                 "format = 1\nsurface = 'glow.surface'\nshading = 'unlit'\ndouble_sided = true\n");
    folder.write("beacon/glow.surface", "#include \"tint.glsl\"\nvoid surface(inout Surface s) { s.albedo = tint; }\n");
    folder.write("beacon/tint.glsl", "const vec3 tint = vec3(0.0, 1.0, 0.0);\n");
    folder.write("beacon/count.logic",
                 "property count = 0\nwhen Always(pulse: true) run Python(function: \"counter.add\")\n");
    folder.write("beacon/scripts/counter.py",
                 "from . import steps\n\ndef add(controller):\n    controller.owner['count'] += steps.STEP\n");
    folder.write("beacon/scripts/steps.py", concat("STEP = ", step, '\n'));
    folder.write(
        "beacon/scripts/age.py",
        "import kiln\n\nclass Age(kiln.Script):\n    def update(self):\n        self.owner['age'] = kiln.tick()\n");
}

} // namespace

class PackagesInPlayTest : public QObject {
    Q_OBJECT

private slots:
    void publishServeInstallPlayUpdateRemove()
    {
        const Market market;
        const WebServer server(market.shop);
        const QString address = server.address().c_str();
        const auto kiln = [&market](const QStringList& arguments) { return runKiln(market.project, arguments); };
        const auto count = [&kiln] {
            return objectIn(kiln(QStringList{"play", "."} + playing(10)), "Beacon")["properties"].toObject();
        };
        writeBeacon(market.folder, "1.0.0", 1);
        VERIFY_RUNS(kiln({"shop", "publish", "../beacon", "--shop", "../shop"}));

        const QJsonArray found =
            QJsonDocument::fromJson(kiln({"shop", "search", "BEAC", "--json", "--shop", address}).output.c_str())
                .array();
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0]["dependencies"]["jump_pad"].toString(), "^1");
        QVERIFY(found[0]["holds_code"].toBool());

        const std::string before = snapshotOf(market.project);
        const Outcome unasked = kiln({"shop", "install", "beacon", "--shop", address});
        QCOMPARE(unasked.status, 1);
        VERIFY_CONTAINS(unasked.errors, "packages/beacon/scripts/counter.py");
        VERIFY_CONTAINS(unasked.errors, "--allow-code");
        QCOMPARE(snapshotOf(market.project), before);
        VERIFY_RUNS(kiln({"shop", "install", "beacon", "--shop", address, "--allow-code"}));
        QCOMPARE(market.installed(), "beacon 1.0.0, jump_pad 1.0.0");

        const std::string emptyScene = market.folder.read("game/main.scene");
        market.folder.write(
            "game/main.scene",
            emptyScene + "[objects.b]\nprefab = 'packages/beacon/beacon.prefab'\nTransform.position = [0, 0, -20]\n");
        VERIFY_RUNS(kiln({"check", "."}));
        QCOMPARE(count()["count"].toInt(), 10);
        QCOMPARE(count()["age"].toInt(), 10);
        VERIFY_RUNS(
            kiln({"play", ".", "--headless", "--ticks", "1", "--size", "64x64", "--screenshot", "../frame.png"}));
        const QColor middle = QImage((market.folder.path() / "frame.png").c_str()).pixelColor(32, 32);
        QVERIFY2(middle.green() > 200 && middle.red() < middle.green() / 2, qPrintable(middle.name()));

        writeBeacon(market.folder, "1.1.0", 3);
        VERIFY_RUNS(kiln({"shop", "publish", "../beacon", "--shop", "../shop"}));
        market.folder.write("game/packages/beacon/scripts/steps.py", "STEP = 2\n");
        VERIFY_CONTAINS(kiln({"shop", "update", "--allow-code"}).errors, "--overwrite");
        QCOMPARE(count()["count"].toInt(), 20);
        QCOMPARE(kiln({"shop", "update", "--allow-code", "--overwrite"}).output, "Updated beacon 1.0.0 to 1.1.0\n");
        QCOMPARE(count()["count"].toInt(), 30);

        const Outcome removed = kiln({"shop", "remove", "beacon"});
        QCOMPARE(removed.output, "Removed beacon 1.1.0\nRemoved jump_pad 1.0.0\n");
        VERIFY_CONTAINS(removed.errors, "main.scene:5 still names packages/beacon/beacon.prefab");
        VERIFY_RUNS(kiln({"shop", "forget", address}));
        market.folder.write("game/main.scene", emptyScene);
        QCOMPARE(snapshotOf(market.project), before);
    }

    void codeWorksInAnExport()
    {
        const Market market;
        writeBeacon(market.folder, "1.0.0", 4);
        VERIFY_OK(shop::addToShop(*shop::SourceFolder::read(market.folder.path() / "beacon"), market.shop, {}));
        market.offer(
            "lift", "1.0.0", "",
            {{"plugins/lift.cpp", "#include <kiln/plugin.hpp>\nusing namespace kiln::plugin;\n"
                                  "struct Lift {\n static void describe(Type<Lift>& type) { type.name(\"Lift\"); }\n"
                                  " void act(Object target) const { target.setPosition(Vector{0, 0, 7}); }\n};\n"
                                  "KILN_PLUGIN(plugin) { plugin.add<Lift>(); }\n"}});
        VERIFY_RUNS(
            runKiln(market.project, {"shop", "install", "beacon", "lift", "--shop", "../shop", "--allow-code"}));
        market.folder.write("game/main.scene",
                            "format = 1\n[objects.eye]\nCamera = {}\n[objects.b]\n"
                            "prefab = 'packages/beacon/beacon.prefab'\nlogic = 'when Always() -> Lift()'\n");
        VERIFY_CONTAINS(runKiln(market.project, {"check", "."}).errors, "unknown until it has run");

        VERIFY_RUNS(runKiln(market.project, {"export", ".", "-o", "../out", "--server", "--no-self-test"}));
        fs::remove_all(market.project);
        const QJsonValue beacon =
            objectIn(runProgramIn(market.folder.path(), market.folder.path() / "out/play", playing(5)), "Beacon");
        QCOMPARE(beacon["properties"]["count"].toInt(), 20);
        QCOMPARE(beacon["properties"]["age"].toInt(), 5);
        QCOMPARE(beacon["position"][2].toDouble(), 7.0);
    }

    void aPackageWithFaultsIsNotPublished()
    {
        const Market market;
        const auto publish = [&market] {
            return runKiln(market.folder.path(), {"shop", "publish", "kit", "--shop", "shop"}).errors;
        };
        market.folder.write("kit/package.toml", manifestOf("kit", "1.0.0"));
        market.folder.write("kit/a.logic", "\nwhen Alwys() -> EndObject()\n");
        VERIFY_CONTAINS(publish(), "packages/kit/a.logic:2:");
        market.folder.write("kit/a.logic", "");
        market.folder.write("kit/package.toml", manifestOf("kit", "1.0.0", "dependencies.absent = '*'"));
        VERIFY_CONTAINS(publish(), "absent, but no shop has it");
        market.folder.write("kit/package.toml", manifestOf("kit", "1.0.0", "preview = 'a.logic'"));
        VERIFY_CONTAINS(publish(), "a preview is a PNG or JPEG picture");
        fs::create_symlink("../game/main.scene", market.folder.path() / "kit/link.scene");
        VERIFY_CONTAINS(publish(), "may hold no link");
        QVERIFY(!fs::exists(market.shop));
    }

    void builtInPackagesWork()
    {
        const Market market;
        const auto kiln = [&market](const QStringList& arguments) { return runKiln(market.project, arguments); };
        QStringList names;
        for (const QJsonValue each : QJsonDocument::fromJson(kiln({"shop", "search", "--json"}).output.c_str()).array())
            names << each["name"].toString();
        QVERIFY(names.size() >= 9);
        VERIFY_RUNS(kiln(QStringList{"shop", "install", "--allow-code"} + names));
        QCOMPARE(kiln({"check", "."}).errors, "");

        const auto play = [&](const QString& name, int ticks, const std::string& keys, const QStringList& more = {}) {
            const QString input = market.folder.write("keys", keys).c_str();
            return kiln(QStringList{"play", "packages/" + name + "/demo.scene", "--input", input} + playing(ticks)
                        + more);
        };
        const auto place = [&](const QString& name, int ticks, const std::string& keys, const char* object, int axis) {
            return objectIn(play(name, ticks, keys), object)["position"][axis].toDouble();
        };
        QVERIFY(place("jump_pad", 55, "", "Player", 2) > 3.5);
        QVERIFY(place("teleporter", 200, "1 down A\n25 up A", "Player", 0) > 1);
        QVERIFY(place("crumbling_floor", 75, "1 down D\n18 up D", "Player", 2) < 0);
        QCOMPARE(place("crumbling_floor", 300, "1 down D\n18 up D", "Tile 1", 2), 0.0);
        QVERIFY(objectIn(play("day_and_night", 1, ""), "Sun")["properties"]["_daylight"].toDouble() > 0.5);
        QCOMPARE(objectIn(play("day_and_night", 120, ""), "Sun")["properties"]["_daylight"].toDouble(), 0.0);

        // Each preview is the 25th tick of its demo.
        for (const QString name : {"arcade_hud", "visor_hud", "hologram", "prototype_grid", "snow_cover"}) {
            QCOMPARE(play(name, 25, "", {"--size", "640x360", "--screenshot", "../frame.png"}).errors, "");
            const auto shrunk = [](const fs::path& file) {
                return QImage(file.c_str()).scaled(32, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const QImage frame = shrunk(market.folder.path() / "frame.png");
            const QImage preview = shrunk(market.project / "packages" / name.toStdString() / "preview.jpg");
            for (int y = 0; y < 18; ++y) {
                for (int x = 0; x < 32; ++x)
                    QVERIFY2(std::abs(qGray(frame.pixel(x, y)) - qGray(preview.pixel(x, y))) < 25, qPrintable(name));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PackagesInPlayTest)
#include "PackagesInPlayTest.moc"
