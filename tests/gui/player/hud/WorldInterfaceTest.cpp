#include "core/interface/PropertyLookup.h"
#include "gui/player/hud/Show.h"
#include "support/RunKiln.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// It shows 4 by 3 metres, so a metre is 100 pixels.
const std::string flatCamera =
    "[objects.eye]\nTransform.position = [0, 0, 5]\nCamera = {projection = 'orthographic', height = 3}\n"
    "Environment = {background = [0, 0, 0], ambient = 0}\n";

/// It covers the pixels from 100, 50 to 300, 250.
const std::string screen = "[objects.screen]\nname = 'Screen'\nTransform.scale = [2, 2, 1]\n"
                           "properties = {taps = 0, nick = '', level = 3}\nPanel.width = 200\nPanel.height = 200\n";

QRect litPart(const QImage& image)
{
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            part |= qGray(image.pixel(x, y)) > 20 ? QRect(x, y, 1, 1) : QRect();
    }
    return part;
}

std::string widgetOf(std::string_view type, int y, std::string_view property, std::string_view value)
{
    return concat("<widget class='", type, "' name='w", y, "'><property name='geometry'><rect><x>0</x><y>", y,
                  "</y><width>150</width><height>30</height></rect></property><property name='", property,
                  "' stdset='0'><string>", value, "</string></property></widget>\n");
}

const std::string form =
    concat("<ui version='4.0'><widget class='QWidget' name='Form'>\n", widgetOf("QPushButton", 0, "kilnMessage", "go"),
           widgetOf("QLineEdit", 40, "kilnProperty", "nick"), widgetOf("QSpinBox", 80, "kilnProperty", "level"),
           widgetOf("QFontComboBox", 120, "kilnObject", ""), "</widget></ui>\n");

} // namespace

class WorldInterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void aPanelIsSeenUprightAndUsedThroughTheRay()
    {
        Show show;
        show.folder.write("panel.qml",
                          qmlOf("Rectangle { width: 100; height: 100; color: owner.taps ? 'lime' : '#804020'\n"
                                "MouseArea { anchors.fill: parent; onClicked: owner.taps += 1 } }\n"
                                "TextField { y: 150; width: 200; onTextEdited: owner.nick = text }"));
        show.start(flatCamera + screen
                   + "Panel.source = 'panel.qml'\n"
                     "[objects.wall]\nname = 'Wall'\nTransform.position = [-1, 1, 1]\nMesh.visible = false\n");
        QCOMPARE(show.pixel(110, 60), QColor("#804020"));
        QCOMPARE(show.pixel(210, 60), QColor("black"));
        show.click({210, 60});
        show.click({110, 60});
        QCOMPARE(show.value("Screen", "taps"), "1");
        QCOMPARE(show.pixel(110, 60), QColor("lime"));

        show.set("Wall", "Mesh.visible", true);
        show.click({110, 60});
        show.set("Screen", "Panel.reach", 2.0);
        show.click({190, 140});
        QCOMPARE(show.value("Screen", "taps"), "1");
        show.set("Screen", "Panel.reach", 0.0);
        show.click({200, 215});
        show.perform("text \"Fox\"");
        QCOMPARE(show.value("Screen", "nick"), Value("Fox").toml());

        show.set("Screen", "Panel.lit", true);
        QCOMPARE(show.pixel(190, 140), QColor("black"));
        QCOMPARE(reported(show.diagnostics), "");
    }

    void aTransparentPanelBlends()
    {
        Show show;
        show.folder.write("panel.qml", qmlOf("Rectangle { width: 100; height: 100; color: '#80ffffff' }"));
        show.start(flatCamera + screen + "Panel.source = 'panel.qml'\nPanel.transparent = true\n");
        QVERIFY(qAbs(show.pixel(150, 100).red() - 128) <= 1);
        QCOMPARE(show.pixel(150, 200), QColor("black"));
    }

    void aTextFollowsItsProperty()
    {
        Show show;
        show.start(flatCamera + "[objects.a]\nname = 'Sign'\nproperties.n = 8\nText = {property = 'n', size = 1}\n");
        const QRect one = litPart(show.picture());
        QVERIFY(one.contains(200, 150) && one.height() > 60 && one.height() < 90);
        show.set("Sign", "n", 888);
        QVERIFY(litPart(show.picture()).width() > 2.8 * one.width());
        show.set("Sign", "Text.align", "left");
        QVERIFY(litPart(show.picture()).left() >= 200);
    }

    void aSpriteShowsItsFrameAndABillboardFacesTheCamera()
    {
        Show show;
        QImage sheet(4, 2, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        QPainter(&sheet).fillRect(2, 0, 2, 1, Qt::green);
        sheet.save(QString::fromStdString(show.folder.path() / "sheet.png"));
        show.start(flatCamera
                   + "[objects.a]\nname = 'Imp'\nSprite = {image = 'sheet.png', columns = 2, smooth = false}\n");
        QCOMPARE(litPart(show.picture()), QRect(150, 100, 100, 100));
        QCOMPARE(show.pixel(200, 110), QColor(Qt::red));
        show.set("Imp", "Sprite.frame", 1);
        QCOMPARE(show.pixel(200, 110), QColor(Qt::green));
        QCOMPARE(show.pixel(200, 190), QColor(Qt::red));
        show.set("Imp", "Transform.rotation", glm::vec3(0, 60, 0));
        QCOMPARE(litPart(show.picture()).width(), 50);
        show.set("Imp", "Sprite.facing", "camera");
        QCOMPARE(litPart(show.picture()), QRect(150, 100, 100, 100));
        QCOMPARE(reported(show.diagnostics), "");
    }

    void aFormTakesInputWithNoDisplay_data()
    {
        QTest::addColumn<QString>("component");
        QTest::addColumn<QPoint>("corner");
        QTest::newRow("on the screen") << "Hud" << QPoint(0, 0);
        QTest::newRow("on a surface") << "Panel" << QPoint(100, 50);
    }

    void aFormTakesInputWithNoDisplay()
    {
        QFETCH(const QString, component);
        QFETCH(const QPoint, corner);
        const TempFolder folder;
        folder.write("form.ui", form);
        folder.write("main.scene",
                     concat(flatCamera, screen, component.toStdString(), ".source = 'form.ui'\n",
                            "logic = '''when Message(subject: \"go\") -> Property(name: \"level\", add: 10)\n",
                            "when Input(action: \"jump\") -> Property(name: \"taps\", add: 1)'''\n"));
        const auto click = [corner](int tick, int y) {
            return concat(tick, " mouse ", corner.x() + 40, ' ', corner.y() + y, '\n', tick, " down MouseLeft\n",
                          tick + 1, " up MouseLeft\n");
        };
        folder.write("a.input", concat(click(2, 15), "5 down Space\n6 up Space\n", click(8, 55), "11 text \"Fox\"\n",
                                       "12 down Space\n13 up Space\n", click(14, 95), "17 down Up\n18 up Up\n",
                                       click(20, 135), "22 down Down\n23 down Return\n"));
        const Outcome outcome =
            runKiln(folder.path(), {"play", "main.scene", "--headless", "--ticks", "24", "--size", "400x300", "--input",
                                    "a.input", "--screenshot", "a.png", "--state", "-"});
        QCOMPARE(outcome.errors, "");
        for (const char* part : {R"("level":14)", R"("nick":"Fox")", R"("taps":1)"})
            VERIFY_CONTAINS(outcome.output, part);
        QVERIFY(QImage(QString::fromStdString(folder.path() / "a.png")).pixelColor(corner + QPoint(120, 55)).lightness()
                > 200);
    }

    void withNoDisplayAnimatorsRunAndAFormsTyposAreSaid()
    {
        const TempFolder folder;
        folder.write("form.ui", concat("<ui version='4.0'><widget class='QWidget'>",
                                       widgetOf("QLabel", 0, "kilnProperty", "levle"), "</widget></ui>"));
        folder.write("hud.qml",
                     qmlOf("Rectangle { width: 9; height: 9; XAnimator on x { from: 0; to: 390; duration: 200 } }"));
        folder.write("main.scene",
                     concat(flatCamera, "Hud.source = 'hud.qml'\n", screen, "Panel.source = 'form.ui'\n"));
        const Outcome outcome = runKiln(folder.path(), {"play", "main.scene", "--headless", "--ticks", "24", "--size",
                                                        "400x300", "--screenshot", "a.png"});
        VERIFY_CONTAINS(outcome.errors, "form.ui: warning: kilnProperty: ");
        VERIFY_CONTAINS(outcome.errors, "did you mean 'level'?");
        QCOMPARE(QImage(QString::fromStdString(folder.path() / "a.png")).pixelColor(395, 4), QColor(Qt::white));
    }

    void thePrefixOfLogicMeansTheGamesProperty()
    {
        World world;
        World gameWorld;
        const Object label = world.create("label");
        const Object globals = gameWorld.create("game");
        label.set(FieldKey::property("score"), 1);
        globals.set(FieldKey::property("score"), 2);
        QVERIFY(*PropertyLookup().find({{}, "score"}, label, globals) == Value(1));
        QVERIFY(*PropertyLookup().find({{}, "game.score"}, label, globals) == Value(2));
        QVERIFY(!PropertyLookup().find({{}, "game.score"}, label, {}));
    }

    void checkFollowsWhatInterfacesName()
    {
        const TempFolder folder;
        folder.write("bad.ui", "<ui>\n<widget>\n</ui>\n");
        folder.write("main.scene",
                     "[objects.a]\nname = 'Hero'\nproperties.score = 1\nLabel.property = 'scor'\n"
                     "Image.file = 'no.png'\nBar.object = 'Herro'\nBar.property = 'score'\nPanel.source = 'no.qml'\n");
        const Outcome outcome = runKiln(folder.path(), {"check", "."});
        QCOMPARE(outcome.status, 1);
        for (const char* part : {"bad.ui:3: ", "main.scene:4: Label.property: ", "did you mean 'score'?",
                                 "main.scene:5: no.png", "did you mean 'Hero'?", "main.scene:8: no.qml"})
            VERIFY_CONTAINS(outcome.errors, part);
    }
};

QTEST_MAIN(WorldInterfaceTest)
#include "WorldInterfaceTest.moc"
