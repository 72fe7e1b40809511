#include "gui/editor/tree/SceneTreeModel.h"

#include "core/base/Overloaded.h"
#include "core/components/PrefabLink.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/Spawned.h"
#include "gui/editor/theme/ObjectIcons.h"
#include "gui/editor/theme/Theme.h"

#include <QDataStream>
#include <QFont>
#include <QMimeData>
#include <QScopedValueRollback>

namespace kiln {
namespace {

constexpr const char* objectsMimeType = "application/x-kiln-object-ids";

/// Empty unless all are objects of this scene.
std::vector<ObjectId> draggedObjects(const QMimeData& data, const Scene& scene)
{
    QStringList texts;
    QDataStream stream(data.data(objectsMimeType));
    stream >> texts;
    std::vector<ObjectId> ids;
    for (const QString& text : texts) {
        if (!scene.find(ids.emplace_back(text.toStdString())))
            return {};
    }
    return ids;
}

QIcon iconOfWritten(const SceneObject& object)
{
    const bool isOfPrefab = object.inherited || object.record.find(PrefabLink::prefabKey);
    return isOfPrefab ? theme::componentIcon("Prefab") : theme::objectIcon(object.record);
}

/// An instance that the game has ended no longer knows what it inherited.
std::string labelOfEnded(const SceneObject& object, PrefabLibrary& prefabs)
{
    const std::string path = object.valueOf(PrefabLink::prefabKey)->get<std::string>();
    if (path.empty() || object.find(ObjectKey::name))
        return object.label();
    const Result<const Prefab*> prefab = prefabs.find(path);
    const Value* name = prefab ? (*prefab)->parts.front().find(ObjectKey::name) : nullptr;
    const auto* text = name ? name->getIf<std::string>() : nullptr;
    return text ? *text : std::filesystem::path(path).stem().string();
}

} // namespace

SceneTreeModel::SceneTreeModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent)
    , m_workspace(&workspace)
{
    connect(&workspace, &Workspace::documentReplaced, this, &SceneTreeModel::reset);
    connect(&workspace, &Workspace::edited, this, &SceneTreeModel::follow);
    connect(&workspace, &Workspace::runningChanged, this, &SceneTreeModel::followRunning);
    connect(&workspace, &Workspace::stageChanged, this, [this] { followRunning({}); });
    m_nodes.try_emplace({});
    reset();
}

ObjectId SceneTreeModel::objectAt(const QModelIndex& index) const
{
    return nodeAt(index).id;
}

QModelIndex SceneTreeModel::indexOf(ObjectId id) const
{
    const auto found = m_nodes.find(id);
    if (id.empty() || found == m_nodes.end())
        return {};
    return createIndex(found->second.row, 0, reinterpret_cast<quintptr>(&found->second));
}

QModelIndex SceneTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex SceneTreeModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(nodeAt(child).parent->id) : QModelIndex();
}

int SceneTreeModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(nodeAt(parent).children.size());
}

int SceneTreeModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant SceneTreeModel::data(const QModelIndex& index, int role) const
{
    const SceneObject* object = writtenObject(*m_workspace, objectAt(index));
    const Object live = running(objectAt(index));
    if (!object && !live)
        return {};
    const bool hasEnded = !live && m_workspace->inScratch();
    const bool sleeps = live && live.world().isAsleep(live.slot());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (!object)
            return toQt(live.label());
        return toQt(hasEnded ? labelOfEnded(*object, m_workspace->stage().prefabs()) : object->label());
    case Qt::DecorationRole: return object ? iconOfWritten(*object) : theme::objectIcon(live.snapshot());
    case Qt::ForegroundRole:
        return hasEnded || sleeps ? QVariant(theme::disabledText) : object ? QVariant() : QVariant(theme::playing);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(true);
        return hasEnded ? font : QVariant();
    }
    case Qt::ToolTipRole:
        return hasEnded ? tr("The game has ended it.")
               : sleeps ? tr("Asleep.")
               : object ? QVariant()
                        : tr("Only in this game.");
    default: return {};
    }
}

