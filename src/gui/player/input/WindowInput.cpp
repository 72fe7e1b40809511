#include "gui/player/input/WindowInput.h"

#include "core/base/Diagnostics.h"
#include "game/Game.h"
#include "gui/player/Player.h"

#include <QKeyEvent>
#include <QWindow>

#include <algorithm>

namespace kiln {
namespace {

std::string typedBy(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Backspace)
        return "\b";
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        return "\n";
    // Escape, Tab and letters with Ctrl come as control characters.
    const QString text = event.text();
    const bool isControl =
        std::ranges::any_of(text, [](QChar each) { return each.category() == QChar::Other_Control; });
    return isControl ? std::string() : text.toStdString();
}

} // namespace

WindowInput::WindowInput(QWindow& window, Game& game, Gamepads::Outlet outlet)
    : m_window(&window)
    , m_game(&game)
    , m_requests(&game.globals().world().service<DeviceRequests>())
    , m_outlet(std::move(outlet))
    , m_cursor(window)
{}

bool WindowInput::take(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: takeKey(static_cast<const QKeyEvent&>(event)); return true;
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease: takeMouse(static_cast<const QMouseEvent&>(event)); return true;
    case QEvent::Wheel: {
        const QPoint turn = static_cast<const QWheelEvent&>(event).angleDelta(); // To Qt, left is positive.
        if (!turn.isNull())
            m_outlet(WheelEvent{glm::vec2(-turn.x(), turn.y()) / float{QWheelEvent::DefaultDeltasPerStep}});
        return true;
    }
    case QEvent::Leave: m_pointerJumped = true; return false;
    case QEvent::FocusOut:
        m_cursor.free();
        // Their releases will go to another window.
        while (!m_held.empty())
            setKey(*m_held.begin(), false);
        return false;
    default: return false;
    }
}

void WindowInput::poll()
{
    const bool resized = m_size != m_window->size();
    m_size = m_window->size();
    if (resized)
        m_outlet(ViewSizeEvent{glm::max(glm::ivec2(m_size.width(), m_size.height()), 1)});

    // What a captured cursor points at is what the camera looks at.
    const bool wasCentred = std::exchange(m_isCentred, m_cursor.isCaptured());
    if (m_isCentred && (resized || !wasCentred)) {
        m_outlet(PointerEvent{glm::vec2(m_size.width(), m_size.height()) / 2.0f, true});
        m_pointerJumped = true;
    }
    if (const QPoint motion = m_cursor.takeMotion(); !motion.isNull())
        m_outlet(MotionEvent{glm::vec2(motion.x(), motion.y())});
    if (m_gamepads)
        m_gamepads->poll();
}

void WindowInput::obey()
{
    m_cursor.ask(m_requests->cursor);
    if (m_requests->usesGamepads && !std::exchange(m_triedGamepads, true))
        openGamepads();
    for (int pad = 0; pad < gamepadLimit; ++pad) {
        if (const auto rumble = std::exchange(m_requests->rumbles[pad], std::nullopt); rumble && m_gamepads)
            m_gamepads->shake(pad, *rumble);
    }
}

void WindowInput::setSuspended(bool suspended)
{
    m_cursor.setSuspended(suspended);
    if (suspended && m_gamepads)
        m_gamepads->stopShaking();
}

void WindowInput::takeKey(const QKeyEvent& event)
{
    const bool down = event.type() == QEvent::KeyPress;
    if (down && event.key() == Qt::Key_Escape && m_cursor.isCaptured())
        m_cursor.free();
    if (!event.isAutoRepeat())
        setKey(keyFromScanCode(event.nativeScanCode()), down);
    if (std::string text = down ? typedBy(event) : std::string(); !text.empty())
        m_outlet(TextEvent{std::move(text)});
}

void WindowInput::takeMouse(const QMouseEvent& event)
{
    const bool down = event.type() == QEvent::MouseButtonPress;
    if (down && m_cursor.retake())
        return; // It is no shot.
    // A cursor that the player has freed is on its way elsewhere, and must not turn the view.
    if (!m_cursor.isCaptured()) {
        const bool isWarp = std::exchange(m_pointerJumped, false) || m_cursor.isWithheld();
        m_outlet(PointerEvent{{event.localPos().x(), event.localPos().y()}, isWarp});
        m_isCentred = false;
    }
    setKey(keyOf(event.button()), down);
}

void WindowInput::setKey(Key key, bool down)
{
    if (key != Key::None && (down ? m_held.insert(key).second : m_held.erase(key) > 0))
        m_outlet(KeyEvent{key, down});
}

void WindowInput::openGamepads()
{
    if (Result<std::unique_ptr<Gamepads>> opened = Gamepads::open(m_outlet))
        m_gamepads = std::move(*opened);
    else
        m_game->diagnostics().warning(opened.error());
}

} // namespace kiln
