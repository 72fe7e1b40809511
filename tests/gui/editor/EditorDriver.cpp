#include "gui/editor/EditorDriver.h"

#include "gui/editor/console/ConsoleModel.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/inspector/InspectorPage.h"
#include "gui/editor/inspector/InspectorPanel.h"
#include "gui/editor/inspector/SpawnedPage.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/tree/SceneTreePanel.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "gui/editor/widgets/fields/NumberField.h"

#include <QOpenGLWidget>
#include <QTreeView>

namespace kiln::test {

int runEditorTests(const std::function<QObject*()>& makeTests, int argc, char** argv)
{
    const TempFolder home;
    qputenv("XDG_CONFIG_HOME", (home.path() / "config").c_str());
    qputenv("XDG_DATA_HOME", (home.path() / "data").c_str());
    qputenv("XDG_CACHE_HOME", (home.path() / "cache").c_str());
    qputenv("QT_LOGGING_RULES", "qt.qpa.xcb=false"); // X complains of each dialog that closes with no window manager.
    ViewportPanel::prepareOpenGl();
    QApplication application(argc, argv);
    QApplication::setOrganizationName("kiln");
    QApplication::setQuitOnLastWindowClosed(false);
    theme::apply(application);
    const std::unique_ptr<QObject> tests(makeTests());
    return QTest::qExec(tests.get(), argc, argv);
}

EditorDriver::~EditorDriver()
{
    QSettings().clear();
}

bool EditorDriver::open(std::string_view sceneText)
{
    project.write("project.kiln", "format = 1\n[window]\nwidth = 160\nheight = 120\n");
    project.write("main.scene", sceneText);
    return window.files().open(project.path()) && showActive(window) && waitUntilLoaded();
}

bool EditorDriver::waitUntilLoaded() const
{
    return QTest::qWaitFor([this] { return workspace.loading().empty(); }, patienceMs);
}

bool EditorDriver::waitFor(GameProcess::State state)
{
    // The game's window takes the keyboard when it opens.
    return QTest::qWaitFor([&] { return play.game().state() == state; }, patienceMs) && showActive(window);
}

QTreeView* EditorDriver::tree() const
{
    return window.findChild<SceneTreePanel*>()->findChild<QTreeView*>();
}

void EditorDriver::clickInTree(const QString& name, Qt::KeyboardModifiers modifiers) const
{
    const QAbstractItemModel& model = *tree()->model();
    const QModelIndexList found =
        model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive);
    click(tree()->viewport(), tree()->visualRect(found.at(0)).center(), modifiers);
}

QWidget* EditorDriver::row(const QString& key) const
{
    const QWidget* page = window.findChild<InspectorPanel*>()->page();
    if (!page)
        page = window.findChild<SpawnedPage*>();
    return page ? page->findChild<QWidget*>(key) : nullptr;
}

NumberField* EditorDriver::number(const QString& key, int part) const
{
    return control<NumberField>(key, part);
}

void EditorDriver::trigger(const QString& action) const
{
    window.findChild<QAction*>(action)->trigger();
}

QImage EditorDriver::picture() const
{
    return window.findChild<QOpenGLWidget*>()->grabFramebuffer();
}

std::string EditorDriver::console() const
{
    const ConsoleModel& model = *window.findChild<ConsoleModel*>();
    std::string text;
    for (int row = 0; row < model.rowCount(); ++row)
        text += model.at(row).text() + '\n';
    return text;
}

std::string EditorDriver::own(ObjectId id, FieldKey key) const
{
    const Value* value = workspace.scene().find(id)->record.find(key);
    return value ? value->toml() : "none";
}

} // namespace kiln::test
