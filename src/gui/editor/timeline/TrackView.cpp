#include "gui/editor/timeline/TrackView.h"

#include "gui/editor/DisplayName.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/timeline/Timeline.h"
#include "gui/editor/timeline/TrackPainter.h"

#include <QMenu>
#include <QScrollBar>
#include <QToolTip>

namespace kiln {
namespace {

constexpr int keyReach = 8;
constexpr int keyDragPixels = 4;
constexpr double fewestPixelsPerSecond = 0.5;
constexpr double mostPixelsPerSecond = 2000.0;

} // namespace

TrackView::TrackView(Timeline& timeline) : m_timeline(&timeline)
{
    setAccessibleName(tr("Tracks"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setSingleStep(TrackLayout::rowHeight / 2);
    connect(&timeline, &Timeline::changed, this, &TrackView::follow);
    connect(&timeline, &Timeline::clipReplaced, this, [this] {
        // Whatever replaced it has ended the gesture, and the workspace may not be edited from here.
        m_press.reset();
        if (places().xOf(m_timeline->clip().duration()) > viewport()->width() && isVisible())
            fit();
    });
}

TrackLayout TrackView::places() const
{
    return {viewport()->size(), {horizontalScrollBar()->value(), verticalScrollBar()->value()}, m_pixelsPerSecond};
}

bool TrackView::event(QEvent* event)
{
    // Delete is for keys here and never for the object, and nothing can undo under a drag.
    if (event->type() == QEvent::ShortcutOverride && (m_press || commandFor(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

bool TrackView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
    return true;
}

void TrackView::paintEvent(QPaintEvent* /*event*/)
{
    TrackPainter painter(*viewport(), *m_timeline, places());
    painter.paint();
    if (m_press && m_press->kind == Press::Kind::Box && m_press->now != m_press->start)
        painter.paintBox(QRect(m_press->start, m_press->now).normalized());
}

void TrackView::resizeEvent(QResizeEvent* /*event*/)
{
    follow();
}

void TrackView::mousePressEvent(QMouseEvent* event)
{
    cancelPress();
    if (event->button() != Qt::LeftButton)
        return;
    const QPoint point = event->pos();
    const int row = places().rowAt(point.y());
    if (point.x() < TrackLayout::namesWidth) {
        const keyframes::KeyTrack* track = trackAt(point);
        if (track && places().keyButton(row).contains(point) && m_timeline->open().channels()[row])
            m_timeline->key({track->field});
        else if (track)
            m_timeline->select(keysIn({QPoint(INT_MIN / 2, point.y()), QPoint(INT_MAX / 2, point.y())}));
    } else if (row < 0) {
        m_press = Press{Press::Kind::Scrub, point, point};
        mouseMoveEvent(event);
    } else {
        pressLane(point, (event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)) != 0);
    }
}

void TrackView::pressLane(QPoint point, bool extends)
{
    const std::optional<keyframes::KeyId> key = keyAt(point);
    const bool wasSelected = key && m_timeline->isSelected(*key);
    Timeline::Keys selection = extends || wasSelected ? m_timeline->selection() : Timeline::Keys();
    if (wasSelected && extends)
        std::erase(selection, *key);
    else if (key && !wasSelected)
        selection.push_back(*key);
    if (!key)
        m_press = Press{Press::Kind::Box, point, point, selection};
    else if (!extends)
        m_press = Press{Press::Kind::Keys, point, point, selection, *key};
    m_timeline->select(std::move(selection));
}

void TrackView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_press)
        return;
    m_press->now = event->pos();
    const bool finely = event->modifiers().testFlag(Qt::ShiftModifier);
    if (m_press->kind == Press::Kind::Scrub) {
        m_timeline->setTime(places().snapped(places().timeAt(event->x()), finely));
    } else if (m_press->kind == Press::Kind::Keys) {
        dragKeys(finely);
    } else {
        Timeline::Keys selection = m_press->selection;
        for (const keyframes::KeyId& key : keysIn(QRect(m_press->start, m_press->now).normalized())) {
            if (std::ranges::count(m_press->selection, key) == 0)
                selection.push_back(key);
        }
        m_timeline->select(std::move(selection));
    }
}

void TrackView::dragKeys(bool finely)
{
    const int pixels = m_press->now.x() - m_press->start.x();
    if (!m_press->before) {
        if (std::abs(pixels) < keyDragPixels)
            return;
        m_press->before = m_timeline->clip();
        m_timeline->workspace().beginGesture();
    }
    const double seconds = places().snapped(m_press->key.time + pixels / m_pixelsPerSecond, finely) - m_press->key.time;
    if (std::exchange(m_press->moved, seconds) != seconds)
        m_timeline->moveKeys(*m_press->before, m_press->selection, seconds);
}

void TrackView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_press || event->button() != Qt::LeftButton)
        return;
    const Press press = *std::exchange(m_press, std::nullopt);
    if (press.before) {
        m_timeline->workspace().endGesture();
    } else if (press.kind == Press::Kind::Keys) {
        m_timeline->select({press.key});
        m_timeline->setTime(press.key.time);
    }
    viewport()->update();
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const keyframes::KeyTrack* track = trackAt(event->pos());
    if (!track || event->button() != Qt::LeftButton || event->x() < TrackLayout::namesWidth || keyAt(event->pos()))
        return mousePressEvent(event);
    cancelPress();
    const FieldKey field = track->field;
    m_timeline->setTime(places().snapped(places().timeAt(event->x()), false));
    m_timeline->key({field});
}

void TrackView::contextMenuEvent(QContextMenuEvent* event)
{
    if (const std::optional<keyframes::KeyId> key = keyAt(event->pos()); key && !m_timeline->isSelected(*key))
        m_timeline->select({*key});
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    int index = 0;
    for (const char* name : keyframes::interpolationNames) {
        menu->addAction(displayName(name), this, [this, way = static_cast<keyframes::Interpolation>(index++)] {
            m_timeline->setInterpolation(way);
        });
    }
    menu->addSeparator();
    menu->addAction(tr("Delete Keys"), m_timeline, &Timeline::removeSelected);
    for (QAction* action : menu->actions())
        action->setEnabled(!m_timeline->selection().empty());
    if (const keyframes::KeyTrack* track = trackAt(event->pos()))
        menu->addAction(tr("Remove Track"), this, [this, field = track->field] { m_timeline->removeTrack(field); });
    menu->popup(event->globalPos());
}

void TrackView::wheelEvent(QWheelEvent* event)
{
    const int turn = event->angleDelta().y();
    if (m_press)
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double x = std::max<double>(event->position().x(), TrackLayout::namesWidth + TrackLayout::lead);
        const double time = places().timeAt(x);
        m_pixelsPerSecond =
            std::clamp(m_pixelsPerSecond * std::pow(1.25, turn / 120.0), fewestPixelsPerSecond, mostPixelsPerSecond);
        follow();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(places().xOf(time) - x));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn / 2);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void TrackView::keyPressEvent(QKeyEvent* event)
{
    if (m_press && event->key() == Qt::Key_Escape)
        cancelPress();
    else if (const std::function<void()> command = commandFor(*event); command && !m_press)
        command();
    else if (!m_press)
        QAbstractScrollArea::keyPressEvent(event);
}

