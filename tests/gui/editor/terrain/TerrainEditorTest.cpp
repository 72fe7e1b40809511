#include "app/modules/Modules.h"
#include "core/components/Transform.h"
#include "core/scene/History.h"
#include "core/terrain/Heightmap.h"
#include "game/draw/Stage.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "gui/editor/terrain/Ground.h"
#include "gui/editor/terrain/TerrainBar.h"
#include "gui/editor/terrain/TerrainEdits.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/widgets/fields/NumberField.h"
#include "support/Check.h"
#include "support/RunKiln.h"

#include <QComboBox>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;

class TerrainEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> m_editor;
    Viewport* m_view = nullptr;
    TerrainBar* m_bar = nullptr;

    /// A flat terrain with a cell to the metre, selected and seen from above.
    bool open(const std::string& more = {}, const std::string& file = "format = 1\ncells = 32\n")
    {
        m_editor->project.write("a.terrain", file);
        if (!m_editor->open("format = 1\n[objects.sun]\nLight.kind = 'sun'\nTransform.position = [15, 15, 1]\n"
                            "[objects.land]\nname = 'Land'\nTerrain.file = 'a.terrain'\nTerrain.size = 32\n"
                            "Body.kind = 'static'\n"
                            + more))
            return false;
        m_editor->workspace.select({"land"});
        m_view->viewpoint().steer([](EditorCamera& camera) { camera.lookFrom(Side::Top); });
        m_view->viewpoint().frameSelection();
        return m_bar->isVisible();
    }

    void take(const QString& brush) { click(m_bar->widgetForAction(m_bar->findChild<QAction*>(brush + "Terrain"))); }
    QPoint pixelOf(float x, float y) { return toQt(*m_view->viewpoint().projection().project({x, y, 0})).toPoint(); }
    Ground ground() { return *Ground::of(m_editor->workspace); }
    float heightAt(float x, float y) { return ground().map->heightAt(glm::vec2(x, y) + 16.0f); }
    std::string text() { return *m_editor->workspace.document().text("a.terrain"); }

    QColor colorAt(float x, float y) { return m_editor->picture().pixelColor(pixelOf(x, y)); }
    float highestDrawn()
    {
        m_editor->workspace.stage().extractor().extract();
        return m_editor->workspace.stage().extractor().boundsOf(ground().slot).max.z;
    }

    /// Eastwards from a place, by 8 m.
    void stroke(float x, float y) { Drag(m_view, pixelOf(x, y)).by(pixelOf(x + 8, y).x() - pixelOf(x, y).x()); }

