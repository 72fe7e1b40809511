#pragma once

#include "core/reflect/Value.h"

#include <QAbstractListModel>
#include <QSize>

namespace kiln {

class ProjectIndex;
class Thumbnails;
class Workspace;

/// Some of a project's files, with pictures. They are dragged as URLs, as from a file manager.
class AssetModel : public QAbstractListModel {
public:
    static constexpr QSize cellSize{108, 82};

    AssetModel(Workspace& workspace, const ProjectIndex& index, QObject* parent);

    void setPaths(StringList paths);
    /// Empty for an invalid index.
    std::string pathAt(const QModelIndex& index) const;
    QModelIndex indexOf(const std::string& path) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    QIcon pictureOf(const std::string& path) const;
    void repaintAll();

    Workspace* m_workspace;
    const ProjectIndex* m_index;
    Thumbnails* m_thumbnails;
    StringList m_paths;
};

} // namespace kiln
