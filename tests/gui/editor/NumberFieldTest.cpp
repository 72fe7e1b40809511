#include "gui/editor/widgets/fields/NumberField.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/widgets/fields/Arithmetic.h"

#include <QScrollArea>
#include <QScrollBar>

using namespace kiln;
using namespace kiln::test;

namespace {

/// Two fields at the top of a panel that scrolls.
struct Panel {
    explicit Panel(const NumberField::Format& format = {}, double value = 1)
        : field(new NumberField(format))
        , next(new NumberField({}))
        , edits(field, &NumberField::edited)
    {
        auto* content = new QWidget;
        content->setFixedSize(600, 900);
        for (NumberField* each : {field, next}) {
            each->setParent(content);
            each->setGeometry(200, each == field ? 10 : 50, 200, 24);
        }
        field->setValue(value);
        area.setWidget(content);
        area.setGeometry(100, 100, 640, 200);
    }

    QScrollArea area;
    NumberField* field;
    NumberField* next;
    QSignalSpy edits;
};

} // namespace

class NumberFieldTest : public QObject {
    Q_OBJECT

private slots:
    void evaluatesArithmetic()
    {
        const std::pair<const char*, double> good[] = {{"1.5", 1.5},       {"1,5", 1.5}, {" 3*2+1 ", 7}, {"1+2*3", 7},
                                                       {"-(1+2)/4", -.75}, {"8/2/2", 2}, {"1-2-3", -4},  {"2*-3", -6},
                                                       {"1e3", 1000},      {".5", 0.5},  {"5.", 5}};
        for (const auto& [text, value] : good)
            QCOMPARE(evaluateArithmetic(text).value_or(-99), value);
        for (const char* text : {"", "far", "1+", "(1", "1)", "1 2", "1/0", "1/inf", "nan", "1e999", "1,2,3", "0x10"})
            QVERIFY2(!evaluateArithmetic(text), text);
        QVERIFY(!evaluateArithmetic(std::string(1000000, '(')));
    }

    void typesAfterAClick()
    {
        Panel panel({.min = 0, .max = 10, .unit = "m"});
        QVERIFY(showActive(panel.area));
        const std::pair<const char*, double> cases[] = {{"1,5", 1.5}, {"3*2+1", 7}, {"2 m", 2}, {"99", 10}, {"-1", 0}};
        for (const auto& [text, value] : cases) {
            enter(panel.field, text);
            QCOMPARE(panel.field->value(), value);
            QVERIFY(!panel.field->isTyping());
        }
        QCOMPARE(panel.edits.size(), 5);
    }

    void refusesWhatIsNoNumber()
    {
        Panel panel;
        QVERIFY(showActive(panel.area));
        enter(panel.field, "far");
        QVERIFY(panel.field->isTyping());
        press(Qt::Key_Escape);
        QVERIFY(!panel.field->isTyping());
        click(panel.field);
        press(Qt::Key_Return);
        QCOMPARE(panel.field->value(), 1.0);
        QVERIFY(panel.edits.empty());
    }

    void tabAppliesAndTypesOn()
    {
        Panel panel;
        QVERIFY(showActive(panel.area));
        click(panel.field);
        type("4");
        panel.field->setValue(2); // As a running game does.
        type("5");
        press(Qt::Key_Tab);
        QCOMPARE(panel.field->value(), 45.0);
        QVERIFY(panel.next->isTyping());
    }

    void dragsCoarselyFinelyAndInSteps()
    {
        Panel panel;
        QVERIFY(showActive(panel.area));
        const QSignalSpy finished(panel.field, &NumberField::dragFinished);
        Drag drag(panel.field);
        drag.by(40);
        QCOMPARE(panel.field->value(), 1.4);
        panel.field->setValue(50);
        drag.by(40, 0, Qt::ShiftModifier);
        QCOMPARE(panel.field->value(), 1.44);
        drag.by(40, 0, Qt::ControlModifier);
        QCOMPARE(panel.field->value(), 2.0);
        drag.release();
        QCOMPARE(finished.size(), 1);
        QVERIFY(!panel.field->isTyping());
    }

    void sliderStopsAtItsEndsButTypingDoesNot()
    {
        Panel panel({.min = 0, .slider = std::pair(0.0, 2.0)});
        QVERIFY(showActive(panel.area));
        Drag(panel.field).by(50);
        QCOMPARE(panel.field->value(), 1.5);
        Drag(panel.field).by(200);
        QCOMPARE(panel.field->value(), 2.0);
        enter(panel.field, "7");
        QCOMPARE(panel.field->value(), 7.0);
    }

    void escapeCancelsADrag()
    {
        Panel panel;
        QVERIFY(showActive(panel.area));
        const QSignalSpy cancelled(panel.field, &NumberField::dragCancelled);
        const QSignalSpy finished(panel.field, &NumberField::dragFinished);
        Drag drag(panel.field);
        drag.by(40);
        press(Qt::Key_Escape);
        drag.by(40).release();
        QCOMPARE(panel.field->value(), 1.0);
        QCOMPARE(cancelled.size(), 1);
        QVERIFY(finished.empty());
        QVERIFY(!panel.field->isTyping());
    }

    void leavesTheWheelToThePanel()
    {
        Panel panel;
        QVERIFY(showActive(panel.area));
        const QPointF point = panel.field->mapTo(&panel.area, QPoint(9, 9));
        QWheelEvent wheel(point, panel.field->mapToGlobal(QPoint(9, 9)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QSpontaneKeyEvent::setSpontaneous(&wheel);
        qApp->notify(panel.field, &wheel);
        QVERIFY(panel.area.verticalScrollBar()->value() > 0);
        QVERIFY(panel.edits.empty());
    }
};

EDITOR_TEST_MAIN(NumberFieldTest)
#include "NumberFieldTest.moc"
