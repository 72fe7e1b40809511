#include "gui/player/input/WindowInput.h"

#include "core/base/Diagnostics.h"
#include "game/Game.h"
#include "gui/player/Player.h"
#include "gui/player/input/InputRouter.h"
#include "gui/player/input/KeyLabels.h"
#include "gui/player/input/Keyboard.h"

#include <QKeyEvent>

#include <algorithm>

namespace kiln {
namespace {

/// There can be only one Gamepads in a process.
const WindowInput* gamepadHolder = nullptr;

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

WindowInput::WindowInput(PlayArea area, Game& game, std::function<Player*()> player)
    : m_area(std::move(area))
    , m_game(&game)
    , m_requests(&game.globals().world().service<DeviceRequests>())
    , m_player(std::move(player))
    , m_cursor(m_area)
{}

WindowInput::~WindowInput()
{
    if (gamepadHolder == this)
        gamepadHolder = nullptr;
}

void WindowInput::post(const InputEvent& event) const
{
    if (Player* player = m_player())
        player->post(event);
}

InputRouter* WindowInput::router() const
{
    const Player* player = m_player();
    return player ? player->router() : nullptr;
}

bool WindowInput::take(QEvent& event)
{
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: takeKey(static_cast<const QKeyEvent&>(event)); return true;
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease: takeMouse(static_cast<const QMouseEvent&>(event)); return true;
    case QEvent::Wheel: {
        const QPoint turn = static_cast<const QWheelEvent&>(event).angleDelta(); // To Qt, left is positive.
        if (!turn.isNull())
            post(WheelEvent{glm::vec2(-turn.x(), turn.y()) / float{QWheelEvent::DefaultDeltasPerStep}});
        return true;
    }
    case QEvent::Leave: m_pointerJumped = true; return false;
    case QEvent::InputMethod:
    case QEvent::InputMethodQuery: return takeInputMethod(event);
    case QEvent::FocusOut: loseFocus(); return false;
    default: return false;
    }
}

/// This is how dead keys and whole scripts are typed. What they settle on is text like any other, and is recorded.
bool WindowInput::takeInputMethod(QEvent& event) const
{
    InputRouter* interfaces = router();
    if (!interfaces || !interfaces->isEditing())
        return false;
    if (event.type() == QEvent::InputMethodQuery) {
        interfaces->offerInputMethod(event);
        return true;
    }
    const auto& typed = static_cast<const QInputMethodEvent&>(event);
    if (!typed.commitString().isEmpty())
        post(TextEvent{typed.commitString().toStdString()});
    QInputMethodEvent unsettled(typed.preeditString(), typed.attributes());
    interfaces->offerInputMethod(unsettled);
    return true;
}

void WindowInput::loseFocus()
{
    m_cursor.free();
    // Their releases will go to another window.
    while (!m_held.empty())
        setKey(*m_held.begin(), false);
    if (!m_area.isShared || gamepadHolder != this)
        return;
    m_gamepads.reset();
    gamepadHolder = nullptr;
    for (int pad = 0; pad < gamepadLimit; ++pad)
        post(PadConnectionEvent{false, pad});
}

void WindowInput::poll()
{
    const bool resized = std::exchange(m_size, m_area.rect().size()) != m_size;
    if (resized)
        post(ViewSizeEvent{glm::max(glm::ivec2(m_size.width(), m_size.height()), 1)});

    // What a captured cursor points at is what the camera looks at.
    const bool wasCentred = std::exchange(m_isCentred, m_cursor.isCaptured());
    if (m_isCentred && (resized || !wasCentred)) {
        const QSize view = Framing(m_game->options().project, m_size).view;
        post(PointerEvent{glm::vec2(view.width(), view.height()) / 2.0f, true});
        m_pointerJumped = true;
    }
    if (const QPoint motion = m_cursor.takeMotion(); !motion.isNull())
        post(MotionEvent{glm::vec2(motion.x(), motion.y())});
    if (m_gamepads)
        m_gamepads->poll();
}

void WindowInput::obey()
{
    const InputRouter* interfaces = router();
    m_cursor.ask(m_game->isHeld() || (interfaces && interfaces->hasOpenMenu()) ? CursorMode::Visible
                                                                               : m_requests->cursor);
    if (m_requests->usesGamepads && !gamepadHolder && !m_lacksGamepads && (!m_area.isShared || m_area.hasFocus()))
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
    const Key key = keyPlaceOf(event);
    if (!event.isAutoRepeat())
        setKey(key, down);
    else if (InputRouter* interfaces = down ? router() : nullptr)
        interfaces->repeat(key);
    if (std::string text = down ? typedBy(event) : std::string(); !text.empty())
        post(TextEvent{std::move(text)});
}

void WindowInput::takeMouse(const QMouseEvent& event)
{
    const bool down = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    if (down && m_cursor.retake())
        return; // It is no shot.
    // A cursor that the player has freed is on its way elsewhere, and must not turn the view.
    if (!m_cursor.isCaptured()) {
        const bool isWarp = std::exchange(m_pointerJumped, false) || m_cursor.isWithheld();
        const QPointF position = Framing(m_game->options().project, m_area.rect().size()).toView(event.localPos());
        post(PointerEvent{{position.x(), position.y()}, isWarp});
        m_isCentred = false;
    }
    setKey(keyOf(event.button()), down);
}

void WindowInput::setKey(Key key, bool down)
{
    if (key != Key::None && (down ? m_held.insert(key).second : m_held.erase(key) > 0))
        post(KeyEvent{key, down});
}

void WindowInput::openGamepads()
{
    Result<std::unique_ptr<Gamepads>> opened = Gamepads::open(std::bind_front(&WindowInput::post, this));
    m_lacksGamepads = !opened;
    if (!opened)
        return m_game->diagnostics().warning(opened.error());
    m_gamepads = std::move(*opened);
    gamepadHolder = this;
}

} // namespace kiln
