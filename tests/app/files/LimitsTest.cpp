// What passes a limit is refused with its cause, in little memory and little processor time.

#include "core/assets/CustomProperties.h"
#include "core/base/Text.h"
#include "core/files/FileLimits.h"
#include "core/files/Installation.h"
#include "core/prefab/PrefabLibrary.h"
#include "support/Check.h"
#include "support/RunKiln.h"
#include "support/TempFolder.h"

#include <sys/stat.h>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

namespace {

namespace fs = std::filesystem;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) // They reserve terabytes, and are slow.
constexpr const char* caps = "";
#else
constexpr const char* caps = "ulimit -v 1000000; ulimit -t 10; ";
#endif

struct CappedFolder : TempFolder {
    Outcome kiln(const QStringList& arguments) const
    {
        const QStringList shell{"-c", QString(caps) + "exec \"$@\"", "sh", programPath("kiln").c_str()};
        return runProgramIn(path(), "/bin/sh", shell + arguments);
    }

    Outcome play(const QStringList& options = {}) const
    {
        return kiln(QStringList{"play", "main.scene", "--headless", "--ticks", "1"} + options);
    }

    Outcome play(const std::string& scene) const
    {
        write("main.scene", scene);
        return play();
    }

    /// It takes no room on the disk.
    void writeSparse(const std::string& name, std::uintmax_t size, std::string_view start = {}) const
    {
        fs::resize_file(write(name, start), size);
    }
};

std::string lineOfParents(std::size_t length)
{
    std::string text = "[objects.o1]\n";
    for (std::size_t level = 2; level <= length; ++level)
        text += concat("[objects.o", level, "]\nparent = 'o", level - 1, "'\n");
    return text;
}

