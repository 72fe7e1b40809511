#include "gui/editor/canvas/Card.h"

#include <QApplication>
#include <QFontMetricsF>

#include <cmath>

namespace kiln {
namespace {

constexpr qreal cardGap = 4;
constexpr qreal labelRowHeight = 20;
constexpr qreal controlHeight = 20;
constexpr qreal controlRowHeight = 23;
constexpr qreal pictureSide = 72;
constexpr qreal labelWidth = 76;
constexpr qreal tallestFault = 120;

} // namespace

Card::Card(CanvasNode node) : m_node(std::move(node))
{
    measure();
}

QFont Card::font()
{
    QFont font = QApplication::font("QWidget");
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void Card::setNode(CanvasNode node)
{
    m_node.position = node.position;
    if (m_node == node) // Moving changes nothing on it.
        return;
    m_node = std::move(node);
    face = {};
    measure();
}

QRectF Card::foldButton() const
{
    if (m_node.picture == CanvasNode::Picture::None)
        return {};
    return {width - headerHeight, 0, headerHeight, headerHeight};
}

int Card::rowOf(const QString& key, PortSide side) const
{
    const auto found =
        std::ranges::find_if(m_node.rows, [&](const CanvasRow& row) { return row.socket(side) && row.key == key; });
    return found == m_node.rows.end() ? -1 : static_cast<int>(found - m_node.rows.begin());
}

QPointF Card::socketCentre(int row, PortSide side) const
{
    return position + QPointF(side == PortSide::Input ? 0 : width, m_rows[row].socketY);
}

void Card::measure()
{
    qreal top = headerHeight + cardGap;
    const bool hasPicture = m_node.picture == CanvasNode::Picture::Shown;
    m_picture = hasPicture ? QRectF(padding, top + 2, pictureSide, pictureSide) : QRectF();
    const qreal belowPicture = hasPicture ? m_picture.bottom() + cardGap : top;

    // Outputs have their labels on the right, which leaves room for the picture beside the first of them.
    m_rows.clear();
    for (const CanvasRow& row : m_node.rows) {
        if (!row.output || row.input || row.field || row.button)
            top = std::max(top, belowPicture);
        top = m_rows.emplace_back(measureRow(row, top, top < belowPicture ? m_picture.right() + cardGap : padding))
                  .area.bottom();
    }
    top = std::max(top, belowPicture);

    m_fault = {};
    if (!m_node.fault.isEmpty()) {
        const QRectF room(padding, top + 2 * cardGap, width - 2 * padding, tallestFault);
        const qreal needed = QFontMetricsF(font()).boundingRect(room, Qt::TextWordWrap, m_node.fault).height();
        m_fault = {room.topLeft(), QSizeF(room.width(), std::min(std::ceil(needed), tallestFault))};
        top = m_fault.bottom();
    }
    m_height = top + cardGap + 2;
}

Card::Row Card::measureRow(const CanvasRow& row, qreal top, qreal left) const
{
    const qreal right = width - padding;
    const bool hasControl = row.field || row.button;
    const bool isNumbers = row.field && row.field->control == CanvasField::Control::Numbers;
    const int parts = isNumbers ? static_cast<int>(row.field->numbers().size()) : 1;
    const bool twoLines = parts > 1 && !row.label.isEmpty();
    const qreal firstLine = hasControl && !twoLines ? controlRowHeight : labelRowHeight;

    Row measured{.area = {0, top, width, firstLine + (twoLines ? controlRowHeight : 0)},
                 .label = {left, top, right - left, firstLine},
                 .socketY = top + firstLine / 2};
    if (!hasControl)
        return measured;

    const qreal controlTop = measured.area.bottom() - controlHeight - 1;
    if (!twoLines && !row.label.isEmpty()) {
        const bool isSwitch = row.field && row.field->control == CanvasField::Control::Switch;
        left = isSwitch ? right - controlHeight : left + labelWidth;
        measured.label.setRight(left - 2);
    }
    constexpr qreal between = 2;
    const qreal step = (right - left + between) / parts;
    for (int part = 0; part < parts; ++part)
        measured.controls.emplace_back(std::round(left + part * step), controlTop, std::round(step) - between,
                                       controlHeight);
    return measured;
}

} // namespace kiln
