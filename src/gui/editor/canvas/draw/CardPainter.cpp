#include "gui/editor/canvas/draw/CardPainter.h"

#include "gui/editor/DisplayName.h"
#include "gui/editor/QtText.h"
#include "gui/editor/canvas/Card.h"
#include "gui/editor/canvas/input/FieldControls.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/theme/Tint.h"
#include "gui/editor/widgets/fields/ColorPicker.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>

namespace kiln {
namespace {

constexpr qreal controlRadius = 3.5;
constexpr qreal controlMargin = 6;

void paintBox(QPainter& painter, const QRectF& area, const QBrush& fill, qreal radius = controlRadius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
}

/// Fills the part of a rounded box that lies in `part`.
void paintPartOfBox(QPainter& painter, const QRectF& box, qreal radius, const QRectF& part, const QColor& fill)
{
    painter.save();
    painter.setClipRect(part);
    paintBox(painter, box, fill, radius);
    painter.restore();
}

void paintLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft)
{
    painter.setPen(color);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, area.width()));
}

void paintStrokes(QPainter& painter, QPointF centre, const QPolygonF& points, const QColor& color)
{
    painter.setPen(QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(centre));
}

void paintNumber(QPainter& painter, const QRectF& box, const CanvasField& field, int part)
{
    const NumberField::Format format = numberFormatOf(field, part);
    const double number = field.numbers()[part];
    if (format.slider) {
        const auto [from, to] = *format.slider;
        const qreal filled = box.width() * std::clamp((number - from) / (to - from), 0.0, 1.0);
        paintPartOfBox(painter, box, controlRadius, {box.topLeft(), QSizeF(filled, box.height())}, theme::highlight);
    }
    const QFontMetrics metrics(painter.font());
    QRectF area = box.adjusted(controlMargin, 0, -2, 0);
    if (!format.letter.isEmpty()) {
        paintLine(painter, area, format.letter, format.letterColor);
        area.setLeft(area.left() + metrics.horizontalAdvance('X') + 4);
    }
    const QString text = NumberField::shortText(number, metrics, static_cast<int>(area.width()) - 1);
    paintLine(painter, area, text, theme::text);
    area.setRight(box.right() - controlMargin);
    if (metrics.horizontalAdvance(text + ' ' + format.unit) <= area.width())
        paintLine(painter, area, format.unit, theme::disabledText, Qt::AlignRight);
}

void paintList(QPainter& painter, const QRectF& box, const QString& text, const QColor& color)
{
    paintLine(painter, box.adjusted(controlMargin, 0, -16, 0), text, color);
    paintStrokes(painter, {box.right() - 10, box.center().y()}, QPolygonF({{-3, -1.5}, {0, 1.5}, {3, -1.5}}),
                 theme::dimText);
}

void paintField(QPainter& painter, const QRectF& box, const CanvasField& field, int part)
{
    using enum CanvasField::Control;
    const auto* words = field.value.getIf<std::string>();
    const QString text = toQt(words ? *words : field.value.toml());
    if (field.control != Switch)
        paintBox(painter, box, theme::field);
    if (!field.placeholder.isEmpty()) {
        paintLine(painter, box.adjusted(controlMargin, 0, -2, 0), field.placeholder, theme::disabledText);
        return;
    }
    switch (field.control) {
    case Switch:
        paintBox(painter, box.adjusted(4, 2, 0, -2), field.value == Value(true) ? theme::highlight : theme::field);
        if (field.value == Value(true))
            paintStrokes(painter, box.center() + QPointF(2, 0), QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}), theme::text);
        break;
    case Numbers: paintNumber(painter, box, field, part); break;
    case Color: paintBox(painter, box.adjusted(2, 2, -2, -2), displayColor(field.color()), 2); break;
    case Choice: paintList(painter, box, displayName(text.toStdString()), theme::text); break;
    case Asset:
        paintList(painter, box, text.isEmpty() ? QObject::tr("None") : QFileInfo(text).fileName(),
                  text.isEmpty() ? theme::disabledText : theme::text);
        break;
    case Text: paintLine(painter, box.adjusted(controlMargin, 0, -controlMargin, 0), text, theme::text); break;
    }
}

