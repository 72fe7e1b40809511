#include "gui/editor/tree/RowBadges.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/Spawned.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/tree/ObjectTrouble.h"
#include "gui/editor/tree/TreeCommands.h"

#include <QAbstractItemView>
#include <QToolTip>

namespace kiln {

RowBadges::RowBadges(Workspace& workspace, std::function<ObjectId(const QModelIndex&)> objectAt, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_workspace(&workspace)
    , m_objectAt(std::move(objectAt))
{}

void RowBadges::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    std::vector<Badge> badges = badgesOf(index, option.rect);
    std::erase_if(badges, [&option](const Badge& badge) {
        return !badge.isAlwaysShown && !option.state.testFlag(QStyle::State_MouseOver);
    });
    QStyleOptionViewItem shortened = option;
    initStyleOption(&shortened, index);
    if (!badges.empty()) {
        const int room = badges.back().place.left() - option.rect.left() - option.decorationSize.width() - 12;
        shortened.text = option.fontMetrics.elidedText(shortened.text, Qt::ElideRight, room);
    }
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &shortened, painter, option.widget);
    for (const Badge& badge : badges)
        badge.icon.paint(painter, QRect(badge.place.center() - QPoint(6, 6), QSize(14, 14)));
}

bool RowBadges::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                            const QModelIndex& index)
{
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (isPress || event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        for (const Badge& badge : badgesOf(index, option.rect)) {
            if (!badge.toggle || mouse->button() != Qt::LeftButton || !badge.place.contains(mouse->pos()))
                continue;
            if (isPress)
                badge.toggle();
            return true;
        }
    }
    return QStyledItemDelegate::editorEvent(event, model, option, index);
}

bool RowBadges::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                          const QModelIndex& index)
{
    for (const Badge& badge : badgesOf(index, option.rect)) {
        if (badge.place.contains(event->pos())) {
            QToolTip::showText(event->globalPos(), plainToolTip(badge.toolTip), view);
            return true;
        }
    }
    return QStyledItemDelegate::helpEvent(event, view, option, index);
}

std::vector<RowBadges::Badge> RowBadges::badgesOf(const QModelIndex& index, const QRect& row) const
{
    constexpr int width = 19;
    const ObjectId id = m_objectAt(index);
    const SceneObject* object = writtenObject(*m_workspace, id);
    if (!object)
        return {};
    const bool hidden = isHidden(m_workspace->scene(), id);
    const bool locked = m_workspace->locked().contains(id);
    std::vector<Badge> badges{{theme::icon(hidden ? "hide" : "eye", hidden ? theme::text : theme::disabledText),
                               Workspace::tr("Hide or show its meshes, in the game too"), hidden,
                               [this, id, hidden] { setHidden(*m_workspace, std::array{id}, !hidden); }},
                              {theme::icon("lock", locked ? theme::text : theme::disabledText),
                               Workspace::tr("While it is locked, the 3D view does not select it"), locked,
                               [this, id, locked] { m_workspace->setLocked(id, !locked); }}};
    if (object->valueOf(ObjectKey::logic) != Value("") || object->valueOf(ObjectKey::logicSets) != Value(StringList()))
        badges.push_back({theme::icon("logic", theme::dimText), Workspace::tr("It has logic")});
    if (const QString trouble = troubleWith(*m_workspace, *object); !trouble.isEmpty())
        badges.push_back({theme::icon("warning", theme::warning), trouble});
    if (const auto mark = m_marks.find(id); mark != m_marks.end())
        badges.push_back({changeIcon(mark->second.kind), markToolTip(mark->second)});
    for (int right = row.right() - 2; Badge& badge : badges)
        badge.place = {right -= width, row.top(), width, row.height()};
    return badges;
}

} // namespace kiln
