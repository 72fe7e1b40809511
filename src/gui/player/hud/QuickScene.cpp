#include "gui/player/hud/QuickScene.h"

#include "gui/player/hud/items/MenuScope.h"

#include <QGuiApplication>
#include <QOpenGLFramebufferObject>
#include <QQuickRenderControl>
#include <QQuickWindow>

#include <algorithm>

namespace kiln {
namespace {

/// A TapHandler or a DragHandler acts on a press and leaves it unaccepted.
bool hasHandlerAt(const QQuickItem& item, QPointF position)
{
    const bool isInside = item.contains(item.mapFromScene(position));
    if (!item.isVisible() || !item.isEnabled() || (item.clip() && !isInside))
        return false;
    const auto takesPresses = [](const QObject* each) {
        return (each->inherits("QQuickTapHandler") || each->inherits("QQuickDragHandler"))
               && each->property("enabled").toBool();
    };
    return (isInside && std::ranges::any_of(item.children(), takesPresses))
           || std::ranges::any_of(item.childItems(),
                                  [&](const QQuickItem* each) { return hasHandlerAt(*each, position); });
}

} // namespace

class QuickScene::Control final : public QQuickRenderControl {
public:
    /// Text with coloured edges is for one screen's own pixels, and this picture is blended and scaled.
    static std::unique_ptr<Control> create()
    {
        constexpr const char* setting = "QSG_DISTANCEFIELD_ANTIALIASING";
        const bool isOurs = !qEnvironmentVariableIsSet(setting) && qputenv(setting, "gray");
        auto control = std::make_unique<Control>();
        if (isOurs)
            qunsetenv(setting);
        return control;
    }

    /// Without one, Qt would take the texture's pixels for the items'.
    QWindow* renderWindow(QPoint* /*offset*/) override { return window; }