bool SceneTreeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const QString name = value.toString().trimmed();
    if (!index.isValid() || role != Qt::EditRole || name.isEmpty() || name == data(index, role))
        return false;
    return m_workspace->apply(tr("Rename"), {SetField{objectAt(index), ObjectKey::name, name.toStdString()}});
}

Qt::ItemFlags SceneTreeModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    if (!writtenObject(*m_workspace, objectAt(index)))
        return QAbstractItemModel::flags(index);
    return QAbstractItemModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled;
}

QStringList SceneTreeModel::mimeTypes() const
{
    return {objectsMimeType};
}

QMimeData* SceneTreeModel::mimeData(const QModelIndexList& indexes) const
{
    QStringList ids;
    for (const QModelIndex& index : indexes)
        ids << toQt(objectAt(index));
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << ids;
    auto* data = new QMimeData;
    data->setData(objectsMimeType, bytes);
    return data;
}

bool SceneTreeModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                     const QModelIndex& parent) const
{
    const Scene& scene = m_workspace->scene();
    const std::vector<ObjectId> ids = draggedObjects(*data, scene);
    const ObjectId target = objectAt(parent);
    const auto holdsTarget = [&](ObjectId id) { return !target.empty() && scene.isWithin(target, id); };
    return !ids.empty() && std::ranges::none_of(ids, holdsTarget);
}

bool SceneTreeModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                                  const QModelIndex& parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    const Scene& scene = m_workspace->scene();
    const std::vector<ObjectId> ids = draggedObjects(*data, scene);
    ObjectId before = objectAt(index(row, 0, parent));
    while (std::ranges::find(ids, before) != ids.end())
        before = scene.nextSibling(before);
    if (const SceneObject* next = scene.find(before); !next || next->parent != objectAt(parent))
        before = {}; // The game has put that row there.
    return m_workspace->apply(tr("Move in Tree"), reparentObjects(scene, ids, objectAt(parent), before));
}

const SceneTreeModel::Node& SceneTreeModel::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<const Node*>(index.internalPointer()) : m_nodes.at({});
}

int SceneTreeModel::rowBefore(ObjectId parent, ObjectId sibling) const
{
    return sibling.empty() ? static_cast<int>(m_nodes.at(parent).children.size()) : m_nodes.at(sibling).row;
}

void SceneTreeModel::link(Node& node, Node& parent, int row)
{
    node.parent = &parent;
    parent.children.insert(parent.children.begin() + row, &node);
    for (; row < std::ssize(parent.children); ++row)
        parent.children[row]->row = row;
}

void SceneTreeModel::unlink(Node& node)
{
    std::vector<Node*>& siblings = node.parent->children;
    for (auto later = siblings.erase(siblings.begin() + node.row); later != siblings.end(); ++later)
        --(*later)->row;
}

/// Copies a branch of the scene, with its root at `row`.
void SceneTreeModel::mirror(ObjectId root, int row)
{
    const Scene& scene = m_workspace->scene();
    for (const ObjectId id : scene.subtree(root)) {
        const ObjectId parent = scene.find(id)->parent;
        link(m_nodes[id] = Node{id}, m_nodes.at(parent), id == root ? row : rowBefore(parent, {}));
    }
}

void SceneTreeModel::forget(const Node& root)
{
    for (std::vector<const Node*> doomed{&root}; !doomed.empty();) {
        const Node* node = doomed.back();
        doomed.pop_back();
        doomed.insert(doomed.end(), node->children.begin(), node->children.end());
        m_nodes.erase(ObjectId(node->id));
    }
}

Object SceneTreeModel::running(ObjectId id) const
{
    return m_workspace->inScratch() ? m_workspace->stage().world().find(id) : Object();
}

ObjectId SceneTreeModel::parentOf(ObjectId id) const
{
    const Object live = running(id);
    if (!live)
        return m_workspace->scene().find(id)->parent;
    return live.parent() ? live.parent().id() : ObjectId();
}