void paintButton(QPainter& painter, const QRectF& box, const CanvasButton& button)
{
    QBrush fill(theme::hover);
    if (!button.face.isNull()) {
        fill = QBrush(button.face);
        fill.setTransform(QTransform::fromTranslate(box.left(), box.top())
                              .scale(box.width() / button.face.width(), box.height() / button.face.height()));
    }
    paintBox(painter, box, fill);
    paintLine(painter, box.adjusted(controlMargin, 0, -controlMargin, 0), button.text, theme::text, Qt::AlignHCenter);
}

void paintRow(QPainter& painter, const CanvasRow& row, const Card::Row& measured)
{
    const bool isOutput = row.output && !row.input && measured.controls.empty();
    paintLine(painter, measured.label, row.label,
              isOutput ? theme::text : theme::blended(theme::dimText, theme::text, 0.45),
              isOutput ? Qt::AlignRight : Qt::AlignLeft);
    for (int part = 0; part < std::ssize(measured.controls); ++part) {
        if (row.field)
            paintField(painter, measured.controls[part], *row.field, part);
        else
            paintButton(painter, measured.controls[part], *row.button);
    }
}

void paintHeader(QPainter& painter, const Card& card)
{
    const QRectF fold = card.foldButton();
    QFont bold = Card::font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    const qreal right = fold.isNull() ? Card::width - Card::padding : fold.left();
    paintLine(painter, {Card::padding, 0, right - Card::padding, Card::headerHeight}, card.node().title, Qt::white);
    if (fold.isNull())
        return;
    const bool shown = card.node().picture == CanvasNode::Picture::Shown;
    const QColor color(255, 255, 255, shown ? 210 : 90);
    const QPointF centre = fold.center() - QPointF(2, 0);
    QPainterPath eye(centre - QPointF(6, 0));
    eye.quadTo(centre - QPointF(0, 7.5), centre + QPointF(6, 0));
    eye.quadTo(centre + QPointF(0, 7.5), centre - QPointF(6, 0));
    painter.strokePath(eye, QPen(color, 1.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (shown)
        paintBox(painter, {centre - QPointF(1.8, 1.8), QSizeF(3.6, 3.6)}, color, 1.8);
}

} // namespace

void paintCard(QPainter& painter, const Card& card, bool detail)
{
    const CanvasNode& node = card.node();
    const QRectF body({}, card.size());
    for (const qreal spread : {5.0, 3.0, 1.5}) {
        paintBox(painter, body.adjusted(-spread, 2 - spread, spread, 2 + spread), QColor(0, 0, 0, 28),
                 Card::cornerRadius + spread);
    }
    paintBox(painter, body, theme::raised, Card::cornerRadius);
    paintPartOfBox(painter, body, Card::cornerRadius, {0, 0, Card::width, Card::headerHeight},
                   node.color.isValid() ? theme::blended(theme::raised, node.color, 0.5) : theme::hover);
    if (!card.pictureArea().isNull() && detail)
        paintBox(painter, card.pictureArea(), theme::field);
    const QColor faultColor = node.onlyWarns ? theme::warning : theme::error;
    if (!node.fault.isEmpty()) {
        paintPartOfBox(painter, body, Card::cornerRadius, body.adjusted(0, card.faultArea().top() - 4, 0, 0),
                       theme::blended(theme::raised, faultColor, 0.16));
    }
    if (!detail) {
        QFont large = Card::font();
        large.setPixelSize(30);
        painter.setFont(large);
        painter.setPen(Qt::white);
        painter.drawText(body.adjusted(4, Card::headerHeight, -4, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         QString(node.title).replace('_', ' '));
        return;
    }

    paintHeader(painter, card);
    painter.setFont(Card::font());
    for (std::size_t row = 0; row < node.rows.size(); ++row)
        paintRow(painter, node.rows[row], card.rows()[row]);
    painter.setPen(faultColor);
    painter.drawText(card.faultArea(), Qt::TextWordWrap, node.fault);
}

} // namespace kiln