private slots:
    void initTestCase() { installModules(); }

    void init()
    {
        m_editor = std::make_unique<EditorDriver>();
        m_view = m_editor->window.findChild<Viewport*>();
        m_bar = m_view->findChild<TerrainBar*>();
    }

    void cleanup() { m_editor.reset(); }

    void addsAReadyTerrainThatPassesTheCheck()
    {
        QVERIFY(m_editor->open("format = 1\n") && !m_bar->isVisible());
        m_editor->trigger("add Terrain");
        QVERIFY(m_bar->isVisible() && m_editor->row("Terrain.texture_4") && m_editor->row("Body.kind"));
        QCOMPARE(ground().terrain.file.text(), "terrains/terrain.terrain"s);
        QVERIFY(highestDrawn() > 4);
        VERIFY_OK(m_editor->workspace.save());
        QCOMPARE(m_editor->console(), ""s);
        const Outcome sound = runKiln(m_editor->project.path(), {"check", "."});
        QVERIFY2(sound.status == 0, sound.errors.c_str());

        m_editor->project.write("loose.terrain", "cells=1\nheights='''\n1.0 1\n 2 2\n'''");
        QCOMPARE(runKiln(m_editor->project.path(), {"fmt", "loose.terrain"}).status, 0);
        QCOMPARE(m_editor->project.read("loose.terrain"), "format = 1\ncells = 1\nheights = '''\n1 1\n2 2\n'''\n"s);
        m_editor->project.write("loose.terrain", "\ncells = 5\n");
        const Outcome faulty = runKiln(m_editor->project.path(), {"check", "."});
        QCOMPARE(faulty.status, 1);
        VERIFY_CONTAINS(faulty.output + faulty.errors, "loose.terrain:2: cells needs a power of two");
    }

    void aStrokeIsOneStepAndEscapeMakesNone()
    {
        QVERIFY(open());
        const std::string flat = text();
        take("raise");
        QVERIFY(!m_view->gizmo());
        {
            Drag drag(m_view, pixelOf(-4, 0));
            drag.by(30);
            const float first = highestDrawn();
            QVERIFY(first > 0);
            QTRY_VERIFY(highestDrawn() > first + 0.2f); // It goes on while the pointer rests.
            press(Qt::Key_Escape);
        }
        QCOMPARE(highestDrawn(), 0.0f);
        QVERIFY(!m_editor->workspace.history().canUndo());

        stroke(-4, 5);
        QVERIFY(heightAt(-4, 5) > 0.2f && heightAt(0, 5) > 0.4f && heightAt(0, -5) == 0);
        QCOMPARE(m_editor->workspace.history().undoLabel(), "Raise Terrain"s);
        const std::string raised = text();
        QCOMPARE(m_editor->project.read("a.terrain"), flat);
        VERIFY_OK(m_editor->workspace.save());
        QCOMPARE(m_editor->project.read("a.terrain"), raised);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(text(), flat);
        QCOMPARE(highestDrawn(), 0.0f);
        QVERIFY(!m_editor->workspace.history().canUndo());

        press(Qt::Key_BracketRight);
        QCOMPARE(m_bar->findChild<NumberField*>()->value(), 10.0);
        click(m_view, pixelOf(0, 0), Qt::ControlModifier);
        QVERIFY(heightAt(0, 0) < -0.15f);
        press(Qt::Key_Escape);
        QVERIFY(m_view->gizmo());
        take("smooth");
        press(Qt::Key_W);
        QVERIFY(m_view->gizmo());
    }

    void paintsLayersWithTheirColorsAndTextures()
    {
        QImage blue(4, 4, QImage::Format_RGB32);
        blue.fill(Qt::blue);
        QVERIFY(blue.save(toQt(m_editor->project.path() / "blue.png")));
        QVERIFY(open("Terrain.color_2 = [1, 0, 0]\nTerrain.texture_4 = 'blue.png'\n"));
        enter(m_bar->findChildren<NumberField*>().at(1), "1");
        take("paint");
        stroke(-10, 8);
        choose(m_bar->findChild<QComboBox*>(), "Layer 4");
        stroke(2, -4);
        QVERIFY(colorAt(-6, 8).red() > 2 * colorAt(-6, 8).green());
        QVERIFY(colorAt(6, -4).blue() > 2 * colorAt(6, -4).green());
        QVERIFY(colorAt(6.5f, 8.5f).green() > colorAt(6.5f, 8.5f).red());
        QCOMPARE(highestDrawn(), 0.0f);
        QCOMPARE(m_editor->console(), ""s);
    }

    void importsSixteenBitsAndResamples()
    {
        QVERIFY(open());
        QImage image(65, 65, QImage::Format_Grayscale16);
        image.fill(Qt::black);
        reinterpret_cast<quint16*>(image.scanLine(0))[0] = 65535;
        reinterpret_cast<quint16*>(image.scanLine(64))[64] = 100;
        const QString file = toQt(m_editor->project.path() / "heights.png");
        QVERIFY(image.save(file));
        QVERIFY(importHeights(m_editor->workspace, ground(), file, 100));
        QCOMPARE(ground().map->cells, 64);
        QCOMPARE(ground().map->height({0, 64}), 100.0f);
        QCOMPARE(ground().map->height({64, 0}), 0.153f);
        m_editor->trigger("terrainCells32");
        QCOMPARE(ground().map->height({0, 32}), 100.0f);
        m_editor->trigger("makeTerrainFlat");
        QCOMPARE(text(), "format = 1\ncells = 32\n"s);

        QVERIFY(!importHeights(m_editor->workspace, ground(), toQt(m_editor->project.write("bad.png", "no")), 1));
        VERIFY_CONTAINS(m_editor->console(), "bad.png: this image cannot be read");
    }

    void leavesAFaultyFileAloneAndMakesAMissingOne()
    {
        QVERIFY(open({}, "cells = 3\n"));
        take("raise");
        click(m_view, pixelOf(0, 0));
        VERIFY_CONTAINS(m_editor->console(), "correct that to use a brush");
        QVERIFY(!m_editor->workspace.history().canUndo());

        QVERIFY(m_editor->workspace.apply("Clear", {SetField{"land", {"Terrain", "file"}, {}}}));
        stroke(0, 0);
        QCOMPARE(ground().terrain.file.text(), "terrains/land.terrain"s);
        QVERIFY(highestDrawn() > 0);
        m_editor->workspace.undo();
        QVERIFY(ground().terrain.file.empty() && highestDrawn() == 0);
    }

    void aStrokeReachesTheRunningGameAndCanBeKept()
    {
        QVERIFY(
            open("[objects.box]\nMesh.primitive = 'cube'\nBody.kind = 'dynamic'\nTransform.position = [0, 0, 3]\n"));
        const auto boxHeight = [this] {
            return m_editor->workspace.stage().world().find("box").read<Transform>().position.z;
        };
        take("lower");
        stroke(-4, 0);
        m_editor->trigger("play");
        QVERIFY(m_editor->waitFor(GameProcess::State::Running));
        const float first = heightAt(0, 0);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(boxHeight() - first - 0.5f) < 0.15f, 15'000); // With the unsaved stroke.
        stroke(-4, 0);
        QTRY_VERIFY_WITH_TIMEOUT(boxHeight() < first + 0.1f, 15'000);

        const std::string sculpted = text();
        m_editor->trigger("stop");
        QVERIFY(m_editor->waitFor(GameProcess::State::Stopped));
        QCOMPARE(heightAt(0, 0), first);
        m_editor->play.keepChanges();
        QCOMPARE(text(), sculpted);
    }
};

EDITOR_TEST_MAIN(TerrainEditorTest)
#include "TerrainEditorTest.moc"
