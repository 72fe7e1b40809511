#include "gui/editor/window/EditCommands.h"

#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ObjectPreset.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/terrain/TerrainEdits.h"
#include "gui/editor/theme/ObjectIcons.h"
#include "gui/editor/widgets/Commands.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QMenu>
#include <QSettings>

namespace kiln {
namespace {

QStringList chooseModels(QWidget* window, const QString& project)
{
    constexpr const char* folderSetting = "modelsFolder";
    QSettings settings;
    FileDialog dialog(window, EditCommands::tr("Import Model"), QFileDialog::ExistingFiles, project);
    dialog.setDirectory(settings.value(folderSetting, QDir::homePath()).toString());
    dialog.setNameFilter(fileFilter(EditCommands::tr("Models"), {AssetKind::Model}));
    const QStringList files = dialog.choose();
    if (!files.isEmpty())
        settings.setValue(folderSetting, QFileInfo(files.front()).path());
    return files;
}

void showStep(QAction& action, const QString& verb, bool possible, const std::string& label)
{
    const QString text = (verb + ' ' + toQt(label)).trimmed();
    action.setEnabled(possible);
    action.setText(plainMenuText(text));
    action.setToolTip(
        plainToolTip(QStringLiteral("%1  (%2)").arg(text, action.shortcut().toString(QKeySequence::NativeText))));
}

} // namespace

EditCommands::EditCommands(Workspace& workspace, std::function<glm::vec3()> placement, QWidget* window)
    : QObject(window)
    , m_workspace(&workspace)
    , m_placement(std::move(placement))
    , m_undo(makeCommand(this, "undo", {}, {tr("Ctrl+Z")}, [this] { m_workspace->undo(); }))
    , m_redo(makeCommand(this, "redo", {}, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, [this] { m_workspace->redo(); }))
    , m_import(makeCommand(
          this, "import", tr("&Import Model…"), {tr("Ctrl+I")},
          [this, window] { placeModels(chooseModels(window, toQt(m_workspace->document().files().root()))); }))
    , m_addMenu(new QMenu(tr("&Add"), window))
{
    m_objectActions = {
        makeCommand(this, "duplicate", tr("D&uplicate"), {tr("Ctrl+D")},
                    [this] {
                        m_workspace->apply(tr("Duplicate"),
                                           duplicateObjects(m_workspace->scene(), m_workspace->selection()));
                    }),
        makeCommand(this, "rename", tr("Re&name"), {Qt::Key_F2}, [this] { emit renameRequested(); }),
        makeCommand(this, "prefab", tr("Make &Prefab"), {},
                    [this] { makePrefab(*m_workspace, m_workspace->selection()); }),
        makeCommand(this, "delete", tr("&Delete"), {Qt::Key_Delete},
                    [this] {
                        m_workspace->apply(tr("Delete"), removeObjects(m_workspace->scene(), m_workspace->selection()));
                    }),
    };
    fillAddMenu();

    connect(&workspace, &Workspace::historyChanged, this, &EditCommands::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &EditCommands::refresh);
    refresh();
}

void EditCommands::placeModels(const QStringList& files)
{
    const glm::vec3 position = m_placement();
    for (const QString& file : files)
        m_workspace->placeModel(toPath(file), position);
}

void EditCommands::fillAddMenu()
{
    using Group = ObjectPreset::Group;
    const std::map<Group, std::pair<QString, Name>> submenus{{Group::Interface, {tr("Interface"), "Hud"}},
                                                             {Group::Card, {tr("Sprite, Text or Panel"), "Sprite"}},
                                                             {Group::Particles, {tr("Particles"), "Particles"}},
                                                             {Group::Filter, {tr("Screen Filter"), "Filter"}}};
    Group group = ObjectPreset::all().front().group;
    QMenu* menu = m_addMenu;
    for (const ObjectPreset& preset : ObjectPreset::all()) {
        if (std::exchange(group, preset.group) != preset.group) {
            if (menu == m_addMenu)
                m_addMenu->addSeparator();
            const auto own = submenus.find(group);
            menu = own == submenus.end()
                       ? m_addMenu
                       : m_addMenu->addMenu(theme::componentIcon(own->second.second), own->second.first);
        }
        const QString name = toQt(preset.name);
        QAction* action = makeCommand(this, "add " + name, name, {}, [this, &preset, name] {
            const glm::vec3 position = m_placement() + glm::vec3(0, 0, preset.lift);
            m_workspace->apply(
                tr("Add %1").arg(name),
                {preset.instantiate(m_workspace->document(), position,
                                    m_workspace->selection().empty() ? ObjectId() : m_workspace->selection().back())});
        });
        action->setIcon(group < Group::Particles ? theme::objectIcon(preset.record) : menu->icon());
        menu->addAction(action);
    }
    m_addMenu->addSeparator();
    QAction* terrain =
        makeCommand(this, "add Terrain", tr("Terrain"), {}, [this] { addTerrain(*m_workspace, m_placement()); });
    terrain->setIcon(theme::componentIcon("Terrain"));
    m_addMenu->addAction(terrain);
    m_addMenu->addAction(theme::componentIcon("Mesh"), tr("Model…"), m_import, &QAction::trigger);
    m_addMenu->addAction(theme::componentIcon("Prefab"), tr("Prefab…"), this, [this] {
        const QString project = toQt(m_workspace->document().files().root());
        FileDialog dialog(m_addMenu->parentWidget(), tr("Add Prefab"), QFileDialog::ExistingFile, project);
        dialog.setNameFilter(fileFilter(tr("Prefabs"), {AssetKind::Prefab}));
        for (const QString& file : dialog.choose())
            placePrefab(*m_workspace, toPath(file), m_placement());
    });
}

void EditCommands::refresh()
{
    const History& history = m_workspace->history();
    showStep(*m_undo, tr("Undo"), history.canUndo(), history.undoLabel());
    showStep(*m_redo, tr("Redo"), history.canRedo(), history.redoLabel());
    for (QAction* action : qAsConst(m_objectActions))
        action->setEnabled(!m_workspace->selection().empty());
}

} // namespace kiln
