#include "gui/editor/widgets/FlowLayout.h"

#include <algorithm>

namespace kiln {

QLayoutItem* FlowLayout::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[index].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    if (!itemAt(index))
        return nullptr;
    QLayoutItem* item = m_items[index].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

int FlowLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const QRect& place : placesWithin(width))
        height = std::max(height, place.y() + place.height());
    return height;
}

QSize FlowLayout::sizeHint() const
{
    QSize largest(0, 0);
    for (const auto& item : m_items)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const std::vector<QRect> places = placesWithin(area.width());
    for (std::size_t index = 0; index < places.size(); ++index)
        m_items[index]->setGeometry(places[index].translated(area.topLeft()));
}

std::vector<QRect> FlowLayout::placesWithin(int width) const
{
    std::vector<QRect> places;
    QPoint next;
    int nextLine = 0;
    for (const auto& item : m_items) {
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, nextLine};
        places.emplace_back(next, size);
        next.rx() += size.width() + spacing();
        nextLine = std::max(nextLine, next.y() + size.height() + spacing());
    }
    return places;
}

} // namespace kiln
