#include "core/scene/Document.h"
#include "gui/editor/project/Gestures.h"
#include "gui/editor/session/RecoveryFolder.h"
#include "promises/Frozen.h"
#include "support/Check.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

/// Gives a frozen file a format that no Kiln has yet, and a line that `fmt` and `mv` would each change.
std::string makeNewer(const Frozen& frozen, const std::string& path)
{
    QByteArray bytes = QByteArray::fromStdString(frozen.read(path));
    if (path.ends_with(".lightmap"))
        bytes[QByteArray("KILNLMAP").size()] = 99;
    else
        bytes.replace("format = 1\n", "format = 99\nfuture   =   'media/dots.png'\n");
    frozen.write(path, bytes.toStdString());
    return bytes.toStdString();
}

/// Whether a line names the file and the cause.
bool refuses(const std::string& said, const std::string& path)
{
    return std::ranges::any_of(split(said, '\n'), [name = fs::path(path).filename().string()](std::string_view line) {
        const auto has = [line](std::string_view part) { return line.find(part) != std::string::npos; };
        return has(name) && has("format 99") && has("newer Kiln");
    });
}

const StringList usedByTheScene{"prefabs/coin.prefab",  "materials/gold.material", "textures/tiles.texture",
                                "shaders/embers.graph", "mound.terrain",           "slide.clip"};

} // namespace

class NewerFormatTest : public QObject {
    Q_OBJECT

private slots:
    void commandsRefuseIt_data()
    {
        QTest::addColumn<QString>("file");
        for (const std::string& path : usedByTheScene)
            QTest::newRow(path.c_str()) << toQt(path);
        for (const char* path : {"project.kiln", "main.scene", "room.lightmap"})
            QTest::newRow(path) << path;
    }

    void commandsRefuseIt()
    {
        QFETCH(QString, file);
        const Frozen frozen;
        const std::string path = "game/" + file.toStdString();
        const std::string newer = makeNewer(frozen, path);
        const bool isText = !file.endsWith(".lightmap");

        const Outcome checked = frozen.run({"check", isText ? file : "room.scene"});
        QVERIFY2(checked.status == 1 && refuses(checked.errors, path), checked.errors.c_str());
        const Outcome formatted = frozen.run({"fmt", "."});
        QVERIFY2(!isText || (formatted.status == 1 && refuses(formatted.errors, path)), formatted.errors.c_str());
        QVERIFY(frozen.read(path) == newer);

        const Outcome moved = frozen.run({"mv", "media/dots.png", "media/spots.png"});
        QVERIFY(frozen.read(path) == newer);
        QVERIFY2(!isText || (moved.status == 1 && refuses(moved.errors, path)), moved.errors.c_str());
        QCOMPARE(exists(frozen.path() / "game/media/dots.png"), isText);
    }

    void theEditorDoesNotOpenIt()
    {
        for (const char* path : {"game/project.kiln", "game/main.scene"}) {
            const Frozen frozen;
            const std::string newer = makeNewer(frozen, path);
            Workspace workspace;
            const Result<> opened = workspace.open(frozen.path() / "game");
            QVERIFY(!opened && refuses(opened.error().text(), path) && frozen.read(path) == newer);
        }
    }

    void theEditorSavesTheSceneThatUsesItAndLeavesIt()
    {
        const Frozen frozen;
        std::map<std::string, std::string> newer;
        for (const std::string& path : usedByTheScene)
            newer[path] = makeNewer(frozen, "game/" + path);
        EditorDriver editor;
        Workspace& workspace = editor.workspace;
        VERIFY_OK(workspace.open(frozen.path() / "game"));
        QVERIFY(editor.waitUntilLoaded());
        for (const char* path : {"coin.prefab", "tiles.texture", "embers.graph", "mound.terrain"})
            QVERIFY2(refuses(editor.console(), path), editor.console().c_str());

        QVERIFY(!workspace.openTab("prefabs/coin.prefab"));
        QVERIFY(
            !workspace.apply("Set", {SetMaterialField{"materials/gold.material", FieldKey::bare("metallic"), 0.5}}));
        QVERIFY(!workspace.apply("Set", {SetMaterialField{"textures/tiles.texture", FieldKey::bare("width"), 4}}));
        QVERIFY(workspace.apply("Rename", {SetField{"hero", FieldKey::bare("name"), "Renamed"}}));
        editor.trigger("save");
        VERIFY_CONTAINS(frozen.read("game/main.scene"), "Renamed");
        VERIFY_CONTAINS(frozen.read("game/main.scene"), "overrides = \"shine\"");
        for (const auto& [path, bytes] : newer)
            QVERIFY2(frozen.read("game/" + path) == bytes, path.c_str());
    }

