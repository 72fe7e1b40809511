#include "gui/editor/shop/PackageCards.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/EmptyHint.h"

#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace kiln {
namespace {

constexpr int usualCardWidth = 208;
constexpr int cardPadding = 8;

QSize cardPicture(int width)
{
    return {width, width * 9 / 16};
}

/// The width nearest to the usual one at which cards fill a row.
int cardWidthIn(const QListView& view)
{
    // The view keeps room for its scroll bar, shown or not, and wraps a row that touches the edge.
    const int scrollBar = view.style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, view.verticalScrollBar());
    const int room = std::max(view.maximumViewportSize().width() - scrollBar - view.spacing() - 2, usualCardWidth / 2);
    const int columns = std::max(1, qRound(static_cast<double>(room) / (usualCardWidth + view.spacing())));
    return room / columns - view.spacing();
}

class CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(PackageCards* cards) : QStyledItemDelegate(cards), m_cards(cards) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return cardPicture(cardWidthIn(*m_cards)) + QSize(0, 2 * option.fontMetrics.height() + 2 * cardPadding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ShopItem* item = m_cards->itemIn(index.row());
        if (!item)
            return;
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 6, 6);
        painter->fillPath(outline, option.state.testFlag(QStyle::State_MouseOver) ? theme::hover : theme::raised);
        paintPicture(*painter, outline, QRect(option.rect.topLeft(), cardPicture(option.rect.width())), item->preview);
        paintWords(*painter, option, *item);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->strokePath(outline, QPen(theme::accent, 2));
        painter->restore();
    }

private:
    static void paintPicture(QPainter& painter, const QPainterPath& outline, const QRect& place, const QImage& picture)
    {
        painter.save();
        painter.setClipPath(outline, Qt::IntersectClip);
        painter.fillRect(place, theme::field);
        if (picture.isNull())
            theme::icon("shop-package", theme::disabledText).paint(&painter, place.adjusted(0, 36, 0, -36));
        else
            painter.drawImage(place, picture);
        painter.restore();
    }

    static void paintWords(QPainter& painter, const QStyleOptionViewItem& option, const ShopItem& item)
    {
        const QFontMetrics& metrics = option.fontMetrics;
        const QSize picture = cardPicture(option.rect.width());
        const QRect first(option.rect.left() + cardPadding, option.rect.top() + picture.height() + cardPadding - 1,
                          picture.width() - 2 * cardPadding, metrics.height());
        const QString state = item.lacksFiles    ? PackageCards::tr("Missing")
                              : item.canUpdate() ? PackageCards::tr("Update")
                              : item.installed   ? PackageCards::tr("Installed")
                                                 : QString();
        painter.setFont(option.font);
        painter.setPen(item.lacksFiles ? theme::warning : item.canUpdate() ? theme::accent : theme::playing);
        painter.drawText(first, Qt::AlignRight, state);
        painter.setPen(theme::text);
        const int room = first.width() - metrics.horizontalAdvance(state) - cardPadding;
        painter.drawText(first, 0, metrics.elidedText(toQt(item.entry.name), Qt::ElideRight, room));
        painter.setPen(theme::dimText);
        painter.drawText(first.translated(0, metrics.height()), 0,
                         metrics.elidedText(toQt(item.entry.summary), Qt::ElideRight, first.width()));
    }

    PackageCards* m_cards;
};

} // namespace

PackageCards::PackageCards()
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setSpacing(5);
    setMouseTracking(true);
    setItemDelegate(new CardPainter(this));
    addEmptyHint(*this, tr("No package matches."));
}

void PackageCards::showItems(std::vector<const ShopItem*> items)
{
    const QVariant before = currentItem() ? currentItem()->data(Qt::UserRole) : QVariant();
    m_items.clear();
    clear();
    m_items = std::move(items);
    int chosen = 0;
    for (const ShopItem* item : m_items) {
        const QString identity = toQt(item->entry.name + ' ' + item->entry.shop);
        chosen = identity == before ? count() : chosen;
        auto* card = new QListWidgetItem(toQt(item->entry.name), this);
        card->setData(Qt::UserRole, identity);
        card->setToolTip(plainToolTip(toQt(item->entry.summary)));
    }
    setCurrentRow(chosen);
}

const ShopItem* PackageCards::itemIn(int row) const
{
    return row >= 0 && row < std::ssize(m_items) ? m_items[row] : nullptr;
}

} // namespace kiln
