#include "app/modules/Modules.h"
#include "core/world/WorldSpace.h"
#include "game/draw/Stage.h"
#include "gui/editor/bricks/BrickRig.h"
#include "gui/editor/debug/DebugSession.h"
#include "gui/editor/viewport/Poses.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

using namespace kiln;
using namespace kiln::test;
using State = GameProcess::State;

namespace {

constexpr const char* heroLogic = "property lives = 3\n"
                                  "property armed = false\n"
                                  "when Always() -> Motion(move: [1, 0, 0]), AddObject(prefab: \"pet.prefab\")\n"
                                  "when Delay(ticks: 20) -> EndObject(target: object(\"Coin\"))\n"
                                  "when armed -> Property(name: \"lives\", add: -1)\n";

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BrickRig> m_editor;

    template <class T> T* part(const char* name) const { return m_editor->window.findChild<T*>(name); }
    int tick() const { return m_editor->window.findChild<DebugSession*>()->state()["tick"].toInt(); }
    Object running(const char* name) const { return m_editor->workspace.stage().world().findByName(name); }
    void show(const char* dock) const { part<QDockWidget>(dock)->raise(); }

    std::string linesOf(const char* list) const
    {
        QString text;
        for (int row = 0; row < part<QTreeWidget>(list)->topLevelItemCount(); ++row)
            text += part<QTreeWidget>(list)->topLevelItem(row)->text(1) + '\n';
        return text.toStdString();
    }

    bool lists(const char* list, const char* words) const { return linesOf(list).find(words) != std::string::npos; }

    /// Column 0 is the box for a breakpoint.
    void clickRow(const QString& start, int column) const
    {
        auto* rows = part<QTreeWidget>("debugRows");
        const QTreeWidgetItem* item = rows->findItems(start, Qt::MatchStartsWith, 1).at(0);
        rows->scrollToItem(item);
        click(rows->viewport(), QPoint(column == 0 ? 12 : 120, rows->visualItemRect(item).center().y()));
    }

    bool playAndPause() const
    {
        press(Qt::Key_F5);
        if (!QTest::qWaitFor([this] { return tick() > 30; }, patienceMs) || !showActive(m_editor->window))
            return false;
        const QSignalSpy ticks(&m_editor->play.game(), &GameProcess::ticked);
        press(Qt::Key_F7);
        // The debugger and the stage each follow the game at their own pace.
        const auto isThere = [this, &ticks] {
            const int last = ticks.back().front().toInt();
            return tick() == last && qRound(worldPosition(running("Hero")).x * 60) == last;
        };
        return m_editor->waitFor(State::Paused) && QTest::qWaitFor(isThere, patienceMs);
    }

private slots:
    void initTestCase() { installModules(); }

    void init()
    {
        m_editor = std::make_unique<BrickRig>();
        m_editor->project.write("pet.prefab",
                                "[objects.pet]\nname = \"Pet\"\nMesh.primitive = \"cone\"\nproperties.age = 1\n"
                                "Material.roughness = 0.25\n");
        QVERIFY(m_editor->start(heroLogic));
        QVERIFY2(playAndPause(), m_editor->console().c_str());
    }

    void cleanup() { m_editor.reset(); }

    void theTreeAndTheViewportShowTheRunningWorld()
    {
        const QAbstractItemModel& tree = *m_editor->tree()->model();
        QCOMPARE(tree.rowCount(), 3);
        QVERIFY(tree.index(1, 0).data(Qt::FontRole).value<QFont>().strikeOut() && !running("Coin"));
        QVERIFY(posesOfSelection(m_editor->workspace).find("hero")->valueOf({"Transform", "position"})
                == running("Hero").get({"Transform", "position"}));

        m_editor->clickInTree("Pet");
        QTRY_VERIFY(m_editor->number("properties.age"));
        enter(m_editor->number("properties.age"), "12");
        enter(m_editor->number("Transform.position", 2), "4");
        QTRY_COMPARE(worldPosition(running("Pet")).z, 4.0f);
        QTRY_VERIFY(running("Pet").get(FieldKey::property("age")) == Value(12));

        m_editor->clickInTree("Coin");
        m_editor->trigger("delete");
        QCOMPARE(tree.rowCount(), 2);
        m_editor->workspace.undo();
        QTRY_VERIFY(tree.rowCount() == 3 && running("Coin"));

        m_editor->trigger("stop");
        QVERIFY(m_editor->waitFor(State::Stopped));
        QVERIFY(tree.rowCount() == 2 && !running("Pet") && worldPosition(running("Hero")).x == 0.0f);
        QVERIFY(part<QWidget>("banner")->isHidden() && !m_editor->window.isWindowModified());
    }

