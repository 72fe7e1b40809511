#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/Show.h"

#include <QQuickItem>

using namespace kiln;
using namespace kiln::test;

class HudTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsAreBoundBothWays()
    {
        Show show;
        show.startHud("property var hero: game.object('Hero')\n"
                      "Rectangle { width: hero.Transform.position.x; height: 50; color: hero.Light.color }\n"
                      "MouseArea { anchors.fill: parent; onClicked: {\n"
                      "hero.Light.color = '#808080'; hero.Transform.position.z = 4; hero.Light.kind = 'spot'\n"
                      "hero.Light.range = -1 } }",
                      "Light.color = [1, 0, 0]\nTransform.position = [30, 0, 0]\n");
        QCOMPARE(show.pixel(28, 10), QColor(Qt::red));
        QCOMPARE(show.pixel(32, 10), QColor(Qt::black));
        show.set("Hero", "Transform.position", glm::vec3(60, 0, 0));
        QCOMPARE(show.pixel(58, 10), QColor(Qt::red));

        show.click({200, 200});
        VERIFY_CONTAINS(show.value("Hero", "Light.color"), "[0.215");
        QCOMPARE(show.pixel(10, 10), QColor(128, 128, 128));
        QCOMPARE(show.value("Hero", "Transform.position"), Value(glm::vec3(60, 0, 4)).toml());
        QCOMPARE(show.value("Hero", "Light.kind"), Value("spot").toml());
        VERIFY_CONTAINS(reported(show.diagnostics), "hud.qml:6: Error: Light.range must be");
    }

    void messagesComeAsSignalsOnce()
    {
        Show show;
        show.startHud("Text { id: log; objectName: 'log' }\n"
                      "Connections { target: game; function onMessage(subject, body) { log.text += subject + body } }",
                      "logic = 'when Keyboard(key: \"A\") -> Message(subject: \"hit\", body: 7)'\n");
        show.perform("down A;up A");
        show.window().refresh();
        show.run(5);
        QCOMPARE(show.item("log")->property("text"), "hit7");
    }

    void aModelListsTaggedObjectsAsTheyComeAndGo()
    {
        Show show;
        show.folder.write("imp.prefab", "[objects.imp]\nname = 'Imp'\ntags = ['foes']\nproperties.hp = 2\n");
        show.startHud("Text { objectName: 'count'; text: game.tagged('foes').count }\n"
                      "Repeater { model: game.tagged('foes'); Text { text: name + object.hp } }",
                      "tags = ['foes']\nproperties.hp = 5\nlogic = '''\n"
                      "when Keyboard(key: \"A\") -> AddObject(prefab: \"imp.prefab\")\n"
                      "when Keyboard(key: \"X\") -> EndObject()'''\n");
        QVERIFY(show.item("Hero5"));
        show.perform("down A");
        show.set("Imp", "hp", 1);
        QVERIFY(show.item("Hero5") && show.item("Imp1"));
        show.perform("down X");
        QVERIFY(!show.item("Hero5") && show.item("Imp1"));
        QCOMPARE(show.item("count")->property("text"), "1");
        QCOMPARE(reported(show.diagnostics), "");
    }

    void anItemFollowsAnObjectAndHidesBehindTheCamera()
    {
        Show show;
        show.startHud(
            "Item { x: 30; Follow { objectName: 'tag'; object: game.object('Hero'); width: 20; height: 10 } }",
            "Transform.position = [0, 0, -10]\n");
        show.run();
        QCOMPARE(show.areaOf("tag"), QRectF(190, 140, 20, 10));
        // With a field of view of 60 degrees, that is 150 * 0.2 / tan(30) pixels.
        show.set("Hero", "Transform.position", glm::vec3(2, -2, -10));
        QCOMPARE(show.areaOf("tag"), QRectF(242, 192, 20, 10));
        show.set("Hero", "Transform.position", glm::vec3(0, 0, 10));
        QVERIFY(!show.item("tag"));
    }

    void hudsStackAndAreRedrawnOnlyWhenTheyChange()
    {
        Show show;
        show.folder.write("top.qml", qmlOf("Rectangle { width: owner.size; height: 20; color: 'lime' }"));
        show.startHud(
            "Rectangle { width: 100; height: 100; color: 'blue' } Rectangle { x: 399; y: 128; width: 1; height: 172; "
            "color: '#40ffffff' }",
            "Hud.source = 'top.qml'\nproperties.size = 20\nlogic = 'when Always() -> Motion(move: [1, 0, 0])'\n");
        show.run();
        const int repaints = show.player().interfaces()->repaints();
        const QImage fresh = show.picture();
        show.run(20);
        QCOMPARE(show.picture(), fresh); // By now, only its tiles that are in use are blended.
        QCOMPARE(show.player().interfaces()->repaints(), repaints);
        show.set("Hero", "size", 40);
        QCOMPARE(show.player().interfaces()->repaints(), repaints + 1);
        QCOMPARE(show.pixel(35, 10), QColor("lime"));
        QCOMPARE(show.pixel(45, 10), QColor("blue"));
    }

    void aBrokenEditLeavesTheLastGoodHud()
    {
        Show show;
        const auto paint = [&show](const char* color) {
            show.folder.write("Swatch.qml",
                              concat("import QtQuick 2.15\nRectangle { width: 50; height: 50\ncolor: ", color, " }\n"));
        };
        paint("'red'");
        show.startHud("Swatch {}");
        QCOMPARE(show.pixel(10, 10), QColor("red"));
        for (const char* broken : {"'blue' +* 2", "noSuchName"}) {
            paint(broken);
            QTRY_VERIFY_WITH_TIMEOUT(reported(show.diagnostics).find("Swatch.qml:3: ") != std::string::npos, 30'000);
            QCOMPARE(show.pixel(10, 10), QColor("red"));
            paint("'lime'");
            QTRY_COMPARE_WITH_TIMEOUT(show.pixel(10, 10), QColor("lime"), 30'000);
            QCOMPARE(reported(show.diagnostics), "");
            paint("'red'");
            QTRY_COMPARE_WITH_TIMEOUT(show.pixel(10, 10), QColor("red"), 30'000);
        }
    }

    void aUsedFileInAnotherEncodingIsReported()
    {
        Show show;
        show.folder.write("Sign.qml", "import QtQuick 2.15\n// Na\xefve\nText { text: 'caf\xe9' }\n");
        show.startHud("Sign {}");
        show.run();
        QCOMPARE(reported(show.diagnostics), "Sign.qml:3: this is not UTF-8 text; save the file as UTF-8\n");
    }

    void elementsShowPropertiesAndKeepToTheirAnchors()
    {
        Show show;
        QImage dot(4, 4, QImage::Format_RGB32);
        dot.fill(Qt::blue);
        dot.save(QString::fromStdString(show.folder.path() / "dot.png"));
        show.start("[objects.eye]\nCamera = {}\nEnvironment.background = [0, 0, 0]\n"
                   "[objects.hero]\nname = 'Hero'\nproperties = {hp = 50, lives = 2, time = 1.256}\n"
                   "[objects.a]\nparent = 'hero'\nLabel = {text = '<b>{} s', property = 'time', decimals = 2, "
                   "anchor = 'bottom_right', offset = [-5, -6]}\n"
                   "[objects.b]\nBar = {object = 'Hero', property = 'hp', size = [200, 20], color = [1, 0, 0, 1]}\n"
                   "[objects.c]\nparent = 'hero'\nImage = {file = 'dot.png', property = 'lives', size = [20, 20], "
                   "anchor = 'left'}\n"
                   "[objects.d]\nLabel = {text = 'Said: ', message = 'say'}\n");
        QCOMPARE(show.areaOf("<b>1.26 s").bottomRight().toPoint(), QPoint(395, 294));
        QCOMPARE(show.pixel(95, 10), QColor(Qt::red));
        QCOMPARE(show.pixel(105, 10), QColor(Qt::black));
        QCOMPARE(show.pixel(35, 150), QColor(Qt::blue));
        show.set("Hero", "hp", 80);
        show.set("Hero", "lives", 1);
        QCOMPARE(show.pixel(150, 10), QColor(Qt::red));
        QCOMPARE(show.pixel(35, 150), QColor(Qt::black));
        QVERIFY(!show.item("Said: "));
        show.game().post(Message{"say", "hello"});
        show.run();
        QVERIFY(show.item("Said: hello"));
        QCOMPARE(reported(show.diagnostics), "");
    }

    void aMenuOfElementsPausesAndActs()
    {
        Show show;
        show.start("[objects.eye]\nCamera = {}\nTheme.accent = [0, 0, 1, 1]\n"
                   "[objects.hero]\nname = 'Hero'\nlogic = '''\nproperty n = 0\nproperty mail = 0\n"
                   "when Always(pulse: true) -> Property(name: \"n\", add: 1)\n"
                   "when Message(subject: \"go\") -> Property(name: \"mail\", add: 1)'''\n"
                   "[objects.menu]\nMenu.title = 'Paused'\n"
                   "[objects.a]\nparent = 'menu'\nButton = {text = 'On', action = 'close', message = 'go'}\n"
                   "[objects.b]\nparent = 'menu'\nButton = {text = 'Again', action = 'restart'}\n");
        QVERIFY(!show.item("Paused"));
        show.perform("down Escape;up Escape");
        const std::string count = show.value("Hero", "n");
        show.run(5);
        QCOMPARE(show.value("Hero", "n"), count);
        const QPoint first = (show.areaOf("On").center() - QPointF(100, 0)).toPoint();
        QCOMPARE(show.pixel(first.x(), first.y()), QColor(Qt::blue));
        QVERIFY(show.areaOf("On").bottom() < show.areaOf("Again").top());

        show.click(first);
        show.run();
        QVERIFY(!show.item("Paused") && show.value("Hero", "n") != count);
        QCOMPARE(show.value("Hero", "mail"), "1");
        show.perform("down PadStart;up PadStart;down PadDown;up PadDown;down PadA;up PadA");
        QCOMPARE(show.value("Hero", "mail"), "0");
        QVERIFY(!show.game().isHeld());
        QCOMPARE(reported(show.diagnostics), "");
    }

    void aDialogueIsReadPageByPageAndAnswered()
    {
        Show show;
        show.startHud("DialogueBox { id: box; onFinished: game.object('Hero').answer = choice }\n"
                      "Component.onCompleted: box.say(['One', 'Two'], ['Yes', 'No'])",
                      "properties.answer = 9\n");
        show.run(10);
        QVERIFY(show.item("One") && !show.item("Yes"));
        show.perform("down Space;up Space");
        show.run(10);
        show.perform("down Down;up Down;down Return;up Return");
        QCOMPARE(show.value("Hero", "answer"), "1");
        QVERIFY(!show.item("Two"));
        QCOMPARE(reported(show.diagnostics), "");
    }

    void theProjectsFontsAreKnown()
    {
        Show show;
        QFile font("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf");
        QVERIFY(font.open(QFile::ReadOnly));
        // Under a family name that the system lacks, in both of the file's encodings.
        const auto wide = [](const char* text) { return QByteArray(text).replace("", QByteArray(1, 0)).chopped(1); };
        show.folder.write(
            "fonts/own.ttf",
            font.readAll().replace("DejaVu", "KilnVu").replace(wide("DejaVu"), wide("KilnVu")).toStdString());
        show.folder.write("fonts/bad.ttf", "no font");
        show.startHud("Text { objectName: 'a'; text: 'iii'; font.family: 'KilnVu Sans Mono' }",
                      "Label = {text = 'MMM', font = 'fonts/own.ttf'}\n");
        QCOMPARE(QFontInfo(show.item("a")->property("font").value<QFont>()).family(), "KilnVu Sans Mono");
        QCOMPARE(show.item("MMM")->property("font").value<QFont>().family(), "KilnVu Sans Mono");
        QCOMPARE(reported(show.diagnostics), "fonts/bad.ttf: warning: this is not a TrueType or OpenType font\n");
    }
};

QTEST_MAIN(HudTest)
#include "HudTest.moc"
