#include "gui/editor/tree/TreeCommands.h"

#include "core/components/PrefabLink.h"
#include "core/components/Transform.h"
#include "core/formats/SceneFile.h"
#include "core/prefab/Expansion.h"
#include "core/prefab/Overrides.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/Parts.h"
#include "gui/editor/widgets/Commands.h"

#include <QClipboard>

namespace kiln {
namespace {

const FieldKey meshVisibleKey{"Mesh", "visible"};

bool hasMesh(const SceneObject& object)
{
    return object.record.hasGroup("Mesh") || (object.inherited && object.inherited->hasGroup("Mesh"));
}

/// The parts of an instance that the scene has no override for yet.
void hideParts(Workspace& workspace, ObjectId instance, Edits& edits)
{
    for (Edit& edit : exposeParts(workspace.scene(), instance, workspace.stage().prefabs())) {
        Record& record = std::get<AddObjects>(edit).objects.front().record;
        const std::string part = record.find(PrefabLink::overridesKey)->get<std::string>();
        if (const Object object = workspace.stage().world().find(instance.text() + '/' + part);
            object && object.get(meshVisibleKey) == Value(true)) {
            record.exchange(meshVisibleKey, false);
            edits.push_back(std::move(edit));
        }
    }
}

} // namespace

bool isHidden(const Scene& scene, ObjectId object)
{
    const SceneObject* shown = scene.find(object);
    for (int depth = 0; depth < 8 && !hasMesh(*shown) && !scene.children(shown->id).empty(); ++depth) {
        const std::span<const ObjectId> children = scene.children(shown->id);
        const auto first = children.first(std::min<std::size_t>(children.size(), 16)); // This is asked at each repaint.
        const auto found = std::ranges::find_if(first, [&scene](ObjectId id) { return hasMesh(*scene.find(id)); });
        shown = scene.find(found == first.end() ? first.front() : *found);
    }
    const Value* visible = shown->find(meshVisibleKey);
    return visible && *visible == Value(false);
}

void setHidden(Workspace& workspace, std::span<const ObjectId> roots, bool hidden)
{
    const Scene& scene = workspace.scene();
    Edits edits;
    for (const ObjectId root : topmost(scene, roots)) {
        for (const ObjectId id : scene.subtree(root)) {
            if (hasMesh(*scene.find(id)) && isHidden(scene, id) != hidden)
                edits.emplace_back(SetField{id, meshVisibleKey, !hidden});
            if (hidden && instanceOf(scene, id) == scene.find(id))
                hideParts(workspace, id, edits);
        }
    }
    std::vector<ObjectId> selection = workspace.selection();
    workspace.apply(hidden ? Workspace::tr("Hide") : Workspace::tr("Show"), edits);
    workspace.select(std::move(selection));
}

TreeCommands::TreeCommands(Workspace& workspace, QWidget* window) : QObject(window), m_workspace(&workspace)
{
    const auto cut = [this] {
        copy();
        m_workspace->apply(tr("Cut"), removeObjects(m_workspace->scene(), m_workspace->selection()));
    };
    m_clipboard = {makeCommand(this, "cut", tr("Cu&t"), {tr("Ctrl+X")}, cut),
                   makeCommand(this, "copy", tr("&Copy"), {tr("Ctrl+C")}, [this] { copy(); }),
                   makeCommand(this, "paste", tr("P&aste"), {tr("Ctrl+V")}, [this] { paste(); })};

    const auto hide = [this] {
        setHidden(*m_workspace, m_workspace->selection(), !isHidden(m_workspace->scene(), m_workspace->activeObject()));
    };
    const auto lock = [this] {
        const bool locks = !m_workspace->locked().contains(m_workspace->activeObject());
        for (const ObjectId id : m_workspace->selection())
            m_workspace->setLocked(id, locks);
    };
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_others = {separator, makeCommand(this, "hide", tr("&Hide or Show"), {}, hide),
                makeCommand(this, "show-all", tr("Sho&w All"), {},
                            [this] { setHidden(*m_workspace, m_workspace->scene().children({}), false); }),
                makeCommand(this, "lock", tr("&Lock or Unlock"), {tr("Ctrl+L")}, lock),
                makeCommand(this, "edit-parts", tr("Edit Pa&rts"), {},
                            [this] { showParts(*m_workspace, m_workspace->activeObject()); })};
    connect(&workspace, &Workspace::selectionChanged, this, &TreeCommands::refresh);
    connect(&workspace, &Workspace::stageChanged, this, &TreeCommands::refresh);
    refresh();
}

void TreeCommands::takeKeysIn(const QList<QWidget*>& widgets) const
{
    for (QAction* action : m_clipboard)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    for (QWidget* widget : widgets)
        widget->addActions(m_clipboard);
}

/// As the text of a scene, in which they are where they are in the world.
void TreeCommands::copy()
{
    const Scene& scene = m_workspace->scene();
    Scene copied;
    for (const ObjectId root : topmost(scene, m_workspace->selection())) {
        for (const ObjectId id : scene.subtree(root)) {
            SceneObject object = *scene.find(id);
            if (id == root && isOverride(object)) { // Away from its instance, it is an object of its own.
                object.record = object.merged();
                object.record.exchange(FieldKey::bare("overrides"), std::nullopt);
            }
            object.parent = id == root ? ObjectId() : object.parent;
            std::ignore = copied.insert(std::move(object));
        }
        if (scene.find(root)->parent.empty())
            continue;
        for (const Edit& edit : setLocalTransform(copied, root, Transform::fromMatrix(worldMatrix(scene, root))))
            std::get<SetField>(edit).applyTo(copied);
    }
    QApplication::clipboard()->setText(toQt(canonicalText(copied)));
}

void TreeCommands::paste()
{
    Diagnostics ignored; // The inspector shows what does not fit.
    const Result<Scene> copied = parseScene(QApplication::clipboard()->text().toStdString(), {}, ignored);
    if (!copied || copied->size() == 0)
        return m_workspace->reportFailure({{}, "the clipboard holds no objects"});
    Edits edits = duplicateObjects(*copied, copied->children({})); // For ids of their own.
    for (std::size_t index = 0; index < edits.size(); ++index) {
        auto& branch = std::get<AddObjects>(edits[index]);
        const std::string name = copied->find(copied->children({})[index])->label();
        branch.before = {};
        branch.objects.front().record.exchange(ObjectKey::name, uniqueName(m_workspace->scene(), name));
    }
    m_workspace->apply(tr("Paste"), edits);
}

void TreeCommands::refresh()
{
    for (QAction* action : actions()) {
        const QString name = action->objectName();
        action->setEnabled(name == "edit-parts"
                               ? hasHiddenParts(*m_workspace, m_workspace->activeObject())
                               : name == "paste" || name == "show-all" || !m_workspace->selection().empty());
    }
}

} // namespace kiln
