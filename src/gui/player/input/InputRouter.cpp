#include "gui/player/input/InputRouter.h"

#include "core/base/Overloaded.h"
#include "game/Game.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/QuickScene.h"
#include "gui/player/input/KeyLabels.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <algorithm>

namespace kiln {
namespace {

// A stick counts as pressed beyond the first, until it is back within the second.
constexpr float pushedFar = 0.6f;
constexpr float backNear = 0.4f;
// In ticks, for a direction that is held on a gamepad.
constexpr int steeringDelay = 24;
constexpr int steeringPeriod = 6;

Control controlOf(Key key)
{
    return {Control::Kind::Key, static_cast<std::uint8_t>(key)};
}

int menuKeyOf(PadButton button)
{
    switch (button) {
    case PadButton::A: return Qt::Key_Return;
    case PadButton::B: return Qt::Key_Escape;
    case PadButton::Up: return Qt::Key_Up;
    case PadButton::Down: return Qt::Key_Down;
    case PadButton::Left: return Qt::Key_Left;
    case PadButton::Right: return Qt::Key_Right;
    default: return 0;
    }
}

Qt::KeyboardModifiers modifiersOf(const std::set<Key>& down)
{
    Qt::KeyboardModifiers held;
    for (const Key key : down) {
        const std::string_view name = nameOf(key);
        held |= name.ends_with("Shift")  ? Qt::ShiftModifier
                : name.ends_with("Ctrl") ? Qt::ControlModifier
                : name == "LeftAlt"      ? Qt::AltModifier
                                         : Qt::NoModifier;
    }
    return held;
}

bool isSameKey(int code, int other)
{
    return (code == Qt::Key_Enter ? Qt::Key_Return : code) == other;
}

template <class T> void setMember(std::set<T>& set, const T& member, bool isIn)
{
    if (isIn)
        set.insert(member);
    else
        set.erase(member);
}

} // namespace

InputRouter::InputRouter(HudChannel& channel, Interfaces& interfaces, Outlet toGame)
    : m_channel(&channel)
    , m_interfaces(&interfaces)
    , m_toGame(std::move(toGame))
    , m_pointer(channel.game(), interfaces)
{}

QuickScene* InputRouter::typist() const
{
    for (QuickScene* scene : {&m_interfaces->screen(), m_pointer.focusedPanel()}) {
        if (scene && (scene->isEditing() || scene->hasOpenMenu()))
            return scene;
    }
    return nullptr;
}

bool InputRouter::isEditing() const
{
    return typist() && typist()->isEditing();
}

bool InputRouter::takesGamepads() const
{
    return typist() && typist()->hasOpenMenu();
}

bool InputRouter::hasOpenMenu() const
{
    return m_interfaces->screen().hasOpenMenu();
}

bool InputRouter::offer(const InputEvent& event)
{
    const bool isTaken = std::visit(Overloaded{
                                        [this](const KeyEvent& key) { return offerKey(key); },
                                        [this](const TextEvent& text) { return offerText(text); },
                                        [this](const WheelEvent& wheel) { return offerWheel(wheel); },
                                        [this](const PadButtonEvent& button) { return offerPadButton(button); },
                                        [this](const PadAxisEvent& axis) { return offerPadAxis(axis); },
                                        [this](const PointerEvent& pointer) {
                                            m_pointer.moveTo({pointer.position.x, pointer.position.y});
                                            return false;
                                        },
                                        [](const auto&) { return false; },
                                    },
                                    event);
    settle();
    return isTaken;
}

bool InputRouter::offerKey(const KeyEvent& event)
{
    setMember(m_down, event.key, event.down);
    m_pointer.modifiers = modifiersOf(m_down);
    const Qt::MouseButton button = buttonOf(event.key);
    const bool wasTyping = typist() != nullptr;
    if (event.down && tellListener(controlOf(event.key)))
        return m_swallowsText = true;
    bool isTaken = false;
    if (button != Qt::NoButton && event.down) {
        isTaken = m_pointer.press(button);
    } else if (button != Qt::NoButton) {
        m_pointer.release(button);
    } else {
        isTaken = wasTyping;
        const bool closes = hasOpenMenu() && !isEditing() && isFor("pause", controlOf(event.key));
        sendKey(closes ? Qt::Key_Escape : qtKeyOf(event.key), event.down);
    }
    if (event.down && !isTaken)
        announce(controlOf(event.key));
    m_swallowsText = event.down && button == Qt::NoButton && wasTyping != (typist() != nullptr);
    // A release always reaches the game too, so that nothing can stick.
    setMember(m_gameKeys, event.key, event.down && !isTaken);
    return isTaken && event.down;
}

void InputRouter::repeat(Key key)
{
    m_swallowsText = false;
    const int code = qtKeyOf(key);
    const bool onlyActsOnce =
        code == Qt::Key_Escape || (!isEditing() && (code == Qt::Key_Return || code == Qt::Key_Enter));
    if (typist() && !m_channel->isListening() && !onlyActsOnce)
        sendKey(code, true, true);
}

void InputRouter::sendKey(int code, bool down, bool repeats)
{
    QuickScene* scene = typist();
    const bool wasEditing = isEditing();
    // In a field, what a key types comes as a TextEvent.
    const QString text = !wasEditing && code <= 0xff ? QString(QChar(code).toLower()) : QString();
    const bool isBacktab = code == Qt::Key_Tab && m_pointer.modifiers.testFlag(Qt::ShiftModifier);
    QKeyEvent event(down ? QEvent::KeyPress : QEvent::KeyRelease, isBacktab ? Qt::Key_Backtab : code,
                    m_pointer.modifiers, text, repeats);
    if (!scene)
        return m_interfaces->screen().overhear(event);
    const QPointer<QuickScene> alive = scene;
    const bool isAccepted = scene->type(event);
    if (!alive || !down || code != Qt::Key_Escape || isAccepted)
        return;
    scene->endEditing();
    m_pointer.leavePanel();
}

bool InputRouter::offerText(const TextEvent& event)
{
    if (std::exchange(m_swallowsText, false))
        return true;
    if (!typist())
        return false;
    for (const uint character : QString::fromStdString(event.text).toUcs4()) {
        const int code = character == '\b' ? Qt::Key_Backspace : character == '\n' ? Qt::Key_Return : 0;
        if (code == 0 && isEditing()) {
            QInputMethodEvent typed;
            typed.setCommitString(QString::fromUcs4(&character, 1));
            typist()->type(typed);
        } else if (code != 0
                   && std::ranges::none_of(m_down, [code](Key key) { return isSameKey(qtKeyOf(key), code); })) {
            // An input file may give only the text, where a keyboard gives the key too.
            sendKey(code, true);
            sendKey(code, false);
        }
    }
    return true;
}

void InputRouter::offerInputMethod(QEvent& event)
{
    if (isEditing())
        typist()->type(event);
}

bool InputRouter::offerWheel(const WheelEvent& event)
{
    const bool isVertical = std::abs(event.notches.y) >= std::abs(event.notches.x);
    const Control control{Control::Kind::Wheel, isVertical, event.notches[isVertical ? 1 : 0] < 0.0f};
    if (tellListener(control) || m_pointer.turnWheel({event.notches.x, event.notches.y}))
        return true;
    announce(control);
    return false;
}

bool InputRouter::offerPadButton(const PadButtonEvent& event)
{
    const Control control{Control::Kind::PadButton, static_cast<std::uint8_t>(event.button)};
    const bool isHeard = event.down && tellListener(control);
    const bool isTaken = isHeard || takesGamepads();
    const int code = isFor("pause", control) ? Qt::Key_Escape : menuKeyOf(event.button);
    if (code != 0 && !isHeard && (isTaken || !event.down))
        steer(code, event.down);
    else if (event.down && !isTaken)
        announce(control);
    setMember(m_gameButtons, {event.pad, event.button}, event.down && !isTaken);
    return isTaken && event.down;
}

bool InputRouter::offerPadAxis(const PadAxisEvent& event)
{
    const std::pair axis(event.pad, event.axis);
    const bool wasPushed = m_pushed.contains(axis);
    const bool isPushed = std::abs(event.value) > (wasPushed ? backNear : pushedFar);
    setMember(m_pushed, axis, isPushed);
    const Control control{Control::Kind::PadAxis, static_cast<std::uint8_t>(event.axis), event.value < 0.0f};
    const bool isHeard = isPushed && !wasPushed && tellListener(control);
    const bool isTaken = isHeard || takesGamepads();
    const bool isAcross = event.axis == PadAxis::LeftX;
    const auto [less, more] = isAcross ? std::pair(Qt::Key_Left, Qt::Key_Right) : std::pair(Qt::Key_Down, Qt::Key_Up);
    const bool steers = isAcross || event.axis == PadAxis::LeftY;
    if (steers && wasPushed && !isPushed && (m_steering == less || m_steering == more))
        steer(m_steering, false);
    else if (steers && isPushed && !wasPushed && isTaken && !isHeard)
        steer(control.negative ? less : more, true);
    else if (isPushed && !wasPushed && !isTaken)
        announce(control);
    setMember(m_gameAxes, axis, event.value != 0.0f && !isTaken);
    return isTaken && event.value != 0.0f;
}

void InputRouter::steer(int code, bool down)
{
    if (code >= Qt::Key_Left && code <= Qt::Key_Down && (down || m_steering == code)) {
        m_steering = down ? code : 0;
        m_steeredTicks = 0;
    }
    if (typist())
        sendKey(code, down);
}

bool InputRouter::tellListener(Control control)
{
    if (!m_channel->isListening())
        return false;
    const bool cancels = control == controlOf(*parseKey("Escape"));
    m_channel->tellListener(cancels ? std::nullopt : std::optional(control));
    return true;
}

bool InputRouter::isFor(std::string_view action, Control control) const
{
    const std::vector<Action>& actions = m_channel->game().options().project.actions;
    const auto found = std::ranges::find(actions, action, &Action::name);
    return found != actions.end() && std::ranges::count(found->controls, control) > 0;
}

void InputRouter::announce(Control control)
{
    for (const Action& action : m_channel->game().options().project.actions) {
        if (std::ranges::count(action.controls, control) > 0)
            emit m_channel->pressed(QString::fromStdString(action.name));
    }
}

void InputRouter::aimAgain()
{
    if (m_interfaces->hasPanels())
        m_pointer.aimAgain();
}

void InputRouter::update()
{
    m_steeredTicks += m_steering != 0 ? 1 : 0;
    if (m_steering != 0 && typist() && m_steeredTicks >= steeringDelay && m_steeredTicks % steeringPeriod == 0)
        sendKey(m_steering, true, true);
    m_swallowsText = false;
    settle();
    releaseTaken();
}

void InputRouter::settle()
{
    m_interfaces->screen().tendFocus();
    if (QuickScene* panel = m_pointer.focusedPanel())
        panel->tendFocus();
    if (std::exchange(m_wasEditing, isEditing()) != m_wasEditing)
        QGuiApplication::inputMethod()->update(Qt::ImQueryAll);
}

void InputRouter::releaseTaken()
{
    if (!typist())
        return;
    for (const Key key : m_gameKeys)
        m_toGame(KeyEvent{key, false});
    m_gameKeys.clear();
    if (!takesGamepads())
        return;
    for (const auto& [pad, button] : std::exchange(m_gameButtons, {}))
        m_toGame(PadButtonEvent{button, false, pad});
    for (const auto& [pad, axis] : std::exchange(m_gameAxes, {}))
        m_toGame(PadAxisEvent{axis, 0.0f, pad});
}

} // namespace kiln
