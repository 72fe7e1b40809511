#include "gui/editor/widgets/fields/ChoiceBox.h"

#include <QAbstractItemView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace kiln {

ChoiceBox::ChoiceBox()
{
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(16);
}

QSize ChoiceBox::sizeHint() const
{
    // A size policy would do this too, but setting one makes the list, and an inspector has dozens that never open.
    constexpr int iconAndArrow = 56;
    const int letters = std::max(minimumContentsLength(), 4);
    return {fontMetrics().horizontalAdvance('X') * letters + iconAndArrow, QComboBox::sizeHint().height()};
}

void ChoiceBox::showPopup()
{
    constexpr int widest = 480;
    if (!findChild<QStyledItemDelegate*>("entries")) { // The default one ignores the style sheet.
        setItemDelegate(new QStyledItemDelegate(this));
        itemDelegate()->setObjectName("entries");
    }
    emit aboutToPopUp();
    view()->setMinimumWidth(
        std::min(view()->sizeHintForColumn(0) + view()->verticalScrollBar()->sizeHint().width(), widest));
    QComboBox::showPopup();
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace kiln
