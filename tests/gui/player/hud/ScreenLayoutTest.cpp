#include "gui/player/hud/Show.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const std::array<QColor, 4> colors{Qt::red, Qt::green, Qt::blue, Qt::yellow};

/// A camera that sees a square of one of the colours, half as high as its picture, and has a label with its number.
std::string booth(int index, std::string_view camera)
{
    const QColor& color = colors[index];
    return concat("[objects.eye", index, "]\nname = 'Eye", index, "'\nTransform.position = [", 100 * index, ", 0, 5]\n",
                  "Camera = {projection = 'orthographic', height = 2, ", camera, "}\nLabel.text = '", index, "'\n",
                  "[objects.tile", index, "]\nname = 'Tile", index, "'\nTransform.position = [", 100 * index,
                  ", 0, 0]\n", "Sprite.color = [", color.redF(), ", ", color.greenF(), ", ", color.blueF(), ", 1]\n");
}

constexpr const char* whiteSky = "[objects.sky]\nEnvironment.background = [1, 1, 1]\n";

} // namespace

class ScreenLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void splitCamerasShareTheWindowEachWithItsHud_data()
    {
        QTest::addColumn<QString>("split");
        QTest::addColumn<QList<QRect>>("panes");
        QTest::newRow("two") << "side_by_side" << QList{QRect(0, 0, 199, 300), QRect(201, 0, 199, 300)};
        QTest::newRow("three") << "stacked"
                               << QList{QRect(0, 0, 400, 149), QRect(0, 151, 199, 149), QRect(201, 151, 199, 149)};
        QTest::newRow("four") << "stacked"
                              << QList{QRect(0, 0, 199, 149), QRect(201, 0, 199, 149), QRect(0, 151, 199, 149),
                                       QRect(201, 151, 199, 149)};
    }

    void splitCamerasShareTheWindowEachWithItsHud()
    {
        QFETCH(const QString, split);
        QFETCH(const QList<QRect>, panes);
        std::string scene = whiteSky;
        for (int index = 0; index < panes.size(); ++index)
            scene += booth(index, concat("place = 'split', split = '", split.toStdString(), "'"));
        Show show;
        show.start(scene);
        const QImage picture = show.picture();
        for (int index = 0; index < panes.size(); ++index) {
            const QPoint half(panes[index].height() / 4, 0);
            QCOMPARE(picture.pixelColor(panes[index].center() + half - QPoint(2, 0)), colors[index]);
            QCOMPARE(picture.pixelColor(panes[index].center() + half + QPoint(2, 0)), QColor(Qt::white));
            QCOMPARE(show.areaOf(QString::number(index)).topLeft(), panes[index].topLeft());
        }
        QCOMPARE(reported(show.diagnostics), "");
    }

    void anInsetLiesOverThePictureAndHasItsOwnMouseRay()
    {
        Show show;
        show.start(
            concat(whiteSky, booth(0, "fov = 60"), booth(1, "place = 'inset', area = [0.5, 0, 0.5, 0.4], aspect = 1"),
                   "Body = {kind = 'static', shape = 'box', size = [1, 1, 1]}\n",
                   "logic = '''property over = false\nwhen MouseOver() -> Property(name: \"over\", set: true)'''\n"));
        QCOMPARE(show.pixel(200, 150), colors[0]);
        QCOMPARE(show.pixel(340, 60), colors[1]);
        QCOMPARE(show.areaOf("1").topLeft(), QPointF(280, 0));
        show.perform("mouse 200 150");
        QCOMPARE(show.value("Tile1", "over"), "false");
        show.perform("mouse 340 60");
        QCOMPARE(show.value("Tile1", "over"), "true");
        show.set("Eye1", "Life.asleep", true);
        QCOMPARE(show.pixel(340, 60), QColor(Qt::white));
    }

    void aWiderWindowIsExtendedBoxedOrStretched_data()
    {
        QTest::addColumn<QString>("scaling");
        QTest::addColumn<QColor>("edge");
        QTest::addColumn<int>("halfTile");
        QTest::addColumn<QPoint>("button");
        QTest::newRow("extend") << "extend" << QColor(Qt::white) << 100 << QPoint(790, 390);
        QTest::newRow("letterbox") << "letterbox" << QColor(Qt::black) << 100 << QPoint(570, 370);
        QTest::newRow("stretch") << "stretch" << QColor(Qt::white) << 200 << QPoint(740, 370);
    }

    void aWiderWindowIsExtendedBoxedOrStretched()
    {
        QFETCH(const QString, scaling);
        QFETCH(const QColor, edge);
        QFETCH(const int, halfTile);
        QFETCH(const QPoint, button);
        Show show;
        show.folder.write("project.kiln",
                          concat("window = {width = 200, height = 200, scaling = '", scaling.toStdString(), "'}\n"));
        show.start(concat(whiteSky, booth(0, "fov = 60"),
                          "Button = {anchor = 'bottom_right', size = [20, 20], action = 'quit'}\n"));
        show.window().resize(800, 400);
        QTRY_COMPARE(show.picture().size(), QSize(800, 400));
        QCOMPARE(show.pixel(100, 200), edge);
        QCOMPARE(show.pixel(400 + halfTile - 2, 200), colors[0]);
        QCOMPARE(show.pixel(400 + halfTile + 2, 200), QColor(Qt::white));
        QTest::mouseClick(&show.window(), Qt::LeftButton, {}, button);
        QVERIFY(show.game().hasQuit());
    }
};

QTEST_MAIN(ScreenLayoutTest)
#include "ScreenLayoutTest.moc"
