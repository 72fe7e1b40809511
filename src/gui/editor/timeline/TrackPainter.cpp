#include "gui/editor/timeline/TrackPainter.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/theme/Tint.h"
#include "gui/editor/timeline/KeyableFields.h"
#include "gui/editor/timeline/Timeline.h"

#include <QWidget>

namespace kiln {
namespace {

QPolygonF diamondAt(QPointF middle, qreal radius)
{
    return QPolygonF(QVector<QPointF>{{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(middle);
}

QString briefText(const Value& value)
{
    const keyframes::Sample sample = keyframes::Sample::of(value);
    if (sample.whole)
        return toQt(value.toml());
    QStringList parts;
    for (int i = 0; i < countNumbers(sample.type); ++i)
        parts << QString::number(std::round(sample.numbers[i] * 100) / 100 + 0.0);
    return parts.join(", ");
}

} // namespace

TrackPainter::TrackPainter(QWidget& widget, const Timeline& timeline, const TrackLayout& layout)
    : m_painter(&widget)
    , m_timeline(timeline)
    , m_layout(layout)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void TrackPainter::paint()
{
    const QRect all({}, m_layout.size);
    const QRect lanes = m_layout.lanes();
    const int first = m_layout.rowAt(lanes.top());
    const int end = std::min(m_layout.rowAt(lanes.bottom()) + 1, static_cast<int>(m_timeline.clip().tracks.size()));
    m_painter.fillRect(all, theme::panel);
    m_painter.fillRect(lanes, theme::field);

    m_painter.setClipRect(all.adjusted(0, lanes.top(), 0, 0));
    const Record values = m_timeline.open().valuesAt(m_timeline.time());
    for (int row = first; row < end; ++row) {
        const Value* value = values.find(m_timeline.clip().tracks[row].field);
        m_painter.fillRect(m_layout.row(row).adjusted(0, TrackLayout::rowHeight - 1, 0, 0), theme::raised);
        paintName(row, value ? briefText(*value) : QString());
    }

    m_painter.setClipRect(all.adjusted(lanes.left(), 0, 0, 0));
    paintRuler();
    paintPlayhead();
    m_painter.setClipRect(lanes);
    for (int row = first; row < end; ++row)
        paintKeys(row);

    m_painter.setClipping(false);
    m_painter.setPen(m_timeline.isPreviewing() ? theme::warning : theme::dimText);
    m_painter.drawText(QRect(12, 0, lanes.left() - 12, lanes.top()), Qt::AlignVCenter,
                       m_timeline.isPreviewing() ? Timeline::tr("Previewing: changes set keys")
                                                 : Timeline::tr("%1 s long").arg(m_timeline.clip().duration()));
}

void TrackPainter::paintBox(const QRect& box)
{
    m_painter.setClipRect(m_layout.lanes());
    m_painter.setPen(theme::accent);
    m_painter.setBrush(theme::withAlpha(theme::accent, 0.15));
    m_painter.drawRect(QRectF(box).translated(0.5, 0.5));
}

void TrackPainter::paintRuler()
{
    const QRect lanes = m_layout.lanes();
    const qreal start = m_layout.xOf(0.0);
    m_painter.fillRect(QRectF(start, 0, m_layout.xOf(m_timeline.clip().duration()) - start, m_layout.size.height()),
                       theme::withAlpha(theme::accent, 0.07));

    constexpr int marksToANumber = 5;
    const double step = m_layout.stepOver(50) / marksToANumber;
    const int firstMark = std::max(static_cast<int>(m_layout.timeAt(lanes.left()) / step) - marksToANumber, 0);
    for (int mark = firstMark; m_layout.xOf(mark * step) < lanes.right(); ++mark) {
        const qreal x = std::round(m_layout.xOf(mark * step));
        m_painter.fillRect(QRectF(x, lanes.top() - 4, 1, 4), theme::disabledText);
        if (mark % marksToANumber != 0)
            continue;
        m_painter.fillRect(QRectF(x, lanes.top(), 1, lanes.height()), theme::raised);
        m_painter.setPen(theme::dimText);
        m_painter.drawText(QRectF(x - 40, 0, 80, lanes.top() - 4), Qt::AlignCenter,
                           QString::number(mark * step, 'g', 7));
    }
}

void TrackPainter::paintName(int row, const QString& value)
{
    const keyframes::KeyTrack& track = m_timeline.clip().tracks[row];
    const bool isFaulty = !m_timeline.open().channels()[row];
    const QRect button = m_layout.keyButton(row);
    const QRect area(12, button.top(), button.left() - 12, button.height());
    const QFontMetrics metrics = m_painter.fontMetrics();
    const QString title = metrics.elidedText(trackTitle(track.field), Qt::ElideRight, area.width());
    m_painter.setPen(isFaulty ? theme::error : theme::text);
    m_painter.drawText(area, Qt::AlignVCenter, title);
    if (isFaulty)
        return theme::icon("warning", theme::error).paint(&m_painter, button.adjusted(5, 5, -5, -5));

    m_painter.setPen(theme::dimText);
    m_painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight,
                       metrics.elidedText(value, Qt::ElideRight, area.width() - metrics.horizontalAdvance(title) - 10));
    const bool isOnKey = track.find(m_timeline.time()) != nullptr;
    m_painter.setPen(QPen(isOnKey ? theme::warning : theme::dimText, 1.2));
    m_painter.setBrush(isOnKey ? QBrush(theme::warning) : QBrush());
    m_painter.drawPolygon(diamondAt(QRectF(button).center(), 4.5));
}

void TrackPainter::paintKeys(int row)
{
    const keyframes::KeyTrack& track = m_timeline.clip().tracks[row];
    for (std::size_t i = 0; i < track.keys.size(); ++i) {
        const keyframes::Keyframe& key = track.keys[i];
        const QPointF place = m_layout.keyPlace(row, key.time);
        const bool isStep = key.interpolation == keyframes::Interpolation::Step;
        if (i + 1 < track.keys.size() && !isStep) {
            const qreal length = m_layout.xOf(track.keys[i + 1].time) - place.x();
            m_painter.fillRect(QRectF(place.x(), place.y() - 1, length, 2), theme::disabledText);
        }
        m_painter.setPen(QPen(theme::field, 1.5));
        m_painter.setBrush(m_timeline.isSelected({track.field, key.time}) ? theme::selection : theme::text);
        if (isStep)
            m_painter.drawRect(QRectF(place - QPointF(5, 5), QSizeF(10, 10)));
        else if (key.interpolation == keyframes::Interpolation::Smooth)
            m_painter.drawEllipse(place, 6.0, 6.0);
        else
            m_painter.drawPolygon(diamondAt(place, 7));
    }
}

void TrackPainter::paintPlayhead()
{
    const qreal x = std::round(m_layout.xOf(m_timeline.time())) + 0.5;
    const qreal top = TrackLayout::rulerHeight - 6;
    const QColor color = m_timeline.isPreviewing() ? theme::warning : theme::accent;
    m_painter.setPen(QPen(color, 1));
    m_painter.setBrush(color);
    m_painter.drawLine(QPointF(x, top), QPointF(x, m_layout.size.height()));
    m_painter.drawPolygon(QPolygonF(QVector<QPointF>{{x - 5, top}, {x + 5, top}, {x, top + 7}}));
}

} // namespace kiln
