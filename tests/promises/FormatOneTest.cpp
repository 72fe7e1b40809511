#include "core/formats/PlayerSettings.h"
#include "core/formats/SceneFile.h"
#include "core/formats/TerrainFile.h"
#include "core/light/BakedLight.h"
#include "core/scene/Document.h"
#include "core/scene/Journal.h"
#include "game/draw/Stage.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/project/Gestures.h"
#include "promises/Frozen.h"
#include "support/Check.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

#define VERIFY_QUIET(outcome)                                                                                          \
    do {                                                                                                               \
        const Outcome& ran = (outcome);                                                                                \
        QCOMPARE(ran.errors, "");                                                                                      \
        QCOMPARE(ran.status, 0);                                                                                       \
    } while (false)

namespace {

/// By path, as sha256sum gives them.
QMap<QString, QByteArray> checksumsOf(const fs::path& folder)
{
    QMap<QString, QByteArray> sums;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            sums[toQt(entry.path().lexically_relative(folder))] =
                QCryptographicHash::hash(QByteArray::fromStdString(*readBytes(entry)), QCryptographicHash::Sha256)
                    .toHex();
        }
    }
    return sums;
}

/// The keys whose values Kiln kept without understanding them.
std::string rawKeysOf(const Scene& scene)
{
    std::string keys;
    for (const ObjectId id : scene.subtree({})) {
        for (const Record::Entry& entry : scene.find(id)->record.entries())
            keys += entry.value.type() == Value::Type::Raw ? entry.key.text() + ' ' : "";
    }
    return keys;
}

QMap<QString, QJsonObject> objectsOf(const std::string& state)
{
    QMap<QString, QJsonObject> objects;
    for (const QJsonValue each : QJsonDocument::fromJson(state.c_str())["objects"].toArray())
        objects[each["id"].toString()] = each.toObject();
    return objects;
}

/// Places may differ by a centimetre, as physics does between builds.
void compareStates(const std::string& state, const std::string& recorded)
{
    const QMap<QString, QJsonObject> objects = objectsOf(state);
    const QMap<QString, QJsonObject> wanted = objectsOf(recorded);
    QVERIFY(wanted.size() > 20);
    QCOMPARE(objects.keys(), wanted.keys());
    for (const QString& id : wanted.keys()) {
        const QJsonObject object = objects[id];
        const QJsonObject old = wanted[id];
        const QByteArray shown = QJsonDocument(object).toJson(QJsonDocument::Compact);
        for (const char* key : {"name", "parent", "properties"})
            QVERIFY2(object[key] == old[key], shown);
        for (int axis = 0; axis < 3; ++axis)
            QVERIFY2(std::abs(object["position"][axis].toDouble() - old["position"][axis].toDouble()) < 0.01, shown);
    }
}

} // namespace