    void aSingleChangeIsOfferedWithItsValue()
    {
        m_editor->workspace.apply({}, {SetField{"hero", FieldKey::property("walk_speed"), 2.5}});
        m_editor->trigger("stop");
        QVERIFY(m_editor->waitFor(State::Stopped));
        QCOMPARE(part<QLabel>("changeSummary")->text(), "Hero: Walk Speed = 2.5");
    }

    void anInstanceThatHasEndedKeepsItsPrefabsName()
    {
        m_editor->trigger("stop");
        QVERIFY(m_editor->waitFor(State::Stopped) && showActive(m_editor->window));
        const Record doomed{{FieldKey::bare("prefab"), "pet.prefab"},
                            {ObjectKey::logic, "when Always() -> EndObject()"}};
        QVERIFY(m_editor->workspace.apply({}, {AddObjects{{{"stray", {}, doomed}}, "hero"}}));
        QVERIFY(playAndPause());
        m_editor->workspace.reloadAssets();
        const QModelIndex row = m_editor->tree()->model()->index(0, 0);
        QVERIFY(row.data(Qt::FontRole).value<QFont>().strikeOut());
        QCOMPARE(row.data().toString(), "Pet");
    }

    void theUserPicksWhichChangesToKeep()
    {
        const std::vector<SceneObject> added{{"first", {}, {}}};
        m_editor->workspace.apply({}, {SetField{"hero", FieldKey::property("lives"), 9},
                                       SetField{"hero", FieldKey::property("speed"), 2}, AddObjects{added},
                                       AddObjects{{{"second", {}, {}}}, "first"},
                                       SetField{"coin", FieldKey::property("worth"), 5}, RemoveObject{"coin"}});
        m_editor->trigger("stop");
        QVERIFY(m_editor->waitFor(State::Stopped) && showActive(m_editor->window));
        auto* list = part<QListWidget>("changeList");
        QCOMPARE(list->count(), 5);
        QCOMPARE(list->item(0)->text(), "Hero: Lives = 9");
        for (const int row : {0, 2, 4})
            click(list->viewport(), QPoint(12, list->visualItemRect(list->item(row)).center().y()));
        QCOMPARE(part<QLabel>("changeSummary")->text(), "Hero: Speed; second: added");
        click(part<QPushButton>("keepChanges"));

        QCOMPARE(m_editor->own("hero", FieldKey::property("lives")), "none");
        QCOMPARE(m_editor->own("hero", FieldKey::property("speed")), "2");
        QCOMPARE(m_editor->own("coin", FieldKey::property("worth")), "none");
        QVERIFY(m_editor->workspace.scene().children({}) == (std::vector<ObjectId>{"hero", "coin", "second"}));
    }

    void aNewTextureIsNamedAfterASpawnedObject()
    {
        m_editor->clickInTree("Pet");
        QTRY_VERIFY(m_editor->row("Material.base_color_texture"));
        choose(m_editor->control<QComboBox>("Material.base_color_texture"), "New Canvas");
        VERIFY_CONTAINS(m_editor->project.read("textures/pet.texture"), "canvas");
    }

    void keepingDoesNotUndoWhatWasChangedSince()
    {
        m_editor->workspace.apply(
            {}, {SetField{"hero", FieldKey::property("lives"), 9}, SetField{"hero", FieldKey::property("speed"), 2}});
        m_editor->trigger("stop");
        QVERIFY(m_editor->waitFor(State::Stopped));
        m_editor->workspace.apply({}, {SetField{"hero", FieldKey::property("lives"), 5}});
        m_editor->play.keepChanges();
        QCOMPARE(m_editor->own("hero", FieldKey::property("lives")), "5");
        QCOMPARE(m_editor->own("hero", FieldKey::property("speed")), "2");
    }