/// A root with children, each of which has `keys`.
std::string family(int children, const std::string& keys)
{
    std::string text = "[objects.root]\n";
    for (int child = 0; child < children; ++child)
        text += concat("[objects.c", child, "]\nparent = 'root'\n", keys, '\n');
    return text;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aTextFileIsRefusedByItsSize()
    {
        const CappedFolder folder;
        folder.writeSparse("main.scene", limits::textFileBytes + 1);
        for (const Outcome& outcome :
             {folder.play(), folder.kiln({"check", "main.scene"}), folder.kiln({"fmt", "main.scene"})}) {
            QCOMPARE(outcome.errors, "main.scene: cannot be read: it is larger than 1024 MB\n"s);
            QCOMPARE(outcome.status, 1);
        }
    }

    void aModelIsRefusedByItsSize()
    {
        const CappedFolder folder;
        folder.writeSparse("a.glb", limits::binaryFileBytes + 1, "glTF\2\0\0\0\xff\xff\xff\xff\xff\xff\xff\xffJSON"s);
        const Outcome outcome = folder.play("[objects.a]\nMesh.model = 'a.glb'\n");
        QCOMPARE(outcome.errors, "main.scene:2: warning: a.glb: cannot be read: it is larger than 4096 MB\n"s);
        QCOMPARE(outcome.status, 0);
    }

    void aPipeOrADeviceIsNoAsset_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("ending");
        const auto add = [](const char* ending, const char* key) { QTest::newRow(ending) << key << ending; };
        add(".material", "Mesh.material = '%1'");
        add(".glb", "Mesh.model = '%1'");
        add(".png", "Material.base_color_texture = '%1'");
        add(".surface", "Material.surface = '%1'");
        add(".wav", "Sound.file = '%1'");
        add(".logic", "logic_sets = ['%1']");
        add(".prefab", "prefab = '%1'");
    }

    void aPipeOrADeviceIsNoAsset()
    {
        QFETCH(QString, key);
        QFETCH(QString, ending);
        const CappedFolder folder;
        QCOMPARE(mkfifo((folder.path() / ("pipe" + ending).toStdString()).c_str(), S_IRWXU), 0);
        fs::create_symlink("/dev/zero", folder.path() / ("zero" + ending).toStdString());
        for (const QString& file : {"pipe" + ending, "zero" + ending}) {
            const Outcome outcome = folder.play("[objects.a]\nMesh.visible = true\n" + key.arg(file).toStdString());
            VERIFY_CONTAINS(outcome.errors, "main.scene:3: ");
            VERIFY_CONTAINS(outcome.errors, file.toStdString() + ": cannot be read: it is a device or a pipe");
            QVERIFY(outcome.status == 0 || outcome.status == 1);
        }
    }

    void aStreamOnTheCommandLineIsReadOnlySoFar()
    {
        const CappedFolder folder;
        folder.write("main.scene", "[objects.a]\n");
        QCOMPARE(folder.play(QStringList{"--input", "/dev/null"}).status, 0);
        const Outcome outcome = folder.play(QStringList{"--input", "/dev/zero"});
        QCOMPARE(outcome.errors, "/dev/zero: cannot be read: it is larger than 256 MB\n"s);
        QCOMPARE(outcome.status, 1);
    }

    void anImageIsRefusedByItsHeader()
    {
        const CappedFolder folder;
        folder.write("a.png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\x08\6\0\0\0"s);
        folder.write("a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\xff\xff\xff\xff\x20\0"s);
        const std::string user = "[objects.a]\nMesh = {}\nMaterial.base_color_texture = ";
        VERIFY_CONTAINS(folder.play(user + "'a.png'").errors, "65536 by 65536 pixels; a side may have 1 to 16384");
        VERIFY_CONTAINS(folder.play(user + "'a.tga'").errors, "65535 by 65535 pixels; a side may have 1 to 16384");
    }

    void bracketsGoOnlySoDeep()
    {
        const CappedFolder folder;
        VERIFY_CONTAINS(folder.play("a = " + std::string(100'000, '[')).errors, "main.scene:1: this is not TOML");
        const std::string logic = "[objects.a]\nlogic = 'when " + std::string(100'000, '(') + "'";
        VERIFY_CONTAINS(folder.play(logic).errors, "main.scene:2: ");
    }

    void aModelsPropertiesCannotOverflowTheStack()
    {
        const std::string deep = std::string(300'000, '[') + std::string(300'000, ']');
        const TempFolder folder;
        const fs::path file = folder.write("a.gltf", R"({"nodes": [{"extras": {"b": 7, "a": )" + deep + "}}]}");
        const std::string outline = CustomProperties::outlineOf(file);
        VERIFY_CONTAINS(outline, "\"b\":7");
        QVERIFY(outline.size() < 200);
    }

    void parentsGoOnlySoDeep()
    {
        const CappedFolder folder;
        QCOMPARE(folder.play(lineOfParents(limits::parentLevels)).errors, ""s);
        const Outcome outcome = folder.play(lineOfParents(30'000));
        VERIFY_CONTAINS(outcome.errors, "main.scene:2001: parents and children go at most 1000 levels deep");
        QCOMPARE(outcome.status, 1);
    }

    void manyOrphansAreToldQuickly()
    {
        const Outcome outcome = CappedFolder().play(family(30'000, "").replace(0, 14, "[objects.roots]"));
        VERIFY_CONTAINS(outcome.errors, "main.scene:3: the parent 'root' is not the id of any object; did you mean");
        QCOMPARE(outcome.status, 1);
    }

    void prefabsGoOnlySoDeep()
    {
        const CappedFolder folder;
        const auto instanceOf = [](std::size_t level) { return concat("[objects.a]\nprefab = '", level, ".prefab'"); };
        for (std::size_t level = 0; level < limits::prefabLevels; ++level)
            folder.write(concat(level, ".prefab"), instanceOf(level + 1));
        folder.write(concat(limits::prefabLevels, ".prefab"), "[objects.a]\n");
        QCOMPARE(folder.play(instanceOf(1)).errors, ""s);
        const Outcome outcome = folder.play(instanceOf(0));
        QCOMPARE(outcome.errors, "63.prefab:2: cannot load the prefab 64.prefab: prefabs within prefabs go at most 64 "
                                 "levels deep\n"s);
        QCOMPARE(outcome.status, 1);
    }

    void instancesAreCountedBeforeTheyAreMade()
    {
        const CappedFolder folder;
        folder.write("row.prefab", family(3000, ""));
        folder.write("field.prefab", family(3000, "prefab = 'row.prefab'"));
        for (const std::string& scene : {family(3000, "prefab = 'row.prefab'"), family(2, "prefab = 'field.prefab'")}) {
            const Outcome outcome = folder.play(scene);
            VERIFY_CONTAINS(outcome.errors, "with this instance there would be more than 2000000 objects");
            QCOMPARE(outcome.status, 1);
        }
    }

    void aSceneThatDoesNotFitIsAnErrorAndNoCrash()
    {
        if (std::string_view(caps).empty())
            QSKIP("A sanitizer cannot run under a cap on memory.");
        const CappedFolder folder;
        folder.write("row.prefab",
                     family(1000, concat("name = 'a'\nproperties.text = '", std::string(2000, 'a'), "'")));
        const Outcome outcome = folder.play(family(1000, "prefab = 'row.prefab'"));
        QCOMPARE(outcome.errors, "there is not enough memory to go on\n"s);
        QCOMPARE(outcome.status, 1);
    }

    void manySmallFilesCannotEachRepeatALargePrefab()
    {
        const CappedFolder folder;
        folder.write("row.prefab", family(200, ""));
        folder.write("field.prefab", family(200, "prefab = 'row.prefab'"));
        std::string scene;
        for (int copy = 0; copy < 1000; ++copy) {
            folder.write(concat(copy, ".prefab"), "[objects.a]\nprefab = 'field.prefab'\n");
            scene += concat("[objects.o", copy, "]\nprefab = '", copy, ".prefab'\n");
        }
        // The copies that do fit would be made, but for these.
        const Outcome outcome = folder.play(scene + family(2, "prefab = 'field.prefab'"));
        VERIFY_CONTAINS(outcome.errors, "the prefabs in use already have more than 2000000 objects together");
        QCOMPARE(outcome.status, 1);
    }

    void objectsAreCountedBeforeTheyAreParsed()
    {
        std::string scene;
        for (std::size_t object = 0; object <= PrefabLibrary::maxObjects; ++object)
            scene.append("[objects.").append(std::to_string(object)).append("]\n");
        const Outcome outcome = CappedFolder().play(scene);
        QCOMPARE(outcome.errors, "main.scene:2000001: a scene cannot have more than 2000000 objects\n"s);
        QCOMPARE(outcome.status, 1);
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
