#include "gui/editor/keys/CommandSearch.h"

#include "core/graph/Graph.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeKind.h"
#include "gui/editor/content/project/FindFiles.h"
#include "gui/editor/keys/SearchPopup.h"
#include "gui/editor/theme/ObjectIcons.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/Viewport.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace kiln {
namespace {

constexpr int mostRecentCommands = 5;

QIcon iconOfFile(const QString& path)
{
    static const std::map<AssetKind, Name> components{{AssetKind::Model, "Mesh"},
                                                      {AssetKind::Material, "Material"},
                                                      {AssetKind::Image, "Image"},
                                                      {AssetKind::Sound, "Sound"},
                                                      {AssetKind::Logic, "Logic"}};
    const std::string file = path.toStdString();
    if (const auto found = components.find(assetKindOf(file)); found != components.end())
        return theme::componentIcon(found->second);
    if (isPrefabFile(file))
        return theme::componentIcon("Prefab");
    return theme::icon(codeKindOf(file) == CodeKind::None ? "file" : "code", theme::dimText);
}

QIcon iconOfCommand(const QAction* action)
{
    if (!action)
        return {};
    return action->isChecked() ? theme::icon("check") : action->icon();
}

} // namespace

CommandSearch::CommandSearch(Workspace& workspace, QMainWindow& window)
    : QObject(&window)
    , m_workspace(&workspace)
    , m_window(&window)
{}

void CommandSearch::searchEverything()
{
    // Some menus are filled only as they open, and filling one may delete those below it.
    QList<QPointer<QMenu>> menus;
    std::ranges::copy(menusOf(*m_window), std::back_inserter(menus));
    for (const QPointer<QMenu>& menu : qAsConst(menus)) {
        if (menu)
            emit menu->aboutToShow();
    }

    std::vector<SearchEntry> entries = entriesFor(commandsOf(*m_window));
    addObjects(entries);
    addFiles(entries);
    const QSize size(std::min(680, m_window->width()), 420);
    (new SearchPopup(std::move(entries), tr("Search commands, objects and files"), m_window))
        ->popUp({m_window->mapToGlobal({(m_window->width() - size.width()) / 2, 72}), size});
}

void CommandSearch::searchMenu(QMenu& menu, const QString& placeholder)
{
    emit menu.aboutToShow();
    QList<ListedCommand> commands = commandsIn(menu);
    commands.removeFirst(); // It opens this search.
    const QSize size(380, 420);
    const bool isOverWindow = m_window->geometry().contains(QCursor::pos());
    const QPoint corner =
        isOverWindow ? QCursor::pos() - QPoint(24, 16) : m_window->geometry().center() - QRect({}, size).center();
    (new SearchPopup(entriesFor(commands), placeholder, m_window))->popUp({corner, size});
}

std::vector<SearchEntry> CommandSearch::entriesFor(const QList<ListedCommand>& listed)
{
    std::vector<ListedCommand> commands(listed.begin(), listed.end());
    std::ranges::stable_sort(commands, std::greater(),
                             [this](const ListedCommand& command) { return m_recent.indexOf(command.id); });
    std::vector<SearchEntry> entries;
    for (const ListedCommand& command : commands) {
        if (command.action->isEnabled() && command.action->isVisible() && command.id != "search")
            entries.push_back({command.title(), command.place, keysText(command.action->shortcuts().mid(0, 1)),
                               [action = command.action] { return iconOfCommand(action); },
                               [this, command] { run(command); }});
    }
    return entries;
}

void CommandSearch::addObjects(std::vector<SearchEntry>& entries)
{
    const Scene& scene = m_workspace->scene();
    const QString atTop = tr("In the scene");
    const QString below = tr("In the scene, under ");
    entries.reserve(entries.size() + scene.size());
    for (const ObjectId id : scene.subtree({})) {
        const SceneObject& object = *scene.find(id);
        const SceneObject* parent = scene.find(object.parent);
        const auto icon = [this, id] {
            const SceneObject* now = m_workspace->scene().find(id);
            return now ? theme::objectIcon(now->merged()) : QIcon();
        };
        entries.push_back({toQt(object.label()), parent ? below + toQt(parent->label()) : atTop, {}, icon, [this, id] {
                               showObject(id);
                           }});
    }
}

void CommandSearch::addFiles(std::vector<SearchEntry>& entries)
{
    const QDir root(toQt(m_workspace->document().files().root()));
    for (const QString& path : findFiles(root, [](const QString&) { return true; })) {
        const QString folder = path.section('/', 0, -2);
        entries.push_back({path.section('/', -1),
                           folder.isEmpty() ? tr("File") : tr("File in %1").arg(folder),
                           {},
                           [path] { return iconOfFile(path); },
                           [this, path] { openFile(path); }});
    }
}

void CommandSearch::run(const ListedCommand& command)
{
    m_recent.removeAll(command.id);
    m_recent = m_recent.mid(m_recent.size() + 1 - mostRecentCommands) << command.id;
    if (!command.action || !command.action->isEnabled())
        return;
    // Whoever looks for a dock that is behind another tab wants to see it, and not to close it.
    auto* dock = qobject_cast<QDockWidget*>(command.action->parent());
    const bool isDockToggle = dock && dock->toggleViewAction() == command.action;
    if (!isDockToggle || !command.action->isChecked() || !dock->visibleRegion().isEmpty())
        command.action->trigger();
    if (isDockToggle && command.action->isChecked())
        dock->raise();
}

void CommandSearch::showObject(ObjectId id)
{
    m_workspace->select({id});
    if (auto* viewport = m_window->findChild<Viewport*>())
        viewport->viewpoint().frameSelection();
}

void CommandSearch::openFile(const QString& path)
{
    const std::string file = path.toStdString();
    if (assetKindOf(file) == AssetKind::Scene || isPrefabFile(file) || isGraphFile(file))
        emit m_workspace->openRequested(toQt(m_workspace->document().files().root() / file));
    else if (codeKindOf(file) != CodeKind::None)
        emit m_workspace->codeRequested(path, 0);
    else
        emit m_workspace->assetRequested(path);
}

} // namespace kiln
