#pragma once

#include "core/scene/Edit.h"

#include <QAbstractItemModel>

namespace kiln {

class Object;
class Workspace;

/// The workspace's objects as a tree that follows each Edit. Renaming and dropping rows make Edits.
/// In play it is the game's tree, in which the scene's objects stay when they have ended.
class SceneTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit SceneTreeModel(Workspace& workspace, QObject* parent = nullptr);

    /// An empty id and an invalid index both stand for the scene itself.
    ObjectId objectAt(const QModelIndex& index) const;
    QModelIndex indexOf(ObjectId id) const;

    /// True while rows change because the scene did. What views do in reply is not the user's choice.
    bool isFollowing() const { return m_following; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    /// The tree as views last saw it. It gives an object's row without a search.
    struct Node {
        ObjectId id;
        Node* parent = nullptr;
        int row = 0;
        std::vector<Node*> children;
    };

    const Node& nodeAt(const QModelIndex& index) const;
    int rowBefore(ObjectId parent, ObjectId sibling) const;
    static void link(Node& node, Node& parent, int row);
    static void unlink(Node& node);
    void mirror(ObjectId root, int row);
    void forget(const Node& root);

    /// Null except in play.
    Object running(ObjectId id) const;
    ObjectId parentOf(ObjectId id) const;

    void reset();
    void followRunning(const std::vector<ObjectId>& objects);
    void followRunningObject(ObjectId id);
    void follow(const Edit& edit);
    void followAdd(const AddObjects& edit);
    void followRemove(const RemoveObject& edit);
    void followMove(const MoveObject& edit);

    Workspace* m_workspace;
    std::unordered_map<ObjectId, Node> m_nodes; ///< The empty id holds the roots.
    bool m_following = false;
    bool m_isStale = false; ///< In play, what is rare is not followed row by row: all is listed anew.
};

} // namespace kiln