void SceneTreeModel::reset()
{
    const QScopedValueRollback following(m_following, true);
    beginResetModel();
    m_isStale = false;
    std::vector<ObjectId> ids = m_workspace->scene().subtree({});
    const World& world = m_workspace->stage().world();
    for (Slot slot = m_workspace->inScratch() ? world.first() : noSlot; slot != noSlot; slot = world.next(slot)) {
        if (!m_workspace->scene().find(world.idOf(slot)))
            ids.push_back(world.idOf(slot));
    }
    m_nodes = {{ObjectId(), Node()}};
    for (const ObjectId id : ids)
        m_nodes[id].id = id;
    for (const ObjectId id : ids)
        link(m_nodes.at(id), m_nodes.at(parentOf(id)), rowBefore(parentOf(id), {}));
    endResetModel();
}

void SceneTreeModel::followRunning(const std::vector<ObjectId>& objects)
{
    const QScopedValueRollback following(m_following, true);
    for (auto id = objects.begin(); id != objects.end() && !m_isStale; ++id)
        followRunningObject(*id);
    if (m_isStale)
        reset();
}

void SceneTreeModel::followRunningObject(ObjectId id)
{
    const auto node = m_nodes.find(id);
    const bool isListed = node != m_nodes.end();
    if (!running(id) && !m_workspace->scene().find(id)) {
        if (!isListed)
            return;
        // What is below it and outlasts it needs another place.
        for (std::vector<const Node*> below{&node->second}; !below.empty() && !m_isStale;) {
            const Node* each = below.back();
            below.pop_back();
            below.insert(below.end(), each->children.begin(), each->children.end());
            m_isStale = running(each->id) || m_workspace->scene().find(each->id);
        }
        if (!m_isStale)
            followRemove({id});
    } else if (const ObjectId parent = parentOf(id); !isListed && m_nodes.contains(parent)) {
        const int row = rowBefore(parent, {});
        beginInsertRows(indexOf(parent), row, row);
        link(m_nodes[id] = Node{id}, m_nodes.at(parent), row);
        endInsertRows();
    } else if (isListed && node->second.parent->id == parent) {
        emit dataChanged(indexOf(id), indexOf(id));
    } else {
        m_isStale = true;
    }
}

void SceneTreeModel::follow(const Edit& edit)
{
    const auto* field = std::get_if<SetField>(&edit);
    const bool reshapes =
        field ? field->key == PrefabLink::prefabKey || field->key == PrefabLink::overridesKey
              : !std::holds_alternative<SetMaterialField>(edit) && !std::holds_alternative<SetFileText>(edit);
    m_isStale = m_isStale || (reshapes && m_workspace->inScratch());
    if (m_isStale)
        return;
    const QScopedValueRollback following(m_following, true);
    std::visit(Overloaded{
                   [this](const SetField& set) { emit dataChanged(indexOf(set.object), indexOf(set.object)); },
                   [this](const AddObjects& add) { followAdd(add); },
                   [this](const RemoveObject& remove) { followRemove(remove); },
                   [this](const MoveObject& move) { followMove(move); },
                   [](const SetMaterialField&) {},
                   [](const SetFileText&) {},
               },
               edit);
}

void SceneTreeModel::followAdd(const AddObjects& edit)
{
    const SceneObject& root = edit.objects.front();
    const int row = rowBefore(root.parent, m_workspace->scene().nextSibling(root.id));
    beginInsertRows(indexOf(root.parent), row, row);
    mirror(root.id, row);
    endInsertRows();
}

void SceneTreeModel::followRemove(const RemoveObject& edit)
{
    Node& node = m_nodes.at(edit.object);
    beginRemoveRows(indexOf(node.parent->id), node.row, node.row);
    unlink(node);
    forget(node);
    endRemoveRows();
}

void SceneTreeModel::followMove(const MoveObject& edit)
{
    Node& node = m_nodes.at(edit.object);
    const ObjectId before = m_workspace->scene().nextSibling(edit.object);
    // Qt refuses a move that leaves the row where it is.
    if (!beginMoveRows(indexOf(node.parent->id), node.row, node.row, indexOf(edit.parent),
                       rowBefore(edit.parent, before)))
        return;
    unlink(node);
    link(node, m_nodes.at(edit.parent), rowBefore(edit.parent, before));
    endMoveRows();
}

} // namespace kiln
