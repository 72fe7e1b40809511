#include "gui/editor/viewport/input/Flight.h"

#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/Viewpoint.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"
#include "gui/player/input/Keyboard.h"

#include <QKeyEvent>
#include <QWidget>

namespace kiln {
namespace {

constexpr float lookDegreesPerPixel = 0.2f;
constexpr float distancesPerSecond = 0.6f;
constexpr float hurry = 3.0f;
constexpr float speedPerNotch = 1.25f;
constexpr int stepMilliseconds = 8;
/// After a stall longer than this, the camera goes on from where it was instead of leaping.
constexpr float longestStepSeconds = 0.5f;

Key keyOf(const QKeyEvent& event)
{
    if (const Key place = keyPlaceOf(event); place != Key::None || event.nativeScanCode() != 0)
        return place;
    // An on-screen keyboard's keys have no place.
    const Result<Key> named = parseKey(QKeySequence(event.key()).toString().toStdString());
    return named ? *named : Key::None;
}

} // namespace

Flight::Flight(Viewpoint& viewpoint, QWidget& widget, const Pointer& start)
    : m_viewpoint(&viewpoint)
    , m_widget(&widget)
    , m_start(start.pixel)
    , m_pointer(start)
{
    widget.setCursor(Qt::BlankCursor);
    m_clock.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { advance(); });
    m_timer.start(stepMilliseconds);
}

void Flight::move(const Pointer& pointer)
{
    advance();
    const glm::vec2 way = pointer.pixel - std::exchange(m_pointer, pointer).pixel;
    // The pointer is put back only when it nears the edge, so looking works where a program may not move it at all.
    const bool inside = m_widget->rect().adjusted(8, 8, -8, -8).contains(toQt(pointer.pixel).toPoint());
    if (way == glm::vec2(0.0f) || (inside && std::exchange(m_awaitsJump, false)))
        return;
    m_viewpoint->steer([way](EditorCamera& camera) { camera.look(way * lookDegreesPerPixel); });
    if (!inside && !std::exchange(m_awaitsJump, true))
        QCursor::setPos(m_widget->mapToGlobal(m_widget->rect().center()));
}

void Flight::key(const QKeyEvent& event)
{
    advance();
    if (event.type() == QEvent::KeyPress)
        m_held.insert(keyOf(event));
    else if (!event.isAutoRepeat())
        m_held.erase(keyOf(event));
}

void Flight::wheel(float notches)
{
    m_showsSpeed = true;
    m_viewpoint->steer([notches](EditorCamera& camera) { camera.reach(std::pow(speedPerNotch, notches)); });
}

void Flight::finish()
{
    if (m_pointer.pixel != m_start)
        QCursor::setPos(m_widget->mapToGlobal(toQt(m_start).toPoint()));
    m_widget->unsetCursor();
}

void Flight::cancel()
{
    m_widget->unsetCursor();
}

void Flight::paint(OverlayPainter& painter) const
{
    if (m_showsSpeed) {
        const float speed = metresPerSecond();
        painter.drawNote(QObject::tr("%1 m/s").arg(roundTo(speed, decadeBelow(speed) / 10.0)), m_start);
    }
}

void Flight::advance()
{
    const float seconds = std::min(static_cast<float>(m_clock.nsecsElapsed()) * 1e-9f, longestStepSeconds);
    m_clock.start();
    const glm::vec3 heading = direction();
    if (heading == glm::vec3(0.0f))
        return;
    m_viewpoint->steer([&](EditorCamera& camera) {
        camera.setOrthographic(false); // Going forwards would show nothing.
        camera.fly(glm::normalize(heading) * metresPerSecond() * seconds);
    });
}

glm::vec3 Flight::direction() const
{
    const auto held = [this](std::string_view name) { return m_held.contains(*parseKey(name)) ? 1.0f : 0.0f; };
    return {held("D") - held("A"), held("E") - held("Q"), held("S") - held("W")};
}

float Flight::metresPerSecond() const
{
    const float boost = m_pointer.modifiers & Qt::ShiftModifier ? hurry : 1.0f;
    return m_viewpoint->camera().distance() * distancesPerSecond * boost;
}

} // namespace kiln
