#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/formats/InputFile.h"
#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "support/Check.h"
#include "support/TempFolder.h"

#ifndef _WIN32
#include <sys/resource.h>
#endif

using namespace kiln;
using namespace kiln::test;
using namespace std::string_view_literals;
namespace fs = std::filesystem;

class FilesTest : public QObject {
    Q_OBJECT

    static SetField rename(const std::string& name) { return {"a", FieldKey::bare("name"), name}; }

private slots:
    void textIsDecodedAsPeopleSaveIt()
    {
        QCOMPARE(decodeText("\xef\xbb\xbf"
                            "a\r\nb\rc\n"),
                 "a\nb\nc\n");
        QCOMPARE(decodeText("\xff\xfe\xe9\0\r\0\n\0\x3d\xd8\x00\xde"sv), "é\n😀");
        QCOMPARE(decodeText("\0a\x67\x28"sv), "a木");
    }

    void filesAreFoundInAnyCaseWithEitherSlash()
    {
        const TempFolder folder;
        const fs::path wood = folder.write("Tex/wood.png", "");
        const ProjectFiles files(folder.path());
        Diagnostics diagnostics;
        QCOMPARE(*files.resolve(".\\Tex\\wood.png", {"m", 1}, diagnostics), folder.path() / "./Tex/wood.png");
        QCOMPARE(reported(diagnostics), "");
        QCOMPARE(*files.resolve("tex/Wood.PNG", {"m", 2}, diagnostics), wood);
        QCOMPARE(reported(diagnostics),
                 "m:2: warning: 'tex/Wood.PNG' has another letter case than the file 'Tex/wood.png'\n");

        folder.write("Tex/WOOD.png", "");
        VERIFY_CONTAINS(files.resolve("Tex/Wood.png").error().text(), "'WOOD.png' or 'wood.png'");
        QCOMPARE(files.resolve("oak.png").error().text(), "oak.png: there is no such file");
    }

    void aMissingFileComesWithTheNearestInItsFolder()
    {
        const TempFolder folder;
        for (const char* name : {"level2.scene", "sounds/coin.ogg", "sounds/win.ogg", "models/fox.glb"})
            folder.write(name, "");
        const auto fault = [files = ProjectFiles(folder.path())](std::string_view path) {
            return files.resolve(path).error().message;
        };
        QCOMPARE(fault("levl2.scene"), "there is no such file; did you mean 'level2.scene'?");
        QCOMPARE(fault("sounds\\con.ogg"), "there is no such file; did you mean 'sounds/coin.ogg'?");
        QCOMPARE(fault("models/fxo.glb"), "there is no such file; did you mean 'models/fox.glb'?");
        QCOMPARE(fault("models/fox.gbl"), "there is no such file; did you mean 'models/fox.glb'?");
        QCOMPARE(fault("pickup.logic"), "there is no such file; did you mean 'kiln:pickup.logic'?");
        QCOMPARE(fault("pickup"), "there is no such file; did you mean 'kiln:pickup.logic'?");
        QCOMPARE(fault("models/cat.glb"), "there is no such file");
        QCOMPARE(fault("nowhere/fox.glb"), "there is no such file");
        QCOMPARE(fault("models"), "it is a folder, not a file");
    }

    void aWriteKeepsLinksAndPermissions()
    {
#ifdef _WIN32
        QSKIP("Few users may make links.");
#endif
        const TempFolder folder;
        const fs::path real = folder.write("real", "old");
        fs::permissions(real, fs::perms::owner_all);
        fs::create_symlink(real, folder.path() / "link");
        VERIFY_OK(writeAtomically(folder.path() / "link", "new"));
        QCOMPARE(folder.read("real"), "new");
        QVERIFY(fs::is_symlink(folder.path() / "link"));
        QVERIFY(fs::status(real).permissions() == fs::perms::owner_all);
    }

