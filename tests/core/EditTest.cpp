#include "core/base/Text.h"
#include "core/components/Light.h"
#include "core/components/Transform.h"
#include "core/formats/InlineCodec.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/SceneInstance.h"
#include "support/Check.h"
#include "support/Scenes.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

const FieldKey position{"Transform", "position"};

constexpr const char* startText = R"(format = 1

# An arm.
[objects.arm]
name = "Arm"
Transform.position = [1, 0, 0] # out
Transform.rotation = [0, 0, 90]
Transform.scale = [2, 2, 2]

[objects.hand]
name = "Hand"
parent = "arm"
Transform.position = [2, 0, 0]

[objects.lamp]
name = "Lamp"
Transform.scale = [1, -1, 1]
Light.range = 3
)";

struct Fixture : Document::Observer {
    Fixture() { document.addObserver(*this); }
    void afterEdit(const Edit& edit) override { instance.follow(scene, edit); }
    std::string text() const { return canonicalText(scene); }

    Document document{ProjectFiles("."), sceneFrom(startText)};
    const Scene& scene = document.scene();
    History history{document};
    SceneInstance instance{scene};
    World& world = instance.world();
};

/// Everything in a world, in a form that does not depend on slots or on the order of properties.
std::string describe(World& world)
{
    std::string text;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot)) {
        const Object object = world.at(slot);
        text += object.id().text() + " in " + (object.parent() ? object.parent().id().text() : "")
                + encode(object.snapshot());
    }
    return text;
}

