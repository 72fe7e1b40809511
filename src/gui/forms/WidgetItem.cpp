#include "gui/forms/WidgetItem.h"

#include <QApplication>
#include <QGraphicsProxyWidget>
#include <QGraphicsSceneEvent>
#include <QPainter>
#include <QWidget>
#include <QWindow>

#include <algorithm>

namespace kiln {

namespace {

/// With no display, Kiln runs on eglfs, which ends the program when it is asked for a window. Qt asks for one even for
/// a widget that is never on the screen.
bool lacksWindows()
{
    return QGuiApplication::platformName() == "eglfs" && qgetenv("QT_QPA_EGLFS_FB") == "/dev/null";
}

/// A desktop's window is the one kind that eglfs makes nothing for. A widget with one does not tell when it changes.
void giveEmptyWindow(QWidget& widget)
{
    const Qt::WindowFlags flags = widget.windowFlags();
    widget.overrideWindowFlags(Qt::Desktop);
    widget.createWinId();
    widget.windowHandle()->create();
    widget.overrideWindowFlags(flags);
    widget.setAttribute(Qt::WA_PaintOnScreen, false);
}

class PopupsWithoutWindows final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* object, QEvent* event) override
    {
        // One of these comes just before a popup is shown.
        const bool isDue = event->type() == QEvent::Polish || event->type() == QEvent::ZOrderChange;
        if (auto* widget = isDue ? qobject_cast<QWidget*>(object) : nullptr;
            widget && !widget->testAttribute(Qt::WA_WState_Created)
            && (widget->windowType() == Qt::Popup || widget->windowType() == Qt::ToolTip))
            giveEmptyWindow(*widget);
        return false;
    }
};

} // namespace

WidgetItem::WidgetItem(QWidget& widget, bool isOpaque) : m_isOpaque(isOpaque)
{
    setAcceptedMouseButtons(Qt::AllButtons);
    setAcceptHoverEvents(true);
    setFlag(ItemAcceptsInputMethod);
    widget.setParent(nullptr);
    widget.setAttribute(Qt::WA_QuitOnClose, false);
    if (!isOpaque && !widget.autoFillBackground())
        widget.setAttribute(Qt::WA_TranslucentBackground);
    if (lacksWindows()) {
        for (QWidget* each : QList{&widget} + widget.findChildren<QWidget*>()) {
            if (each->isWindow())
                giveEmptyWindow(*each);
        }
        qApp->installEventFilter(new PopupsWithoutWindows(this));
        connect(this, &WidgetItem::refreshing, this, [this] { update(); });
    }
    m_proxy = m_scene.addWidget(&widget);
    m_proxy->setWindowFlags(Qt::Widget);
    m_proxy->setPos(0, 0);
    m_proxy->show();
    QEvent activate(QEvent::WindowActivate);
    QCoreApplication::sendEvent(&m_scene, &activate);
    m_scene.clearFocus();
    connect(&m_scene, &QGraphicsScene::changed, this, [this](const QList<QRectF>& areas) {
        for (const QRectF& area : areas)
            update(area.toAlignedRect());
    });
}

WidgetItem::~WidgetItem()
{
    // Qt would do this only after deleting the widget's children, and then tell the one that had the focus.
    if (m_proxy->widget() && QApplication::activeWindow() == m_proxy->widget())
        QApplication::setActiveWindow(nullptr);
}

bool WidgetItem::hasOpenPopup() const
{
    return std::ranges::any_of(m_proxy->childItems(), &QGraphicsItem::isVisible);
}

void WidgetItem::paint(QPainter* painter)
{
    m_scene.render(painter, boundingRect(), boundingRect());
}

void WidgetItem::geometryChanged(const QRectF& now, const QRectF& before)
{
    QQuickPaintedItem::geometryChanged(now, before);
    m_scene.setSceneRect({{}, now.size()});
    m_proxy->resize(now.size());
}

QVariant WidgetItem::inputMethodQuery(Qt::InputMethodQuery query) const
{
    if (query != Qt::ImEnabled)
        return m_scene.inputMethodQuery(query);
    const QWidget* focused = m_proxy->hasFocus() && m_proxy->widget() ? m_proxy->widget()->focusWidget() : nullptr;
    return focused && focused->testAttribute(Qt::WA_InputMethodEnabled);
}