    void aSaveThatFailsPartwayLeavesTheOldFile()
    {
#ifdef _WIN32
        QSKIP("There is no limit on file size to set.");
#else
        const TempFolder folder;
        folder.write("main.scene", "[objects.a]\n");
        Diagnostics diagnostics;
        Result<Document> document = Document::open(ProjectFiles(folder.path()), "main.scene", diagnostics);
        VERIFY_OK(document->apply(rename(std::string(5000, 'x'))));

        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{1000, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const Result<> saved = document->save();
        setrlimit(RLIMIT_FSIZE, &before);

        QVERIFY(!saved);
        VERIFY_CONTAINS(saved.error().text(), "main.scene: cannot be written");
        QCOMPARE(folder.read("main.scene"), "[objects.a]\n");
        QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
        QCOMPARE(document->unsavedFiles().size(), 1U);
#endif
    }

    void aWatchSeesTheFilesThatAnyThreadGivesIt()
    {
        const TempFolder folder;
        FileWatch watch;
        watch.start();
        const auto addMany = [&](const char* prefix) {
            for (int number = 0; number < 200; ++number)
                watch.add(folder.path() / concat(prefix, number));
        };
        for (const char* prefix : {"a", "b"}) {
            std::jthread other(addMany, prefix);
            addMany("shared");
            other.join();
            folder.write(concat(prefix, 199), "made");
            QVERIFY(QTest::qWaitFor([&watch] { return watch.takeChange(); }, 60'000));
        }
    }

    void savingWritesOnlyWhatChanged()
    {
        const TempFolder folder;
        folder.write("main.scene", "objects.a.name='A'\r\n");
        folder.write("red.material", "# Warm.\nmetallic = 1\n");
        Diagnostics diagnostics;
        Result<Document> document = Document::open(ProjectFiles(folder.path()), "main.scene", diagnostics);
        VERIFY_OK(document->apply(*document->apply(rename("B"))));
        VERIFY_OK(document->apply(SetMaterialField{"./red.material", FieldKey::bare("roughness"), 0.25}));
        VERIFY_OK(document->save());
        QCOMPARE(folder.read("main.scene"), "objects.a.name='A'\r\n");
        QCOMPARE(folder.read("red.material"), "format = 1\n# Warm.\nmetallic = 1\nroughness = 0.25\n");
        QVERIFY(document->unsavedFiles().empty());
    }

    void anOutsideChangeIsNotOverwrittenUnasked()
    {
        const TempFolder folder;
        folder.write("main.scene", "[objects.a]\n");
        Diagnostics diagnostics;
        Result<Document> document = Document::open(ProjectFiles(folder.path()), "main.scene", diagnostics);
        VERIFY_OK(document->apply(rename("Mine")));
        folder.write("main.scene", "[objects.theirs]\n");

        QCOMPARE(document->changedOnDisk(), StringList{"main.scene"});
        QVERIFY(!document->save());
        QCOMPARE(folder.read("main.scene"), "[objects.theirs]\n");
        VERIFY_OK(document->save(true));
        VERIFY_CONTAINS(folder.read("main.scene"), "Mine");
    }

    void aSceneBelongsToTheProjectAboveIt()
    {
        const TempFolder folder;
        folder.write("game/project.kiln", "title = 'Quest'\nstart_scene = 'levels/one.scene'\n[window]\nwidth = 640\n");
        const fs::path level = folder.write("game/levels/one.scene", "");
        Diagnostics diagnostics;
        for (const fs::path& path : {level, folder.path() / "game/", folder.path() / "game/project.kiln"}) {
            const Result<Project> project = Project::open(path, diagnostics);
            VERIFY_OK(project);
            QCOMPARE(project->files.root(), folder.path() / "game");
            QCOMPARE(project->target, "levels/one.scene");
            QCOMPARE(project->settings.width, 640);
        }
        QCOMPARE(reported(diagnostics), "");
        QCOMPARE(Project::open(folder.write("lone/a.scene", ""), diagnostics)->files.root(), folder.path() / "lone");
        VERIFY_CONTAINS(Project::open(folder.path() / "lone", diagnostics).error().text(), "it has no project.kiln");

        fs::remove(level);
        QCOMPARE(Project::open(folder.path() / "game", diagnostics).error().text(),
                 "project.kiln:2: start_scene: levels/one.scene: there is no such file");
    }

    void inputFilesReadBackAsWritten()
    {
        const std::string text = R"(1 down LeftShift
1 mouse 320.5 200
2 message {subject = "say #1", body = "a\nb"}
3 edit {set = "a", key = ["Light", "range"], value = 2.0}
3 edit {add = [{id = "b", parent = "a", values = [{key = ["X", "y"], raw = "[1]"}]}], before = ""}
4 edit {move = "b", parent = "", before = "a"}
4 edit {set_material = "m", key = ["", "metallic"]}
4 edit {remove = "b"}
)";
        const auto events = parseInputFile(text, "in");
        VERIFY_OK(events);
        QCOMPARE(inputFileText(*events), text);
        QCOMPARE(inputFileText(*parseInputFile("# Walk.\n9\tUP  space # stop\n\n 2 down enter", "in")),
                 "2 down Return\n9 up Space\n");
    }

    void aBadInputLineIsNamed()
    {
        const auto fault = [](const std::string& line) { return parseInputFile("\n" + line, "in").error().text(); };
        QCOMPARE(fault("3 down Spcae"), "in:2: there is no key called 'Spcae'; did you mean 'Space'?");
        QCOMPARE(fault("0 down A"), "in:2: a line starts with a tick, counted from 1, not '0'");
        VERIFY_CONTAINS(fault("1 mouse 3"), "in:2: mouse needs two numbers");
        VERIFY_CONTAINS(fault("1 press A"), "not 'press'");
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "FilesTest.moc"