/// The files of format-1/ stand for those that users have. When a test fails, mend Kiln and never them.
class FormatOneTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyHasChangedTheFiles()
    {
        const QMap<QString, QByteArray> sums = checksumsOf(Frozen::original());
        const QByteArrayList lines =
            QByteArray::fromStdString(*readBytes(Frozen::original().concat(".sha256"))).trimmed().split('\n');
        for (const QByteArray& line : lines)
            QVERIFY2(sums[line.mid(66)] == line.left(64), line.mid(66));
        QCOMPARE(sums.size(), lines.size());
    }

    void theProjectHasNoFaultAndFormattingDropsNothing()
    {
        const Frozen frozen;
        const QMap<QString, QByteArray> before = checksumsOf(frozen.path());
        VERIFY_QUIET(frozen.run({"check", "."}));
        VERIFY_QUIET(frozen.run({"fmt", "."}));
        VERIFY_QUIET(frozen.run({"fmt", "../every-field.scene"}));
        const QMap<QString, QByteArray> after = checksumsOf(frozen.path());
        for (const QString& path : before.keys())
            QVERIFY2(after[path] == before[path], qPrintable(path));
    }

    void everyValueOfTheScenesIsUnderstood()
    {
        const Frozen frozen;
        for (const char* path : {"every-field.scene", "game/main.scene", "game/room.scene", "game/prefabs/coin.prefab",
                                 "game/prefabs/big-coin.prefab"}) {
            Diagnostics diagnostics;
            const Result<Scene> scene = parseScene(frozen.read(path), path, diagnostics);
            VERIFY_OK(scene);
            QCOMPARE(reported(diagnostics) + rawKeysOf(*scene), "");
        }
    }

    void theEditorOpensItWhole()
    {
        const Frozen frozen;
        EditorDriver editor;
        QVERIFY(editor.window.files().open(frozen.path() / "game") && editor.waitUntilLoaded());
        QCOMPARE(editor.console(), "");
        QCOMPARE(editor.own("hero", FieldKey::property("title")), "\"Héros \\\"木\\\"\""s);
        QCOMPARE(editor.own("hero", FieldKey::property("speed")), "0.57"s);
        World& world = editor.workspace.stage().world();
        QCOMPARE(world.find("red-shine").get({"Light", "color"})->toml(), "[1, 0, 0]"s);
        QVERIFY(world.find("red-shine").get({"Light", "range"})->number() == 2.0);
        const Result<SettingsFile> gold = editor.workspace.document().material("materials/gold.material");
        QVERIFY(gold && gold->record.find(FieldKey::bare("roughness"))->number() == 0.25);
        QVERIFY(editor.workspace.document().unsavedFiles().empty());
    }

    void theRecordingPlaysToItsStateAndIsDrawn()
    {
        const Frozen frozen;
        const Outcome played = frozen.run({"play", ".", "--headless", "--seed", "1", "--ticks", "120", "--input",
                                           "play.input", "--state", "-", "--screenshot", "shot.png"});
        VERIFY_QUIET(played);
        compareStates(played.output, frozen.read("state.json"));
    }

    void theSavedGameGoesOn()
    {
        const Frozen frozen;
        frozen.write(Frozen::playerFolder + "slot.save"s, frozen.read("player/slot.save"));
        frozen.write("load.input", "1 down F9\n2 up F9\n");
        const Outcome played =
            frozen.run({"play", ".", "--headless", "--ticks", "21", "--input", "../load.input", "--state", "-"});
        VERIFY_QUIET(played);
        compareStates(played.output, frozen.read("player/loaded.json"));
    }

    void theTerrainAndTheLightmapKeepTheirValues()
    {
        const Frozen frozen;
        Diagnostics diagnostics;
        const Result<Heightmap> map = parseTerrain(frozen.read("game/mound.terrain"), "mound.terrain", diagnostics);
        QVERIFY(map && map->height({2, 2}) == 2.25f && map->shares[1].at(map->indexOf({2, 2})) == 1.0f);

        const Result<BakedLight> light = BakedLight::fromBytes(frozen.read("game/room.lightmap"));
        QVERIFY(light && light->size == glm::ivec2(7) && light->places.at(0).object == "floor");
        VERIFY_QUIET(frozen.run({"render", "room.scene", "-o", "room.png", "--size", "32x32"}));
        const QImage room(toQt(frozen.path() / "game/room.png"));
        QVERIFY2(qGray(room.pixel(16, 16)) > 150, qPrintable(room.pixelColor(16, 16).name()));
    }

    void thePlayersSettingsAreRead()
    {
        const std::string text = Frozen().read("player/settings.toml");
        Diagnostics diagnostics;
        const PlayerSettings settings = PlayerSettings::parse(text, "settings.toml", diagnostics);
        QCOMPARE(reported(diagnostics), "");
        QVERIFY(settings.fullscreen == false && settings.language == "de" && settings.volumes.at("music") == 0.5f);
        QVERIFY(namesOf(settings.bindings.at("ring")) == StringList({"T", "PadX"}));
        QVERIFY(settings.values.at("nickname") == Value("Zoë"));
    }

    void theJournalGivesWhatItsEditorWentOnToSave()
    {
        const Frozen frozen;
        const Result<Journal::Content> journal = Journal::read(frozen.path() / "editor/edits.journal");
        QVERIFY(journal && journal->isUnsaved);
        QCOMPARE(journal->savedText, frozen.read("game/main.scene"));
        Diagnostics diagnostics;
        Result<Document> document = Document::open(ProjectFiles(frozen.path() / "game"), journal->scene, diagnostics);
        for (const Edit& edit : journal->edits)
            VERIFY_OK(document->apply(edit));
        QCOMPARE(canonicalText(document->scene()),
                 canonicalText(*parseScene(frozen.read("editor/saved.scene"), "saved.scene", diagnostics)));
        QVERIFY(document->material("materials/stripes.material")->record.find(FieldKey::bare("roughness")));
        QCOMPARE(reported(diagnostics), "");
    }

    void theNotesOfAMergeKeepBothSides()
    {
        const Frozen frozen;
        const Outcome checked = frozen.run({"check", "../merge"});
        for (const char* conflict :
             {"Light: mine is removed; theirs is {range = 5.0}", "position: mine is [1, 0, 0]; theirs is [2, 0, 0]",
              "parent: mine is under chest; theirs is under floor", "door: mine is deleted; theirs is kept",
              "theirs is when Keyboard(key: \"F\") -> EndObject()"})
            VERIFY_CONTAINS(checked.errors, conflict);
    }

    void theLockIsRestoredFromTheShopAndTheManifestIsPublished()
    {
        const Frozen frozen;
        VERIFY_CONTAINS(frozen.run({"shop", "search", "lantern"}).output, "A lamp to carry.");
        fs::rename(frozen.path() / "game/packages", frozen.path() / "packages");
        VERIFY_QUIET(frozen.run({"shop", "install"}));
        QCOMPARE(checksumsOf(frozen.path() / "game/packages"), checksumsOf(frozen.path() / "packages"));
        VERIFY_QUIET(frozen.run({"shop", "publish", "../packages/lantern", "--shop", "../other"}));
        VERIFY_CONTAINS(frozen.read("other/index.toml"), "1.2.0");
    }
};

PROJECT_TEST_MAIN(FormatOneTest)
#include "FormatOneTest.moc"