Edits randomEdits(const Scene& scene, std::mt19937& random)
{
    std::vector<ObjectId> ids = scene.subtree({});
    ids.emplace_back();
    const auto any = [&] { return ids[random() % ids.size()]; };
    const std::vector<ObjectId> some{any(), any()};
    const int number = static_cast<int>(random() % 5);
    switch (random() % 10) {
    case 0: return {newObject(scene, "New", {{{"Mesh", "visible"}, false}}, any())};
    case 1: return scene.size() < 30 ? duplicateObjects(scene, some) : removeObjects(scene, some);
    case 2: return scene.size() > 6 ? removeObjects(scene, some) : Edits();
    case 3: return reparentObjects(scene, some, any());
    case 4: return {MoveObject{any(), {}, any()}};
    case 5: return {SetField{any(), position, glm::vec3(number)}, SetField{any(), {"Light", "range"}, number - 1}};
    case 6: return {SetField{any(), {"Light", "range"}, {}}, SetField{any(), position, {}}};
    case 7: return {addComponent(any(), "Light"), SetField{any(), {"Material", "metallic"}, 0}};
    case 8: return removeComponent(scene, any(), number < 3 ? "Light" : "Material");
    default:
        return {SetField{any(), FieldKey::property("n"), number > 0 ? std::optional<Value>(number) : std::nullopt}};
    }
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsUndoToTheSameBytesAndTheWorldFollows()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Fixture f;
            std::mt19937 random(seed);
            for (int step = 0; step < 60; ++step) {
                if (step % 10 == 0)
                    f.history.beginGesture();
                if (step % 10 == 4)
                    f.history.endGesture();
                const std::string before = f.text();
                if (!f.history.apply("Edit", randomEdits(f.scene, random)))
                    QCOMPARE(f.text(), before);
            }
            const std::string after = f.text();
            QVERIFY(after != startText);
            QCOMPARE(canonicalText(sceneFrom(after)), after);
            QCOMPARE(describe(f.world), describe(SceneInstance(f.scene).world()));

            while (f.history.canUndo())
                f.history.undo();
            QCOMPARE(f.text(), startText);
            QVERIFY(f.history.isSaved());
            QCOMPARE(describe(f.world), describe(SceneInstance(f.scene).world()));
            while (f.history.canRedo())
                f.history.redo();
            QCOMPARE(f.text(), after);
        }
    }

    void aDragIsOneStepAndCanBeCancelled()
    {
        Fixture f;
        const auto drag = [&f] {
            f.history.beginGesture();
            for (int x = 0; x < 5; ++x)
                VERIFY_OK(f.history.apply("Move", {SetField{"arm", position, glm::vec3(x)}}));
        };
        drag();
        f.history.cancelGesture();
        QCOMPARE(f.text(), startText);
        QVERIFY(!f.history.canUndo());

        drag();
        f.history.endGesture();
        QCOMPARE(f.history.undoLabel(), "Move");
        QVERIFY(!f.history.isSaved());
        f.history.undo();
        QCOMPARE(f.text(), startText);
        QVERIFY(!f.history.canUndo());
    }

    void anEditThatChangesNothingIsNoStep()
    {
        Fixture f;
        VERIFY_OK(f.history.apply("Same", {SetField{"lamp", {"Light", "range"}, 3}, MoveObject{"lamp", {}, {}}}));
        QVERIFY(!f.history.canUndo());
    }

    void refusedEditsSayWhy()
    {
        Fixture f;
        QCOMPARE(f.document.apply(MoveObject{"arm", "hand", {}}).error().text(),
                 "main.scene:4: 'Arm' cannot go inside itself: that is a parent cycle");
        QCOMPARE(f.document.apply(SetField{"lamp", {"Light", "range"}, "far"}).error().text(),
                 "main.scene:18: Light.range needs a number, not 'far'");
        QVERIFY(!f.document.apply(AddObjects{{{"new"}, {"arm", "new"}}}));
        QCOMPARE(f.text(), startText);
    }

    void reparentingKeepsThePlaceInTheWorld()
    {
        Fixture f;
        VERIFY_OK(f.history.apply("Out", reparentObjects(f.scene, std::vector<ObjectId>{"hand"}, {}, "arm")));
        VERIFY_CONTAINS(f.text(), "name = \"Hand\"\nTransform.position = [1, 4, 0]\nTransform.rotation = [0, 0, 90]\n"
                                  "Transform.scale = [2, 2, 2]\n\n# An arm.");
        VERIFY_OK(f.history.apply("In", reparentObjects(f.scene, std::vector<ObjectId>{"lamp"}, "arm")));
        VERIFY_CONTAINS(f.text(), "Transform.rotation = [0, 0, -90]\nTransform.scale = [0.5, -0.5, 0.5]");
        QVERIFY(near(f.world.worldMatrix(f.world.find("lamp").slot())[3], {0, 0, 0}));
    }

    void duplicatesGetNewIdsAndNames()
    {
        Fixture f;
        VERIFY_OK(f.history.apply("Copy", duplicateObjects(f.scene, std::vector<ObjectId>{"hand", "arm"})));
        QCOMPARE(f.scene.size(), 5U);
        const SceneObject& copy = *f.scene.find(f.scene.nextSibling("arm"));
        QCOMPARE(copy.label(), "Arm 2");
        QCOMPARE(copy.id.text().size(), 16U);
        QCOMPARE(f.scene.find(f.scene.children(copy.id).front())->label(), "Hand");
        QCOMPARE(uniqueName(f.scene, "Arm 2"), "Arm 3");
    }

    void aHandleKnowsThatItsObjectIsGone()
    {
        Fixture f;
        const Object hand = f.world.find("hand");
        f.world.destroyLater(hand.parent());
        f.world.destroyLater(hand);
        QVERIFY(hand);
        f.world.destroyDoomed();
        const Object heir = f.world.create("heir");
        QCOMPARE(heir.slot(), hand.slot());
        QVERIFY(!hand);
        QVERIFY(heir.read<Transform>() == Transform());
        QCOMPARE(f.world.size(), 2U);
    }

    void comesBeforeAgreesWithAWalkOfTheTree()
    {
        std::mt19937 random(3);
        World world;
        for (Slot count = 0; count < 60; ++count)
            world.create(Name(concat('o', count)), world.at(random() % (2 * count + 1)));
        std::vector<Slot> order;
        for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
            order.push_back(slot);
        for (std::size_t a = 0; a < order.size(); ++a) {
            for (std::size_t b = 0; b < order.size(); ++b)
                QCOMPARE(world.comesBefore(order[a], order[b]), a < b);
        }
    }

    void arrangingAColumnChangesNoValue()
    {
        Column<int> column;
        for (const Slot slot : {0, 1, 2, 4, 5})
            column.ensure(slot) = static_cast<int>(10 * slot);
        ChangeSet::Reader reader;
        QVERIFY(column.changes().any(reader));

        column.arrange(std::vector<Slot>{5, 3, 1, 5, 9, 2});
        QVERIFY(std::ranges::equal(column.owners().first(3), std::vector<Slot>{5, 1, 2}));
        for (const Slot slot : {0, 1, 2, 4, 5})
            QCOMPARE(column.read(slot), static_cast<int>(10 * slot));
        QVERIFY(!column.changes().any(reader));

        Column<int>::Sweep sweep(column);
        for (const Slot slot : {5, 1, 2, 3, 4, 4, 99, 0, 5})
            QCOMPARE(sweep.moveTo(slot), column.find(slot));
        QVERIFY(!column.changes().any(reader));
        sweep.write() = 7;
        QCOMPARE(column.read(5), 7);
        QVERIFY(column.changes().any(reader));
    }

    void onlyWritesAreMarked()
    {
        Fixture f;
        ChangeSet::Reader reader;
        const ChangeSet& changes = f.world.column<Light>().changes();
        QVERIFY(changes.any(reader));
        QCOMPARE(f.world.find("lamp").read<Light>().range, 3.0f);
        QVERIFY(!changes.any(reader));
        f.world.find("lamp").set({"Light", "range"}, 4.0);
        QVERIFY(changes.any(reader));
    }

    void eulerAnglesTurnAboutXThenYThenZ()
    {
        Transform transform;
        transform.setEuler({90, 0, 90});
        QVERIFY(near(transform.rotation * glm::vec3(0, 0, -1), {-1, 0, 0}));
        for (const glm::vec3 angles : {glm::vec3(65, 0, 0), glm::vec3(10, -20.5, 170), glm::vec3(30, 90, 0)}) {
            transform.setEuler(angles);
            QVERIFY(near(transform.euler(), angles, 2e-4f));
        }
    }

    void everyFieldIsDocumentedAndAcceptsItsDefault()
    {
        for (const ComponentType& component : ComponentRegistry::instance().all()) {
            QVERIFY(!component.type->doc.empty());
            for (const FieldInfo& field : component.type->fields) {
                QVERIFY2(!field.doc.empty(), field.name.text().c_str());
                VERIFY_OK(field.coerce(field.defaultValue));
                QVERIFY(*field.coerce(field.defaultValue) == field.defaultValue);
            }
        }
    }
};

QTEST_APPLESS_MAIN(EditTest)
#include "EditTest.moc"
