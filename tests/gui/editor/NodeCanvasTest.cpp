#include "gui/editor/BrickModel.h"
#include "gui/editor/CanvasHands.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/fields/ColorPicker.h"

#include <QClipboard>
#include <QLineEdit>

using namespace kiln;
using namespace kiln::test;

namespace {

/// Two sensors, a controller and an actuator, at a zoom of 1.
struct Rig {
    Workspace workspace;
    BrickModel model;
    NodeCanvas canvas{model, workspace};
    CanvasHands hands{canvas};

    Rig()
    {
        model.create("Sensor", QPointF(20, 20));
        model.create("Sensor", QPointF(20, 140));
        model.create("Controller", QPointF(300, 80));
        model.create("Actuator", QPointF(580, 20));
        emit model.replaced();
        canvas.resize(900, 600);
        canvas.setView({});
        if (!showActive(canvas))
            qFatal("The canvas did not get the keyboard");
    }

    QString selection()
    {
        QStringList ids = canvas.board().selection.values();
        ids.sort();
        return ids.join(' ');
    }

    QColor colorAt(QPoint pixel) { return canvas.grab({pixel, QSize(1, 1)}).toImage().pixelColor(0, 0); }

    bool anyOverlap()
    {
        const auto& cards = canvas.board().cards();
        return std::ranges::any_of(cards, [&](const auto& one) {
            return std::ranges::count_if(cards,
                                         [&](const auto& other) { return one->rect().intersects(other->rect()); })
                   > 1;
        });
    }
};

} // namespace

class NodeCanvasTest : public QObject {
    Q_OBJECT

private slots:
    void selectsAndMovesAsOneStep()
    {
        Rig rig;
        click(&rig.canvas, rig.hands.header("s1"));
        click(&rig.canvas, rig.hands.header("c3"), Qt::ShiftModifier);
        QCOMPARE(rig.selection(), "c3 s1");
        click(&rig.canvas, rig.hands.header("s1"), Qt::ShiftModifier);
        QCOMPARE(rig.selection(), "c3");
        rig.hands.drag({240, 260}, {100, 30});
        QCOMPARE(rig.selection(), "s1 s2");

        Drag(&rig.canvas, rig.hands.header("s1")).by(30, 50);
        QCOMPARE(*rig.model.node("s1").position, QPointF(50, 70));
        QCOMPARE(*rig.model.node("s2").position, QPointF(50, 190));

        Drag cancelled(&rig.canvas, rig.hands.header("s1"));
        cancelled.by(100, 0);
        QCOMPARE(rig.hands.card("s2").position, QPointF(150, 190));
        press(Qt::Key_Escape);
        cancelled.by(10, 0).release();
        QCOMPARE(rig.hands.card("s2").position, QPointF(50, 190));
        QCOMPARE(rig.model.undoSteps.size(), 1U);
    }

    void wiresManyToManyFromEitherEnd()
    {
        Rig rig;
        const CanvasHands& hands = rig.hands;
        hands.drag(hands.output("s1", "pulse"), hands.input("c3", "pulse"));
        hands.drag(hands.input("c3", "pulse"), hands.output("s2", "pulse"));
        hands.drag(hands.output("c3", "pulse"), hands.header("a4"));
        QCOMPARE(rig.model.wiring(), "s1>c3 s2>c3 c3>a4");

        const QPoint middle = (hands.output("s1", "pulse") + hands.input("c3", "pulse")) / 2;
        rig.model.state.wires[0].lit = true;
        emit rig.model.changed();
        QVERIFY(qAbs(rig.colorAt(middle).hue() - theme::playing.hue()) < 10);
        click(&rig.canvas, middle);
        press(Qt::Key_Delete);
        QCOMPARE(rig.model.wiring(), "s2>c3 c3>a4");
    }

    void dimsAndRefusesWhatTheModelRefuses()
    {
        Rig rig;
        const QPoint from = rig.hands.output("s1", "pulse");
        const QPoint refusing = rig.hands.input("a4", "pulse");
        Drag drag(&rig.canvas, from);
        drag.by(0, 300);
        QCOMPARE(rig.colorAt(refusing), theme::border);
        QCOMPARE(rig.colorAt(rig.hands.input("c3", "pulse")), QColor(Qt::cyan));
        drag.by(refusing.x() - from.x(), refusing.y() - from.y() - 300).release();
        QCOMPARE(rig.model.wiring(), "");
        QVERIFY(!QApplication::activePopupWidget());
    }

    void offersWhatFitsALooseWire()
    {
        Rig rig;
        rig.hands.drag(rig.hands.output("s2", "pulse"), {320, 300});
        QCOMPARE(CanvasHands::offered(), QStringList{"Controller"});
        press(Qt::Key_Return);
        QCOMPARE(rig.model.wiring(), "s2>c5");
        QCOMPARE(rig.hands.input("c5", "pulse"), QPoint(320, 300));
        QCOMPARE(rig.model.undoSteps.size(), 1U);

        press(Qt::Key_A, Qt::ShiftModifier);
        QCOMPARE(CanvasHands::offered().size(), 3);
        CanvasHands::choose("tuat");
        QCOMPARE(rig.selection(), "a6");

        QTest::mouseClick(rig.canvas.windowHandle(), Qt::RightButton, {}, {40, 500});
        CanvasHands::choose("nothing like it");
        press(Qt::Key_Escape);
        QCOMPARE(rig.model.state.nodes.size(), 6U);
    }

