#include "gui/player/hud/Show.h"

#include "app/modules/Modules.h"
#include "core/files/FileWatch.h"
#include "core/formats/InputFile.h"
#include "core/project/Project.h"
#include "gui/player/bridge/GameBridge.h"
#include "gui/player/bridge/LiveObject.h"
#include "gui/player/bridge/Variants.h"
#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/QuickScene.h"

#include <QQuickItem>

namespace kiln::test {

std::string qmlOf(std::string_view items)
{
    return concat("import QtQuick 2.15; import QtQuick.Controls 2.15; import Kiln.Controls 1.0; Item {\n", items,
                  "\n}\n");
}

Show::~Show()
{
    close();
}

void Show::start(std::string_view scene, const PlayOptions& options)
{
    folder.write("main.scene", scene);
    if (!exists(folder.path() / "project.kiln"))
        folder.write("project.kiln", "window.width = 400\nwindow.height = 300\n");
    open(folder.path(), options);
}

void Show::startHud(std::string_view items, std::string_view hero)
{
    folder.write("hud.qml", qmlOf(items));
    start(concat("[objects.eye]\nCamera = {}\nEnvironment.background = [0, 0, 0]\nHud.source = 'hud.qml'\n",
                 "[objects.hero]\nname = 'Hero'\n", hero));
}

void Show::open(const std::filesystem::path& project, const PlayOptions& options)
{
    installModules();
    close();
    const Result<Project> opened = Project::open(project, diagnostics);
    opened->files.watch().start();
    PlayOptions silent = options;
    silent.headless = true;
    auto started = Playthrough::start(*opened, silent, m_importer, diagnostics);
    if (!started)
        qFatal("%s", reported(diagnostics).c_str());
    m_playthrough = std::move(*started);
    m_window = std::move(*GameWindow::create(*m_playthrough, opened->settings));
    m_window->setPaused(true);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    QTRY_VERIFY_WITH_TIMEOUT(m_window->player(), 60'000);
}

void Show::close()
{
    m_window.reset();
    m_playthrough.reset();
}

void Show::run(int ticks) const
{
    for (; ticks > 0; --ticks)
        m_window->step();
}

void Show::perform(const QString& lines) const
{
    for (const QString& line : lines.split(';')) {
        const auto events = parseInputFile("1 " + line.toStdString(), "test");
        VERIFY_OK(events);
        player().post(events->front().event);
        run();
    }
}

void Show::click(QPointF point) const
{
    perform(QStringLiteral("mouse %1 %2;down MouseLeft;up MouseLeft").arg(point.x()).arg(point.y()));
}

std::string Show::value(const std::string& object, const QString& key) const
{
    const Object found = GameBridge::find(game(), object).get();
    const std::optional<Value> value = found ? found.get(keyNamed(key)) : std::nullopt;
    return value ? value->toml() : "none";
}

void Show::set(const std::string& object, const QString& key, const Value& value) const
{
    GameBridge::find(game(), object).get().set(keyNamed(key), value);
    run();
}

QImage Show::picture() const
{
    return *player().screenshot(0);
}

QColor Show::pixel(int x, int y) const
{
    return picture().pixelColor(QPoint(x, y) * m_window->devicePixelRatio());
}

QQuickItem* Show::itemIn(QQuickItem& root, const QString& name)
{
    if (!root.isVisible())
        return nullptr;
    if (root.objectName() == name || root.property("text") == name)
        return &root;
    QQuickItem* last = nullptr;
    for (QQuickItem* child : root.childItems()) {
        if (QQuickItem* found = itemIn(*child, name))
            last = found;
    }
    return last;
}

QQuickItem* Show::item(const QString& name) const
{
    return itemIn(player().interfaces()->screen().root(), name);
}

QRectF Show::areaOf(const QString& name) const
{
    const QQuickItem* found = item(name);
    return found ? found->mapRectToScene({{}, found->size()}) : QRectF();
}

} // namespace kiln::test