void TrackView::focusOutEvent(QFocusEvent* /*event*/)
{
    cancelPress();
}

std::function<void()> TrackView::commandFor(const QKeyEvent& event)
{
    if (event.matches(QKeySequence::SelectAll))
        return [this] {
            m_timeline->select(keysIn({QPoint(INT_MIN / 2, INT_MIN / 2), QPoint(INT_MAX / 2, INT_MAX / 2)}));
        };
    if (event.modifiers() & ~Qt::KeyboardModifiers(Qt::KeypadModifier))
        return {};
    switch (event.key()) {
    case Qt::Key_X:
    case Qt::Key_Backspace:
    case Qt::Key_Delete: return [this] { m_timeline->removeSelected(); };
    case Qt::Key_I:
    case Qt::Key_K: return [this] { m_timeline->keyAll(); };
    case Qt::Key_Space: return [this] { m_timeline->setPlaying(!m_timeline->isPlaying()); };
    case Qt::Key_Left: return [this] { m_timeline->skipToKey(false); };
    case Qt::Key_Right: return [this] { m_timeline->skipToKey(true); };
    case Qt::Key_Escape: return [this] { m_timeline->setPreviewing(false); };
    case Qt::Key_Home: return [this] { fit(); };
    default: return {};
    }
}

void TrackView::cancelPress()
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (press && press->before) {
        m_timeline->workspace().cancelGesture();
        m_timeline->select(press->selection);
    }
    viewport()->update();
}

