#include "core/formats/SceneFile.h"
#include "core/scene/Document.h"
#include "gui/editor/bricks/BrickRig.h"
#include "gui/editor/bricks/cards/BrickChoices.h"
#include "gui/editor/bricks/cards/EverydayWords.h"
#include "gui/editor/viewport/Viewport.h"
#include "support/Play.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTreeView>

using namespace kiln;
using namespace kiln::test;

namespace {

const std::string twoRules = "property n = 0\nwhen Always() -> Wake(), Sleep()\nwhen Delay(ticks: n) -> EndObject()\n";

} // namespace

class BrickEditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installModules(); }

    void aGameIsBuiltWithCardsAloneAndPlays()
    {
        BrickRig rig;
        QVERIFY(rig.start());
        rig.add("Whole Number");
        rig.answer("score");
        rig.add("Keyboard");
        QCOMPARE(rig.node("Keyboard").fault, "this sensor is wired to nothing");
        rig.pick("Keyboard", "key", "W");
        rig.addByWire(rig.output("Keyboard"), "Motion");
        rig.hands.typeInto(rig.field("Motion", "move", 1), "4");
        rig.add("Message");
        rig.pick("Message", "subject", "coin");
        rig.addByWire(rig.output("Message"), "Property");
        rig.pick("Property", "name", "sco");
        rig.pick("Property", "+more", "add");
        rig.answer("5 * 2");
        QCOMPARE(rig.logic(), "property score = 0\nwhen Keyboard(key: \"W\") -> Motion(move: [0, 4, 0])\n"
                              "when Message(subject: \"coin\") -> Property(name: \"score\", add: 5 * 2)\n");

        rig.clickInTree("Coin");
        rig.add("EndObject");
        rig.add("Collision");
        rig.pick("Collision", "with", "pla");
        rig.hands.drag(rig.output("Collision"), rig.input("EndObject"));
        rig.addByWire(rig.output("Rule"), "Message");
        rig.pick("Message", "subject", "co");
        QCOMPARE(rig.logic("coin"), "when Collision(with: \"player\") -> EndObject(), Message(subject: \"coin\")\n");
        QVERIFY(rig.panel.document().mistakes().empty());

        VERIFY_OK(rig.workspace.save());
        Play play(*rig.workspace.document().files().readText("main.scene"));
        play.run(10);
        QCOMPARE(play.property("hero", "score"), "0");
        play.game().post(KeyEvent{*parseKey("W"), true});
        play.run(60);
        QCOMPARE(play.reports(), "");
        QCOMPARE(play.property("hero", "score"), "10");
        QVERIFY(!play.object("coin"));
    }

    void everydayWordsAreOfBricksThatExist()
    {
        for (const EverydayWords& each : EverydayWords::all()) {
            const QString words = QString::fromStdString(std::string(each.words));
            QVERIFY2(std::ranges::count(choicesOf(static_cast<logic::PieceKind>(each.kind)), words,
                                        &CanvasChoice::otherWords)
                         == 1,
                     std::string(each.brick).c_str());
        }
    }

    void theAddListKnowsEverydayWordsAndShowsWholeDescriptions()
    {
        QWidget parent;
        std::vector<CanvasChoice> choices = choicesOf(logic::PieceKind::Sensor);
        std::ranges::copy(choicesOf(logic::PieceKind::Actuator), std::back_inserter(choices));
        auto* list = new AddList(choices, &parent);
        list->popUpAt({});
        const auto first = [list](const QString& search) {
            list->findChild<QLineEdit*>()->setText(search);
            return CanvasHands::offered().value(0);
        };
        QCOMPARE(first("click"), "Mouse");
        QCOMPARE(first("Spawn"), "AddObject");
        QCOMPARE(first("destroy object"), "EndObject");
        QCOMPARE(first("wait"), "Delay");
        QCOMPARE(first("rotate"), "Motion");
        QCOMPARE(first("hover"), "Hover"); // A name comes before another brick's word.

        const auto* shown = list->findChild<QLabel*>();
        for (const CanvasChoice& choice : choices) {
            const QRect room(0, 0, shown->contentsRect().width(), 0);
            QVERIFY2(shown->fontMetrics().boundingRect(room, Qt::TextWordWrap, choice.description).height()
                         <= shown->height(),
                     qPrintable(choice.title));
        }
    }

    void textAndCardsFollowEachOtherAndShareUndo()
    {
        BrickRig rig;
        QVERIFY(rig.start());
        click(rig.text->viewport());
        type("when Delay(ticks: 3) -> Wake()");
        QCOMPARE(rig.canvas.board().cards().size(), 3U);
        rig.hands.typeInto(rig.field("Delay", "ticks"), "7");
        QCOMPARE(rig.text->toPlainText(), "when Delay(ticks: 7) -> Wake()\n");

        click(rig.text->viewport());
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.text->toPlainText(), "when Delay(ticks: 3) -> Wake()");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.own("hero", FieldKey::bare("logic")), "none");
        QVERIFY(rig.canvas.board().cards().empty());
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(rig.node("Delay").rows.front().field->value, Value(3));
    }

    void textThatDoesNotParseIsMarkedAndKept()
    {
        BrickRig rig;
        QVERIFY(rig.start(twoRules));
        click(rig.text->viewport());
        type("when (");
        QCOMPARE(rig.text->extraSelections().size(), 1);
        QVERIFY(rig.panel.findChild<QLabel*>("brickNotice")->text().startsWith("Line 4: expected a value"));
        click(&rig.canvas, rig.header("Wake"));
        press(Qt::Key_Delete);
        rig.clickInTree("Coin");
        rig.clickInTree("Hero");
        QCOMPARE(rig.text->toPlainText().toStdString(), twoRules + "when (");
        VERIFY_OK(rig.workspace.save());
        VERIFY_CONTAINS(*rig.workspace.document().files().readText("main.scene"), "when (");
    }

    void aLiveFieldTakesAnExpressionAndKeepsABadOne()
    {
        BrickRig rig;
        QVERIFY(rig.start("when Delay(ticks: 3) -> Wake()\n"));
        rig.rightClick(rig.field("Delay", "ticks"));
        rig.chooseInMenu("Type an Expression");
        rig.answer("n * 2");
        rig.hands.typeInto(rig.field("Delay", "ticks"), "n +");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QCOMPARE(rig.logic(), "when Delay(ticks: n * 2) -> Wake()\n");
        rig.answer(" 1");
        rig.pick("Wake", "+more", "target");
        rig.answer("Coin");
        rig.pick("Rule", "+type", "Condition");
        rig.answer("not 1");
        QCOMPARE(rig.logic(), "when not Delay(ticks: n + 1) -> Wake(target: object(\"Coin\"))\n");
    }

    void soundsAndPrefabsArePickedFromLists()
    {
        BrickRig rig;
        rig.project.write("ding.wav", "");
        QVERIFY(rig.start("when Always() -> Sound(), AddObject()\n"));
        const auto pickFile = [&rig](const QString& card, const QString& field, const QString& file) {
            click(&rig.canvas, rig.field(card, field));
            const auto* box = rig.canvas.findChildren<QComboBox*>().back();
            QCOMPARE(box->findText("main.scene"), -1);
            box->view()->setCurrentIndex(box->model()->index(box->findText(file), 0));
            press(Qt::Key_Return);
        };
        pickFile("Sound", "file", "ding.wav");
        pickFile("AddObject", "prefab", "kiln:bullet.prefab");
        QCOMPARE(rig.logic(),
                 "when Always() -> Sound(file: \"ding.wav\"), AddObject(prefab: \"kiln:bullet.prefab\")\n");
        pickFile("Sound", "file", "None");
        QCOMPARE(rig.node("Sound").fault, "Sound needs 'file:'");
    }

    void cardsAreMutedRenamedReorderedAndPasted()
    {
        BrickRig rig;
        QVERIFY(rig.start(twoRules));
        rig.hands.drag(rig.header("Sleep"), rig.header("Wake") - QPoint(0, 10));
        VERIFY_CONTAINS(rig.logic(), "-> Sleep(), Wake()");
        press(Qt::Key_M);
        QVERIFY(rig.node("Sleep").muted);
        VERIFY_CONTAINS(rig.logic(), "\nwhen Always() -> Wake()\n");
        press(Qt::Key_M);
        rig.hands.drag(rig.header("Rule"), rig.header("Always") + QPoint(240, -10));
        click(&rig.canvas, rig.header("Delay"));
        press(Qt::Key_F2);
        rig.answer("later");
        QCOMPARE(rig.logic(), "property n = 0\nsensor later = Delay(ticks: n)\nwhen later -> EndObject()\n"
                              "when Always() -> Sleep(), Wake()\n");

        click(&rig.canvas, rig.header("later"));
        press(Qt::Key_C, Qt::ControlModifier);
        rig.clickInTree("Coin");
        click(&rig.canvas, rig.emptySpace());
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.logic("coin"), "property n = 0\nsensor later = Delay(ticks: n)\n");
    }

    void aFreePlaceIsKeptInTheText()
    {
        BrickRig rig;
        QVERIFY(rig.start("when Always() -> Wake()\n"));
        click(rig.window.findChild<QToolButton*>("freeLayout"));
        rig.hands.drag(rig.header("Wake"), rig.header("Wake") + QPoint(30, 100));
        QCOMPARE(rig.logic(), "#@ at 0,0 240,0 510,100\nwhen Always() -> Wake()\n");
        press(Qt::Key_L);
        QCOMPARE(rig.hands.card(rig.card("Wake")).position, QPointF(480, 0));
    }

    void aGroupFoldsAndBecomesALogicSet()
    {
        BrickRig rig;
        QVERIFY(rig.start(twoRules));
        click(&rig.canvas, rig.header("Delay"));
        press(Qt::Key_G, Qt::ControlModifier);
        rig.answer("Short life");
        QCOMPARE(rig.canvas.board().cards().size(), 6U);
        click(&rig.canvas, rig.field("Short life", "+unfold"));
        QCOMPARE(rig.node("Delay").group, "Short life");

        rig.rightClick(rig.header("Rule"));
        rig.chooseInMenu("Save as a Logic Set");
        rig.answer({});
        QCOMPARE(rig.logic(), "when Always() -> Wake(), Sleep()\n");
        QCOMPARE(*rig.workspace.document().text("logic/short_life.logic"),
                 "property n = 0\n#@ group \"Short life\"\nwhen Delay(ticks: n) -> EndObject()\n");
        QTRY_VERIFY(rig.row("properties.n"));

        choose(rig.window.findChild<QComboBox*>("brickSources"), "logic/short_life.logic");
        rig.hands.typeInto(rig.field("n", "+value"), "9");
        VERIFY_CONTAINS(rig.workspace.document().unsavedFiles().at("logic/short_life.logic"), "property n = 9\n");
        rig.workspace.undo();
        rig.workspace.undo();
        QCOMPARE(rig.own("hero", FieldKey::bare("logic_sets")), "none");
        QCOMPARE(rig.node("Delay").group, "Short life");
        QVERIFY(rig.panel.document().source().set.empty());
    }

    void aSetFromTheLibraryIsShownButNotChanged()
    {
        BrickRig rig;
        QVERIFY(rig.start());
        click(rig.window.findChild<QToolButton*>("addSet"));
        rig.answer("Door");
        QCOMPARE(rig.own("hero", FieldKey::bare("logic_sets")), "[\"kiln:door.logic\"]");
        QVERIFY(rig.canvas.board().cards().size() > 30);
        QVERIFY(rig.panel.model().isReadOnly() && rig.text->isReadOnly());
        QVERIFY(rig.panel.document().mistakes().empty());
    }

    void cardsAreDraggedOntoOtherObjects()
    {
        BrickRig rig;
        QVERIFY(rig.start(twoRules));
        rig.dragOnto("Rule", *rig.tree()->viewport(),
                     rig.tree()->visualRect(rig.tree()->model()->index(1, 0)).center());
        rig.chooseInMenu("Move to Coin");
        const std::string moved = "property n = 0\nwhen Delay(ticks: n) -> EndObject()\n";
        QCOMPARE(rig.logic("coin"), moved);
        QCOMPARE(rig.logic(), "property n = 0\nwhen Always() -> Wake(), Sleep()\n");
        rig.workspace.undo();
        QCOMPARE(rig.logic("coin") + rig.logic(), twoRules);

        const Viewport& viewport = *rig.window.findChild<Viewport*>();
        QPoint coin;
        for (int at = 0; at < 40 * 20 && coin.isNull(); ++at) {
            const QPoint pixel(viewport.width() * (at % 40) / 40, viewport.height() * (at / 40) / 20);
            coin = viewport.picker().meshAt({pixel.x(), pixel.y()}) == "coin" ? pixel : coin;
        }
        rig.dragOnto("Rule", viewport, coin);
        rig.chooseInMenu("Copy to Coin");
        QCOMPARE(rig.logic("coin"), moved);
        QCOMPARE(rig.logic(), twoRules);
    }

    void statesAreFramedAndTheirTransitionsListed()
    {
        BrickRig rig;
        QVERIFY(rig.start("state calm {\n}\nwhen Always() -> State()\n"));
        rig.add("New State");
        rig.answer("angry");
        rig.pick("State", "set", "an");
        rig.hands.drag(rig.header("Rule"), rig.header("calm") + QPoint(0, -8));
        QVERIFY(rig.logic().starts_with("when"));
        rig.hands.drag(rig.header("Rule"), rig.header("calm") + QPoint(0, 30));
        QCOMPARE(rig.logic(), "state calm {\n  when Always() -> State(set: \"angry\")\n}\nstate angry {\n}\n");
        QCOMPARE(rig.node("Always").group, "State calm");

        rig.panel.findChild<QTabWidget*>()->setCurrentIndex(1);
        const auto* overview = rig.panel.findChild<QListWidget*>("brickStates");
        const QListWidgetItem* transition = overview->item(1);
        QVERIFY(transition->text().endsWith("angry   when Always()"));
        click(&rig.canvas, rig.emptySpace());
        click(overview->viewport(), overview->visualItemRect(transition).center());
        QCOMPARE(rig.canvas.board().selection, QSet{rig.card("Rule")});
    }

    void aMistakeComesAndGoesWithTheScene()
    {
        BrickRig rig;
        QVERIFY(rig.start("when Collision() -> Wake()\n"));
        QCOMPARE(rig.node("Collision").fault, "");
        QVERIFY(rig.workspace.apply(
            "Remove", {SetField{"hero", {"Body", "kind"}, {}}, SetField{"hero", FieldKey::component("Body"), {}}}));
        QTRY_COMPARE(rig.node("Collision").fault, "this object has no Body, so it touches nothing");
        rig.workspace.undo();
        QTRY_COMPARE(rig.node("Collision").fault, "");
        QVERIFY(rig.workspace.apply("Delete", {RemoveObject{"hero"}}));
        QVERIFY(!rig.canvas.isVisible());
    }
};

EDITOR_TEST_MAIN(BrickEditorTest)
#include "BrickEditorTest.moc"
