#include "core/components/Light.h"
#include "core/components/Mesh.h"
#include "support/Play.h"
#include "support/SceneText.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const Play::Files house{
    {"lock.prefab",
     objectText("lock", "properties.code = 1")
         + objectText("pin", "parent = \"lock\"\nTransform.position = [0, 0, 1]\nproperties.worn = false")},
    {"door.prefab",
     objectText("door", "Mesh.primitive = \"plane\"\nproperties.open = false\nproperties.width = 1",
                R"(when open -> Property(name: "turned", set: true, target: object("handle")))")
         + objectText("handle", "parent = \"door\"\nTransform.position = [1, 0, 0]\nproperties.turned = false")
         + objectText("latch", "parent = \"handle\"\nprefab = \"lock.prefab\"\nproperties.code = 2")},
};

const std::string twoDoors =
    objectText("a", "prefab = \"door.prefab\"\nTransform.position = [10, 0, 0]")
    + objectText("b", "prefab = \"door.prefab\"\nproperties.open = true\nMesh.primitive = \"cube\"")
    + objectText("pin2", "parent = \"b\"\noverrides = \"latch/pin\"\nproperties.worn = true")
    + objectText("tag", "parent = \"pin2\"");

/// Every object with its place in the tree and all its values.
std::string dump(World& world)
{
    StringList lines;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        const Object object = world.at(slot);
        StringList values;
        const Record record = object.snapshot();
        for (const Record::Entry& entry : record.entries())
            values.push_back(concat(entry.key.text(), '=', entry.value.toml()));
        std::ranges::sort(values);
        lines.push_back(
            concat(object.id(), " in ", object.parent() ? object.parent().id() : "", ' ', join(values, " ")));
    }
    return join(lines, "\n");
}

int countNamed(Play& play, std::string_view name)
{
    int count = 0;
    World& world = play.game().world();
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
        count += world.at(slot).name() == name ? 1 : 0;
    return count;
}

} // namespace

class PrefabTest : public QObject {
    Q_OBJECT

private slots:
    void nestedInstancesInheritAndOverride()
    {
        Play play(twoDoors, house);
        QCOMPARE(play.reports(), "");
        QCOMPARE(play.game().world().size(), 9U);
        QVERIFY(near(play.position("a/latch/pin"), {11, 0, 1}));
        QCOMPARE(play.property("a/latch", "code"), "2");
        QCOMPARE(play.property("a/latch/pin", "worn"), "false");
        QCOMPARE(play.property("pin2", "worn"), "true");
        QVERIFY(play.object("pin2").parent() == play.object("b/latch"));
        QVERIFY(near(play.position("tag"), {1, 0, 1}));
        QCOMPARE(play.object("a").read<Mesh>().primitive, Primitive::Plane);
        QCOMPARE(play.object("b").read<Mesh>().primitive, Primitive::Cube);
    }

    void aNameMeansTheObjectInTheSameInstance()
    {
        Play play(twoDoors, house);
        play.run(2);
        QCOMPARE(play.property("a/handle", "turned"), "false");
        QCOMPARE(play.property("b/handle", "turned"), "true");
    }

    void anOverrideAtItsDefaultIsSaved()
    {
        const std::string text = canonicalText(
            sceneFrom(objectText("a", "prefab = \"door.prefab\"\nMesh.visible = true")
                      + objectText("h", "parent = \"a\"\noverrides = \"handle\"\nTransform.position = [0, 0, 0]")));
        VERIFY_CONTAINS(text, "Mesh.visible = true");
        VERIFY_CONTAINS(text, "overrides = \"handle\"\nTransform.position = [0, 0, 0]");
    }

    void editsAndTheirUndoLeaveWhatAFreshStartWould()
    {
        Play play(twoDoors, house);
        Document document(play.game().document().files(), play.game().document().scene());
        Stage stage(document, play.game().stage().assets(), play.diagnostics);
        const FieldKey overrides = FieldKey::bare("overrides");
        const Edits edits{
            SetField{"b", FieldKey::property("open"), std::nullopt},
            SetField{"b", {"Mesh", "primitive"}, std::nullopt},
            SetField{"pin2", {"Light", "range"}, 3.0},
            AddObjects{{{"h", "a", {{overrides, "handle"}, {FieldKey::property("turned"), true}}}}},
            SetField{"h", overrides, "latch"},
            MoveObject{"pin2", "a", {}},
            RemoveObject{"h"},
            SetField{"a", FieldKey::bare("prefab"), "lock.prefab"},
            SetField{"pin2", overrides, "pin"},
            MoveObject{"pin2", {}, {}},
            RemoveObject{"b"},
        };
        const auto matchesFresh = [&] {
            Stage fresh(document, stage.assets(), play.diagnostics);
            QCOMPARE(dump(stage.world()), dump(fresh.world()));
        };
        Edits undo;
        for (const Edit& edit : edits) {
            const Result<Edit> inverse = document.apply(edit);
            VERIFY_OK(inverse);
            undo.insert(undo.begin(), *inverse);
            matchesFresh();
        }
        for (const Edit& edit : undo) {
            VERIFY_OK(document.apply(edit));
            matchesFresh();
        }
    }

