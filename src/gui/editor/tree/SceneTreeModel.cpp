#include "gui/editor/tree/SceneTreeModel.h"

#include "core/base/Overloaded.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/theme/ObjectIcons.h"

#include <QDataStream>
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

} // namespace

SceneTreeModel::SceneTreeModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent)
    , m_workspace(&workspace)
{
    connect(&workspace, &Workspace::documentReplaced, this, &SceneTreeModel::reset);
    connect(&workspace, &Workspace::edited, this, &SceneTreeModel::follow);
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
    const SceneObject* object = m_workspace->scene().find(objectAt(index));
    if (!object)
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return toQt(object->label());
    case Qt::DecorationRole:
        return object->inherited ? theme::componentIcon("Prefab") : theme::objectIcon(object->record);
    default: return {};
    }
}

bool SceneTreeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const QString name = value.toString().trimmed();
    if (!index.isValid() || role != Qt::EditRole || name.isEmpty() || name == data(index, role))
        return false;
    return m_workspace->apply(tr("Rename"), {SetField{objectAt(index), FieldKey::bare("name"), name.toStdString()}});
}

Qt::ItemFlags SceneTreeModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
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

/// Copies a branch of the scene, with its root at `row`. An empty id copies the whole scene.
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

void SceneTreeModel::reset()
{
    const QScopedValueRollback following(m_following, true);
    beginResetModel();
    m_nodes = {{ObjectId(), Node()}};
    mirror({}, 0);
    endResetModel();
}

void SceneTreeModel::follow(const Edit& edit)
{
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
