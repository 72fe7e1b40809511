#include "gui/editor/widgets/ChoiceBox.h"

#include <QAbstractItemView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace kiln {

ChoiceBox::ChoiceBox()
{
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(16);
    setIconSize({16, 16});
    setItemDelegate(new QStyledItemDelegate(this)); // The default one ignores the style sheet.
}

void ChoiceBox::showPopup()
{
    constexpr int widest = 480;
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