    void anotherScenesObjectIsNotTakenForTheOneWithItsId()
    {
        m_editor->project.write("next.scene", "[objects.hero]\nname = \"Twin\"\nproperties.age = 1\n"
                                              "logic = 'property game.score = 3'\n");
        m_editor->workspace.apply(
            {}, {SetField{"hero", FieldKey::bare("logic"), "when Always() -> Scene(change: \"next.scene\")"}});
        m_editor->play.game().setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(running("Twin") && m_editor->number("properties.age"), patienceMs);
        QCOMPARE(m_editor->workspace.spawned().text(), "hero");
        QCOMPARE(m_editor->text->toPlainText(), "property game.score = 3");
        QVERIFY(m_editor->text->isReadOnly());
        enter(m_editor->number("properties.age"), "7");
        QTRY_VERIFY(running("Twin").get(FieldKey::property("age")) == Value(7));
        QCOMPARE(m_editor->own("hero", FieldKey::property("age")), "none");

        show("debugger");
        m_editor->workspace.select({});
        QTRY_VERIFY(m_editor->number("properties.score"));
        enter(m_editor->number("properties.score"), "8");
        QTRY_VERIFY(lists("debugRows", "score = 8"));
    }

    void whyNotThenABreakpointThenWhy()
    {
        show("debugger");
        QTRY_VERIFY(lists("timeline", "EndObject"));
        clickRow("→ Property", 1);
        QTRY_VERIFY2(lists("answers", "armed is false"), linesOf("answers").c_str());

        clickRow("lives", 0);
        m_editor->workspace.apply({}, {SetField{"hero", FieldKey::property("armed"), true}});
        const int before = tick();
        m_editor->play.game().setPaused(false);
        QTRY_VERIFY2(lists("answers", "lives became 2") && lists("answers", "armed became true"),
                     linesOf("answers").c_str());
        QCOMPARE(m_editor->play.game().state(), State::Paused);
        QCOMPARE(tick(), before + 1);
    }

    void rewindingBringsBackWhatHadEnded()
    {
        show("debugger");
        auto* slider = part<QSlider>("rewind");
        QTRY_COMPARE(slider->value(), tick());
        slider->setValue(10);
        QTRY_VERIFY_WITH_TIMEOUT(running("Coin") && tick() == 10, patienceMs);
        QTRY_COMPARE(qRound(worldPosition(running("Hero")).x * 60), 10);
        QTRY_VERIFY(slider->maximum() > 30 && !lists("timeline", "EndObject"));
        m_editor->play.game().setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(!running("Coin"), patienceMs);
    }

    void cardsLightUpAndTheirEditsReachTheGame()
    {
        QTRY_VERIFY(m_editor->node("Motion").lit);
        QVERIFY(!m_editor->node("Property").lit);
        click(&m_editor->canvas, m_editor->header("Property"));
        QTRY_VERIFY2(lists("cardAnswers", "armed is false"), linesOf("cardAnswers").c_str());

        m_editor->panel.showSideTab(m_editor->text);
        click(m_editor->text->viewport());
        press(Qt::Key_End, Qt::ControlModifier);
        type("when lives > 0 -> Property(name: \"lives\", set: 40)");
        m_editor->play.game().setPaused(false);
        QTRY_VERIFY2(running("Hero").get(FieldKey::property("lives")) == Value(40), m_editor->logic().c_str());
        QVERIFY2(m_editor->console().find("main.scene:1") == std::string::npos, m_editor->console().c_str());
    }

    void aRowOfTheProfilerLeadsToItsBrick()
    {
        show("profiler");
        m_editor->workspace.select({});
        m_editor->play.game().setPaused(false);
        auto* table = part<QTreeWidget>("profile");
        const auto rowsOf = [table](const char* name) { return table->findItems(name, Qt::MatchStartsWith); };
        QTRY_VERIFY_WITH_TIMEOUT(!rowsOf("Motion").empty() && !rowsOf("Tick").empty(), patienceMs);
        part<QComboBox>("profileGroup")->setCurrentText("GPU");
        QTRY_VERIFY_WITH_TIMEOUT(table->topLevelItemCount() > 0, patienceMs);
        part<QComboBox>("profileGroup")->setCurrentText("Bricks");
        emit table->itemActivated(rowsOf("Motion").at(0), 0);
        QVERIFY(m_editor->canvas.board().selection.contains(m_editor->card("Motion")));
    }
};

EDITOR_TEST_MAIN(DebuggerTest)
#include "DebuggerTest.moc"