bool WidgetItem::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: takeMouse(static_cast<QMouseEvent&>(*event)); return true;
    case QEvent::Wheel: takeWheel(static_cast<QWheelEvent&>(*event)); return true;
    case QEvent::HoverMove:
        hover(static_cast<QHoverEvent*>(event)->posF());
        event->ignore();
        return true;
    case QEvent::HoverLeave: hover({-1, -1}); return true;
    case QEvent::FocusOut: m_scene.clearFocus(); return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::InputMethod:
        // Keys that the game has are overheard by items, but Space must not press the last button.
        if (!hasOpenPopup() && !inputMethodQuery(Qt::ImEnabled).toBool()) {
            event->ignore();
            return false;
        }
        event->accept(); // Or the scene would type a text twice.
        QCoreApplication::sendEvent(&m_scene, event);
        update();
        return true;
    default: return QQuickPaintedItem::event(event);
    }
}

bool WidgetItem::isOverContent(QPointF position) const
{
    const QWidget* root = m_proxy->widget();
    if (!root || !root->isVisible() || !root->rect().contains(position.toPoint()))
        return hasOpenPopup();
    if (m_isOpaque || root->autoFillBackground() || hasOpenPopup())
        return true;
    // A bare QWidget only holds others.
    const QWidget* child = root->childAt(position.toPoint());
    const QWidget* under = child ? child : root;
    return under->autoFillBackground()
           || (under->metaObject() != &QWidget::staticMetaObject && (child || !root->layout()));
}

void WidgetItem::takeMouse(QMouseEvent& event)
{
    const QEvent::Type type = event.type() == QEvent::MouseButtonPress      ? QEvent::GraphicsSceneMousePress
                              : event.type() == QEvent::MouseButtonDblClick ? QEvent::GraphicsSceneMouseDoubleClick
                              : event.type() == QEvent::MouseButtonRelease  ? QEvent::GraphicsSceneMouseRelease
                                                                            : QEvent::GraphicsSceneMouseMove;
    if (type == QEvent::GraphicsSceneMousePress && !isOverContent(event.localPos())) {
        setFocus(false);
        return event.ignore();
    }
    if (type == QEvent::GraphicsSceneMousePress) {
        m_pressed = event.localPos();
        forceActiveFocus(Qt::MouseFocusReason);
        m_scene.setFocus(Qt::MouseFocusReason);
        focusAt(event.pos());
    }
    event.accept();
    // A widget gets it in place of the second press, which has been passed on already.
    if (type == QEvent::GraphicsSceneMouseDoubleClick && !inputMethodQuery(Qt::ImEnabled).toBool())
        return;
    QGraphicsSceneMouseEvent forwarded(type);
    forwarded.setScenePos(event.localPos());
    forwarded.setScreenPos(event.pos());
    forwarded.setButtonDownScenePos(event.button(), m_pressed);
    forwarded.setButton(event.button());
    forwarded.setButtons(event.buttons());
    forwarded.setModifiers(event.modifiers());
    QCoreApplication::sendEvent(&m_scene, &forwarded);
    update();
}

/// Qt does this only for a click that comes from the window system.
void WidgetItem::focusAt(QPoint position)
{
    QWidget* root = m_proxy->widget();
    if (!root || hasOpenPopup())
        return;
    QWidget* under = root->childAt(position);
    for (under = under ? under : root; under && (!under->isEnabled() || (under->focusPolicy() & Qt::ClickFocus) == 0);)
        under = under->parentWidget();
    if (under)
        under->setFocus(Qt::MouseFocusReason);
    else if (root->focusWidget())
        root->focusWidget()->clearFocus();
}

void WidgetItem::takeWheel(QWheelEvent& event)
{
    const bool isVertical = event.angleDelta().y() != 0;
    QGraphicsSceneWheelEvent forwarded(QEvent::GraphicsSceneWheel);
    forwarded.setScenePos(event.position());
    forwarded.setOrientation(isVertical ? Qt::Vertical : Qt::Horizontal);
    forwarded.setDelta(isVertical ? event.angleDelta().y() : event.angleDelta().x());
    forwarded.setModifiers(event.modifiers());
    forwarded.setAccepted(false);
    if (isOverContent(event.position()))
        QCoreApplication::sendEvent(&m_scene, &forwarded);
    event.setAccepted(forwarded.isAccepted());
}

void WidgetItem::hover(QPointF position)
{
    QGraphicsSceneMouseEvent forwarded(QEvent::GraphicsSceneMouseMove);
    forwarded.setScenePos(position);
    forwarded.setScreenPos(position.toPoint());
    QCoreApplication::sendEvent(&m_scene, &forwarded);
}

} // namespace kiln