    void copiesPastesAndDeletes()
    {
        Rig rig;
        click(&rig.canvas, rig.hands.header("c3"));
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rig.selection(), "c5");
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!rig.canvas.board().find("c5"));
        click(&rig.canvas, QPoint(100, 400));
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(*rig.model.node("c6").position, QPointF(100, 400));

        QApplication::clipboard()->setText("a shopping list");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rig.model.undoSteps.size(), 3U);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QVERIFY(rig.canvas.board().cards().empty());
    }

    void editsReflectedFieldsInPlace()
    {
        Rig rig;
        rig.hands.typeInto(rig.hands.control("a4", "strength"), "3*4");
        QCOMPARE(rig.model.value("a4", "strength"), Value(12.0));
        QVERIFY(rig.canvas.hasFocus());

        Drag(&rig.canvas, rig.hands.control("a4", "strength")).by(-40);
        const Value dragged = rig.model.value("a4", "strength");
        QVERIFY(dragged.number() < 12);
        Drag cancelled(&rig.canvas, rig.hands.control("a4", "strength"));
        cancelled.by(-20);
        QVERIFY(rig.model.value("a4", "strength") != dragged);
        press(Qt::Key_Escape);
        cancelled.release();
        QCOMPARE(rig.model.value("a4", "strength"), dragged);
        QCOMPARE(rig.model.undoSteps.size(), 2U);

        QTest::mouseClick(rig.canvas.windowHandle(), Qt::RightButton, {}, rig.hands.control("a4", "strength"));
        press(Qt::Key_R);
        QCOMPARE(rig.model.value("a4", "strength"), typeOf<Light>().find("strength")->defaultValue);

        const FieldInfo& choice = typeOf<Light>().fields.front();
        click(&rig.canvas, rig.hands.control("a4", toQt(choice.name)));
        press(Qt::Key_End);
        press(Qt::Key_Return);
        QCOMPARE(rig.model.value("a4", toQt(choice.name)), Value(choice.choices.back()));

        click(&rig.canvas, rig.hands.control("a4", "color"));
        auto* picker = qobject_cast<ColorPicker*>(QApplication::activePopupWidget());
        QVERIFY(picker);
        const QList<QLineEdit*> lines = picker->findChildren<QLineEdit*>();
        enter(*std::ranges::find_if(lines, [](auto* each) { return each->text().startsWith('#'); }), "#ff0000");
        QCOMPARE(rig.model.value("a4", "color"), Value(glm::vec3(1, 0, 0)));
    }

    void zoomsAboutThePointerAndPans()
    {
        Rig rig;
        const QPoint pointer = rig.hands.input("c3", "pulse");
        QWheelEvent wheel(pointer, pointer, {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&rig.canvas, &wheel);
        QVERIFY(rig.canvas.view().zoom > 1.4);
        QCOMPARE(rig.hands.input("c3", "pulse"), pointer);

        QWindow* window = rig.canvas.windowHandle();
        QTest::mousePress(window, Qt::MiddleButton, {}, {400, 400});
        QTest::mouseMove(window, {700, 450});
        QTest::mouseRelease(window, Qt::MiddleButton, {}, {700, 450});
        QCOMPARE(rig.hands.input("c3", "pulse"), pointer + QPoint(300, 50));

        press(Qt::Key_Home);
        QVERIFY(QRectF(rig.canvas.rect()).contains(rig.canvas.view().toPixels(rig.canvas.board().bounds())));
    }

    void laysOutByWiresOrInColumns()
    {
        Rig rig;
        for (CanvasNode& node : rig.model.state.nodes)
            node.position.reset();
        rig.model.create("Controller", {});
        for (const auto& [from, to] : {std::pair("s1", "c3"), {"s2", "c3"}, {"c3", "a4"}, {"c3", "c5"}, {"c5", "c3"}})
            rig.model.join(from, to);
        emit rig.model.replaced();
        QVERIFY(!rig.anyOverlap());
        QVERIFY(rig.hands.card("s1").position.x() < rig.hands.card("c3").position.x());
        QVERIFY(rig.hands.card("c3").position.x() < rig.hands.card("a4").position.x());
        QVERIFY(rig.model.undoSteps.empty());

        rig.hands.drag(rig.hands.header("s1"), rig.hands.header("a4"));
        QVERIFY(rig.anyOverlap());
        press(Qt::Key_L);
        QVERIFY(!rig.anyOverlap());

        rig.model.inColumns = true;
        rig.model.node("s1").group = rig.model.node("s2").group = "Input";
        emit rig.model.replaced();
        QVERIFY(!rig.anyOverlap());
        QCOMPARE(rig.hands.card("c3").position.x(), rig.hands.card("c5").position.x());
        click(&rig.canvas, rig.hands.at(rig.canvas.board().groups().at(0).titleArea().center()));
        QCOMPARE(rig.selection(), "s1 s2");
    }

    void paintsOnlyTheCardThatChanged()
    {
        Rig rig;
        for (int count = 0; count < 100; ++count) {
            const QString controller = rig.model.create("Controller", {});
            rig.model.join(rig.model.create("Sensor", {}), controller);
            rig.model.join(controller, rig.model.create("Actuator", {}));
        }
        emit rig.model.replaced();
        const auto faces = [&rig] {
            std::ignore = rig.canvas.grab();
            QSet<qint64> keys;
            for (const auto& card : rig.canvas.board().cards())
                keys.insert(card->face.cacheKey());
            return keys;
        };
        rig.canvas.setView({{100, 100}, 0.4});
        const QSet<qint64> before = faces();
        QVERIFY2(before.size() > 8 && before.size() < 100, "Only the cards in view are painted");
        rig.model.setValue({"a4", "strength"}, 5.0);
        Drag(&rig.canvas, rig.hands.header("c3")).by(20, 20);
        QCOMPARE((faces() - before).size(), 1);
    }
};

EDITOR_TEST_MAIN(NodeCanvasTest)
#include "NodeCanvasTest.moc"