    void instancesFollowTheirFile()
    {
        Play play(twoDoors, house);
        play.folder.write("lock.prefab",
                          objectText("lock", "Light.range = 7") + objectText("pin", "parent = \"lock\""));
        play.game().stage().reloadChanged();
        QCOMPARE(play.object("a/latch").read<Light>().range, 7.0f);
        QCOMPARE(play.property("pin2", "worn"), "true");
    }

    void faultsNameTheirLine_data()
    {
        QTest::addColumn<QString>("prefab");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const std::string& prefab, const std::string& more,
                            const char* expected) {
            QTest::newRow(name) << QString::fromStdString(prefab) << QString::fromStdString(more) << expected;
        };
        const std::string good = objectText("root", "") + objectText("wheel", "parent = \"root\"");
        row("missing", good, objectText("b", "prefab = \"gone.prefab\""),
            "main.scene:6: cannot load the prefab gone.prefab");
        row("a scene", good, objectText("b", "prefab = \"main.scene\""),
            "main.scene:6: cannot load the prefab main.scene: its name must end");
        row("empty", "format = 1", "", "main.scene:3: cannot load the prefab x.prefab: it has no object");
        row("two roots", objectText("r", "") + objectText("s", ""), "", "x.prefab:3: a prefab has one root");
        row("cycle", objectText("r", "") + objectText("s", "parent = \"r\"\nprefab = \"x.prefab\""), "",
            "x.prefab:6: cannot load the prefab x.prefab: it holds itself: x.prefab -> x.prefab");
        row("logic", objectText("r", "", "when Alway() -> EndObject()"), "", "x.prefab:4: ");
        row("lost override", good, objectText("o", "parent = \"a\"\noverrides = \"weel\""),
            "main.scene:7: warning: this override is kept but has no effect: the prefab has no part with the id "
            "'weel'; did you mean 'wheel'?");
        row("added", good, objectText("o", "", R"(when Always() -> AddObject(prefab: "y.prefab"))"),
            "main.scene:7: AddObject of 'o': y.prefab");
    }

    void faultsNameTheirLine()
    {
        QFETCH(QString, prefab);
        QFETCH(QString, more);
        QFETCH(QString, expected);
        Play play(objectText("a", "prefab = \"x.prefab\"") + more.toStdString(), {{"x.prefab", prefab.toStdString()}});
        play.run(2);
        VERIFY_CONTAINS(play.reports(), expected.toStdString());
        QCOMPARE(play.diagnostics.all().size(), 1U);
    }

    void aCopyComesAtItsAdderAndEndsWithItsLife()
    {
        Play play(
            objectText("gun",
                       "Transform.position = [1, 2, 3]\nTransform.rotation = [0, 0, 90]\nTransform.scale = [2, 2, 2]",
                       R"(when Always() -> AddObject(prefab: "shot.prefab", life: 0.2, offset: [0, 1, 0]))"),
            {{"shot.prefab", objectText("shot", "Transform.position = [9, 9, 9]",
                                        "property n = 0\nwhen Always(pulse: true) -> Property(name: \"n\", add: 1)")
                                 + objectText("tip", "parent = \"shot\"\nTransform.position = [0, 1, 0]")}});
        play.run(1);
        const Object shot = play.game().world().findByName("shot");
        QVERIFY(shot && !shot.parent());
        QCOMPARE(play.property(shot.id(), "n"), "0");
        QVERIFY(near(worldPosition(shot), {0, 2, 3}));
        QVERIFY(near(worldPosition(play.game().world().findByName("tip")), {-2, 2, 3}));
        play.run(11);
        QCOMPARE(play.property(shot.id(), "n"), "11");
        play.run(1);
        QCOMPARE(play.game().world().size(), 1U);
        QCOMPARE(play.reports(), "");
    }

    void logicMayNameWhatOnlyAPrefabHas()
    {
        Play play(objectText("den", "",
                             R"(when Delay(ticks: 2) -> AddObject(prefab: "rat.prefab"), AddObject(prefab: "rat.prefab")
when Delay(ticks: 5) -> EndObject(target: all("vermin")))"),
                  {{"rat.prefab", objectText("rat", "tags = [\"vermin\"]",
                                             R"(when Lifecycle(on: "destroyed") -> AddObject(prefab: "tail.prefab"))")},
                   {"tail.prefab", objectText("tail", "")}});
        play.run(4);
        QCOMPARE(countNamed(play, "rat"), 2);
        play.run(2);
        QCOMPARE(countNamed(play, "rat"), 0);
        QCOMPARE(countNamed(play, "tail"), 2);
        QCOMPARE(play.reports(), "");
    }
};

QTEST_GUILESS_MAIN(PrefabTest)
#include "PrefabTest.moc"
