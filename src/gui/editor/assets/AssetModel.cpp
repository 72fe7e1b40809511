#include "gui/editor/assets/AssetModel.h"

#include "core/project/Converters.h"
#include "core/project/Project.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetGroup.h"
#include "gui/editor/assets/ProjectIndex.h"
#include "gui/editor/assets/ThumbnailPainter.h"
#include "gui/editor/assets/Thumbnails.h"
#include "gui/editor/theme/Theme.h"

#include <QMimeData>
#include <QPainter>
#include <QPixmapCache>
#include <QUrl>

namespace kiln {
namespace {

/// Every picture is a square of one size, so that the names line up.
QPixmap tileOf(const QPixmap& picture, const QIcon& icon)
{
    constexpr int size = ThumbnailPainter::size;
    QPixmap tile(size, size);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(tile.rect(), 10, 10);
    if (picture.isNull())
        icon.paint(&painter, tile.rect().adjusted(size / 4, size / 4, -size / 4, -size / 4));
    else
        painter.drawPixmap((size - picture.width()) / 2, (size - picture.height()) / 2, picture);
    return tile;
}

} // namespace

AssetModel::AssetModel(Workspace& workspace, const ProjectIndex& index, QObject* parent)
    : QAbstractListModel(parent)
    , m_workspace(&workspace)
    , m_index(&index)
    , m_thumbnails(new Thumbnails(this))
{
    connect(m_thumbnails, &Thumbnails::ready, this, &AssetModel::repaintAll);
    // Making a picture converts the file, whose result is then in the cache when it is first used. The folder of
    // a lone scene may be the user's whole home, so there it waits until the file is shown.
    connect(&index, &ProjectIndex::changed, this, [this] {
        if (!m_workspace->document().files().resolve(Project::fileName))
            return;
        for (const std::string& path : m_index->survey().paths()) {
            if (findConverter(path))
                pictureOf(path);
        }
    });
}

void AssetModel::setPaths(StringList paths)
{
    if (paths == m_paths)
        return repaintAll();
    beginResetModel();
    m_paths = std::move(paths);
    endResetModel();
}

std::string AssetModel::pathAt(const QModelIndex& index) const
{
    return index.isValid() ? m_paths.at(index.row()) : std::string();
}

QModelIndex AssetModel::indexOf(const std::string& path) const
{
    return index(static_cast<int>(std::ranges::find(m_paths, path) - m_paths.begin()));
}

int AssetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_paths.size());
}

QVariant AssetModel::data(const QModelIndex& index, int role) const
{
    const std::string path = pathAt(index);
    switch (role) {
    case Qt::DisplayRole: return toQt(path).section('/', -1);
    case Qt::ToolTipRole: return plainToolTip(toQt(path));
    case Qt::DecorationRole: return pictureOf(path);
    case Qt::SizeHintRole: return cellSize - QSize(4, 2);
    default: return {};
    }
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QMimeData* AssetModel::mimeData(const QModelIndexList& indexes) const
{
    QList<QUrl> urls;
    for (const QModelIndex& index : indexes)
        urls << QUrl::fromLocalFile(toQt(m_workspace->document().files().root() / pathAt(index)));
    auto* data = new QMimeData;
    data->setUrls(urls);
    return data;
}

QIcon AssetModel::pictureOf(const std::string& path) const
{
    const ProjectSurvey& survey = m_index->survey();
    const bool isMissing = std::ranges::count(m_index->relinks(), path, &ProjectIndex::Relink::missing) > 0;
    const QString icon = isMissing ? "warning" : AssetGroup::all()[AssetGroup::of(path)].icon;
    const QPixmap picture =
        survey.contentOf(path).empty()
            ? QPixmap()
            : m_thumbnails->find(m_workspace->stage().assets().files(), path, toQt(survey.contentWithNeedsOf(path)));
    const QString key = "asset tile " + (picture.isNull() ? icon : QString::number(picture.cacheKey()));
    QPixmap tile;
    if (!QPixmapCache::find(key, &tile)) {
        tile = tileOf(picture, theme::icon(icon, isMissing ? theme::warning : theme::dimText));
        QPixmapCache::insert(key, tile);
    }
    QIcon shown(tile);
    shown.addPixmap(tile, QIcon::Selected); // Untinted.
    return shown;
}

void AssetModel::repaintAll()
{
    if (!m_paths.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
}

} // namespace kiln