    QPointer<QWindow> window;
};

QuickScene::QuickScene(QWindow* host) : m_control(Control::create())
{
    m_window = std::make_unique<QQuickWindow>(m_control.get());
    m_control->window = host ? host : m_window.get();
    m_window->setColor(Qt::transparent);
    for (const auto signal : {&QQuickRenderControl::renderRequested, &QQuickRenderControl::sceneChanged})
        connect(m_control.get(), signal, this, [this] { m_hasChanged = m_needsSync = true; });
    m_control->initialize(QOpenGLContext::currentContext());
    gainFocus();
}

QuickScene::~QuickScene() = default;

/// Qt gives no item the active focus unless it is drawn in the application's focus window. Which keys come here is
/// decided elsewhere, so the tree is told that it is, and never told otherwise.
void QuickScene::gainFocus()
{
    const QPointer<QWindow> own = m_control->window;
    m_control->window = QGuiApplication::focusWindow();
    QFocusEvent event(QEvent::FocusIn);
    QCoreApplication::sendEvent(m_window.get(), &event);
    m_control->window = own;
}

QQuickItem& QuickScene::root() const
{
    return *m_window->contentItem();
}

void QuickScene::resize(QSize size)
{
    if (size == m_window->size() && size == root().size())
        return;
    m_window->setGeometry({{}, size});
    root().setSize(size);
    m_hasChanged = true;
}

void QuickScene::keepUp()
{
    if (!std::exchange(m_needsSync, false))
        return;
    m_control->polishItems();
    m_control->sync();
}

bool QuickScene::repaint(QSize pixels)
{
    if (!m_picture || m_picture->size() != pixels) {
        m_picture = std::make_unique<QOpenGLFramebufferObject>(pixels, QOpenGLFramebufferObject::CombinedDepthStencil);
        m_window->setRenderTarget(m_picture.get());
    } else if (!m_hasChanged) {
        return false;
    }
    m_window->resetOpenGLState();
    m_control->polishItems();
    m_hasChanged = false;
    m_control->sync();
    m_control->render();
    m_window->resetOpenGLState();
    return true;
}

bool QuickScene::point(QEvent& event, QPointF position)
{
    m_control->polishItems();
    const bool isPress = event.type() == QEvent::MouseButtonPress;
    if (const QQuickItem* field = m_window->activeFocusItem();
        isPress && isEditing() && !hasOpenMenu() && !field->contains(field->mapFromScene(position)))
        endEditing();
    const bool isHandled = isPress && hasHandlerAt(root(), position);
    const bool isAccepted = type(event);
    // So that a menu has one chosen entry, whatever chose it.
    if (const RecycledVector<MenuScope*> menus = MenuScope::openIn(*m_window);
        event.type() == QEvent::MouseMove && !menus.empty() && !m_window->mouseGrabberItem() && !isEditing()
        && !hasOpenPopup())
        menus.back()->focusAt(position);
    return isAccepted || isHandled;
}

bool QuickScene::type(QEvent& event)
{
    m_control->polishItems();
    if (event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease) {
        const RecycledVector<MenuScope*> menus = MenuScope::openIn(*m_window);
        if (!menus.empty() && menus.back()->takeFromComboBox(static_cast<QKeyEvent&>(event)))
            return true;
    }
    // A window passes input methods' events on to nothing.
    const bool isForItem = event.type() == QEvent::InputMethod || event.type() == QEvent::InputMethodQuery;
    QObject* receiver = isForItem ? m_window->focusObject() : m_window.get();
    event.setAccepted(false);
    QCoreApplication::sendEvent(receiver, &event);
    return event.isAccepted();
}

void QuickScene::overhear(QKeyEvent& event)
{
    for (QPointer<QQuickItem> item = m_window->activeFocusItem(); item && item != &root(); item = item->parentItem()) {
        if (item->activeFocusOnTab() || item->inherits("QQuickControl"))
            continue;
        event.accept();
        QCoreApplication::sendEvent(item, &event);
        if (!item || event.isAccepted())
            break;
    }
}

bool QuickScene::isEditing() const
{
    const QQuickItem* item = m_window->activeFocusItem();
    return item && item->isVisible() && item->flags().testFlag(QQuickItem::ItemAcceptsInputMethod)
           && item->inputMethodQuery(Qt::ImEnabled).toBool();
}

void QuickScene::endEditing()
{
    // A SpinBox or an editable ComboBox would hand the focus back to its field.
    while (isEditing())
        m_window->activeFocusItem()->setFocus(false);
    if (m_restingFocus && !hasOpenMenu())
        m_restingFocus->forceActiveFocus();
}

bool QuickScene::hasOpenPopup() const
{
    for (const QQuickItem* item = m_window->activeFocusItem(); item; item = item->parentItem()) {
        const bool isOpen = item->inherits("QQuickPopupItem") || item->property("hasOpenPopup").toBool()
                            || (item->inherits("QQuickComboBox") && item->property("down").toBool());
        if (isOpen && item->isVisible())
            return true;
    }
    return false;
}

bool QuickScene::hasOpenMenu() const
{
    return !MenuScope::openIn(*m_window).empty() || hasOpenPopup();
}

bool QuickScene::hasPausingMenu() const
{
    return std::ranges::any_of(MenuScope::openIn(*m_window), &MenuScope::pauses);
}

void QuickScene::tendFocus()
{
    if (hasOpenPopup())
        return;
    if (const RecycledVector<MenuScope*> menus = MenuScope::openIn(*m_window); !menus.empty())
        return menus.back()->keepFocus();
    QQuickItem* item = m_window->activeFocusItem();
    if (!item || item == &root() || isEditing())
        return;
    if (!item->isVisible()) {
        // Or a field that is shown again would take the keyboard unasked.
        item->setFocus(false);
        if (m_restingFocus && m_restingFocus->isVisible())
            m_restingFocus->forceActiveFocus();
    } else if (!item->activeFocusOnTab() && !item->inherits("QQuickControl")) {
        m_restingFocus = item;
    }
}

} // namespace kiln
