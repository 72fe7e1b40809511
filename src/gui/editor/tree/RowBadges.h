#pragma once

#include "gui/editor/tree/ObjectMark.h"

#include <QStyledItemDelegate>

#include <functional>

namespace kiln {

class Workspace;

/// Draws the small signs at the end of the tree's rows. The eye and the lock are switches, and show under the pointer.
class RowBadges : public QStyledItemDelegate {
public:
    RowBadges(Workspace& workspace, std::function<ObjectId(const QModelIndex&)> objectAt, QObject* parent);

    void setMarks(ObjectMarks marks) { m_marks = std::move(marks); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    struct Badge {
        QIcon icon;
        QString toolTip;
        bool isAlwaysShown = true;
        std::function<void()> toggle;
        QRect place;
    };

    /// From the right.
    std::vector<Badge> badgesOf(const QModelIndex& index, const QRect& row) const;

    Workspace* m_workspace;
    std::function<ObjectId(const QModelIndex&)> m_objectAt;
    ObjectMarks m_marks;
};

} // namespace kiln