    void aNewerProjectGetsNoFileMovedOrAdded()
    {
        const Frozen frozen;
        makeNewer(frozen, "game/project.kiln");
        const fs::path game = frozen.path() / "game";
        for (const QStringList& command :
             {QStringList{"mv", "slide.clip", "moved.clip"}, {"shop", "install", "jump_pad"}}) {
            const Outcome outcome = runKiln(game, command);
            QVERIFY2(outcome.status == 1 && refuses(outcome.errors, "project.kiln"), outcome.errors.c_str());
        }
        QVERIFY(fs::exists(game / "slide.clip") && !fs::exists(game / "packages/jump_pad"));
    }

    void aSceneThatANewerKilnSavesMeanwhileIsNotOverwritten()
    {
        const Frozen frozen;
        Workspace workspace;
        VERIFY_OK(workspace.open(frozen.path() / "game"));
        workspace.apply("Rename", {SetField{"hero", FieldKey::bare("name"), "Renamed"}});
        const std::string newer = makeNewer(frozen, "game/main.scene");
        QVERIFY(!workspace.save() && !workspace.reload());
        QVERIFY(workspace.isModified() && frozen.read("game/main.scene") == newer);
    }

    void aJournalWaitsForTheKilnThatWroteIt()
    {
        const RecoveryFolder folder;
        const fs::path file = folder.journalFile(1).replace_filename("other.1.journal");
        const std::string newer = QByteArray::fromStdString(Frozen().read("editor/edits.journal"))
                                      .replace("journal, format 1", "journal, format 9")
                                      .toStdString();
        VERIFY_OK(writeAtomically(file, newer));
        QVERIFY(RecoveryFolder::abandoned().empty());
        const Result<> recovered = Workspace().recover(file);
        QVERIFY(!recovered && *readBytes(file) == newer);
        VERIFY_CONTAINS(recovered.error().text(), "other.1.journal: this is not a journal of this version of Kiln");
    }

    void aGameNeitherReadsNorOverwritesThePlayersFiles()
    {
        const Frozen frozen;
        std::map<std::string, std::string> newer;
        for (const std::string name : {"slot.save", "settings.toml"}) {
            frozen.write(Frozen::playerFolder + name, frozen.read("player/" + name));
            newer[name] = makeNewer(frozen, Frozen::playerFolder + name);
        }
        frozen.write("game/ui/hud.qml", "import QtQuick 2.15\nItem { Component.onCompleted: {\n"
                                        "game.object('Hero').title = game.settings.values.nickname || 'Nobody'\n"
                                        "game.settings.setVolume('music', 1) } }\n");
        frozen.write("keys.input", "2 down F9\n4 down F5\n");
        const Outcome played = frozen.run({"play", ".", "--headless", "--ticks", "6", "--input", "../keys.input",
                                           "--state", "-", "--screenshot", "shot.png", "--size", "16x16"});
        VERIFY_CONTAINS(played.output, "Nobody");
        for (const auto& [name, bytes] : newer) {
            QVERIFY2(refuses(played.errors, name), played.errors.c_str());
            QVERIFY2(frozen.read(Frozen::playerFolder + name) == bytes, name.c_str());
        }
    }

    void theShopRefusesIt_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("command");
        QTest::newRow("lock") << "game/packages.lock" << "shop remove lantern";
        QTest::newRow("index") << "shop/index.toml" << "shop publish packages/lantern --shop ../shop";
        QTest::newRow("manifest") << "game/packages/lantern/package.toml"
                                  << "shop publish packages/lantern --shop ../new";
    }

    void theShopRefusesIt()
    {
        QFETCH(QString, file);
        QFETCH(QString, command);
        const Frozen frozen;
        const std::string newer = makeNewer(frozen, file.toStdString());
        const Outcome ran = frozen.run(command.split(' '));
        QVERIFY2(ran.status == 1 && refuses(ran.errors, file.toStdString()), ran.errors.c_str());
        QVERIFY(frozen.read(file.toStdString()) == newer);
    }

    /// These have no number, so what a later Kiln adds to them is a fault with its line.
    void newWordsInLogicAndInputAreRefusedByLine()
    {
        const Frozen frozen;
        const std::string logic = "when  Always() -> EndObject()\nwhenever Always() => EndObject()\n";
        frozen.write("game/later.logic", logic);
        for (const char* command : {"check", "fmt"})
            VERIFY_CONTAINS(frozen.run({command, "later.logic"}).errors, "later.logic:2: ");
        QCOMPARE(frozen.read("game/later.logic"), logic);

        frozen.write("game/later.input", "1 down A\n2 glance 3 4\n");
        const Outcome played = frozen.run({"play", ".", "--headless", "--ticks", "1", "--input", "later.input"});
        QCOMPARE(played.status, 1);
        VERIFY_CONTAINS(played.errors, "later.input:2: ");
    }
};

PROJECT_TEST_MAIN(NewerFormatTest)
#include "NewerFormatTest.moc"