const keyframes::KeyTrack* TrackView::trackAt(QPoint point) const
{
    const int row = places().rowAt(point.y());
    return row >= 0 && row < std::ssize(m_timeline->clip().tracks) ? &m_timeline->clip().tracks[row] : nullptr;
}

std::vector<keyframes::KeyId> TrackView::keysIn(const QRect& box) const
{
    const TrackLayout sheet = places();
    const std::vector<keyframes::KeyTrack>& tracks = m_timeline->clip().tracks;
    Timeline::Keys found;
    for (int row = 0; row < std::ssize(tracks); ++row) {
        if (sheet.row(row).bottom() < box.top() || sheet.row(row).top() > box.bottom())
            continue;
        for (const keyframes::Keyframe& key : tracks[row].keys) {
            if (sheet.xOf(key.time) >= box.left() && sheet.xOf(key.time) <= box.right())
                found.push_back({tracks[row].field, key.time});
        }
    }
    return found;
}

std::optional<keyframes::KeyId> TrackView::keyAt(QPoint point) const
{
    const Timeline::Keys nearby = keysIn({point - QPoint(keyReach, 0), point + QPoint(keyReach, 0)});
    if (nearby.empty() || !places().lanes().contains(point))
        return std::nullopt;
    const double time = places().timeAt(point.x());
    return std::ranges::min(nearby, {}, [time](const keyframes::KeyId& key) { return std::abs(key.time - time); });
}

QString TrackView::toolTipAt(QPoint point) const
{
    const keyframes::KeyTrack* track = trackAt(point);
    if (!track)
        return {};
    const int row = places().rowAt(point.y());
    if (const Result<keyframes::Channel>& channel = m_timeline->open().channels()[row]; !channel)
        return toQt(channel.error().text());
    if (const std::optional<keyframes::KeyId> key = keyAt(point))
        return tr("%1 s: %2").arg(key->time).arg(toQt(track->find(key->time)->value.toml()));
    if (places().keyButton(row).contains(point))
        return tr("Key this track at the playhead");
    return point.x() < TrackLayout::namesWidth ? toQt(track->field.text()) : QString();
}

/// Sets how far the view scrolls, and keeps a playhead that has moved in sight.
void TrackView::follow()
{
    const QRect lanes = places().lanes();
    const double end = std::max(m_timeline->clip().duration(), m_timeline->time());
    horizontalScrollBar()->setPageStep(lanes.width());
    // Room is left after the end, for further keys. It holds still under a drag.
    const int reach = std::max(qRound(end * m_pixelsPerSecond) - lanes.width() * 3 / 4, 0);
    if (!m_press)
        horizontalScrollBar()->setMaximum(reach);
    verticalScrollBar()->setPageStep(lanes.height());
    verticalScrollBar()->setMaximum(
        std::max(static_cast<int>(m_timeline->clip().tracks.size()) * TrackLayout::rowHeight - lanes.height(), 0));

    const double x = places().xOf(m_timeline->time());
    const bool hasMoved = std::exchange(m_followedTime, m_timeline->time()) != m_timeline->time();
    if (hasMoved && !m_press && (x < lanes.left() || x > lanes.right()))
        horizontalScrollBar()->setValue(qRound(m_timeline->time() * m_pixelsPerSecond) - lanes.width() / 4);
    viewport()->update();
}

void TrackView::fit()
{
    const double seconds = std::max(m_timeline->clip().duration(), 1.0);
    m_pixelsPerSecond =
        std::clamp(places().lanes().width() * 0.7 / seconds, fewestPixelsPerSecond, mostPixelsPerSecond);
    horizontalScrollBar()->setValue(0);
    follow();
}

} // namespace kiln
