#include "gui/player/hud/items/MenuScope.h"

#include <QCoreApplication>
#include <QQuickWindow>

#include <algorithm>

namespace kiln {
namespace {

/// In the order in which they last became visible.
std::vector<MenuScope*>& allMenus()
{
    static std::vector<MenuScope*> menus;
    return menus;
}

void collectControls(const QQuickItem& item, std::vector<QQuickItem*>& controls)
{
    for (QQuickItem* child : item.childItems()) {
        if (!child->isVisible() || !child->isEnabled())
            continue;
        if (child->activeFocusOnTab())
            controls.push_back(child);
        else
            collectControls(*child, controls);
    }
}

std::vector<QQuickItem*> controlsIn(const QQuickItem& item)
{
    std::vector<QQuickItem*> controls;
    collectControls(item, controls);
    return controls;
}

} // namespace

MenuScope::MenuScope(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemIsFocusScope);
    allMenus().push_back(this);
}

MenuScope::~MenuScope()
{
    std::erase(allMenus(), this);
}

RecycledVector<MenuScope*> MenuScope::openIn(const QQuickWindow& window)
{
    RecycledVector<MenuScope*> open(allMenus().begin(), allMenus().end());
    std::erase_if(open, [&](const MenuScope* menu) { return menu->window() != &window || !menu->isVisible(); });
    return open;
}

void MenuScope::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemVisibleHasChanged && data.boolValue && std::erase(allMenus(), this) > 0)
        allMenus().push_back(this);
}

void MenuScope::keepFocus()
{
    if (!hasActiveFocus())
        forceActiveFocus();
    // A Loader whose menu has closed is a scope with nothing in it.
    QQuickItem* focused = window()->activeFocusItem();
    if (focused && focused->isVisible() && focused->isEnabled()
        && (focused->activeFocusOnTab() || !focused->isFocusScope())) {
        m_lastFocused = focused;
        return;
    }
    if (const std::vector<QQuickItem*> controls = controlsIn(*this); !controls.empty())
        (std::ranges::count(controls, m_lastFocused.data()) > 0 ? m_lastFocused.data() : controls.front())
            ->forceActiveFocus(Qt::TabFocusReason);
}

bool MenuScope::takeFromComboBox(QKeyEvent& event)
{
    const QQuickItem* focused = window()->activeFocusItem();
    if (!focused || !focused->inherits("QQuickComboBox") || focused->property("down").toBool())
        return false;
    const bool opens = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!opens && event.key() != Qt::Key_Up && event.key() != Qt::Key_Down)
        return false;
    // The box would take the release of what opened it for a choice.
    if ((event.type() == QEvent::KeyRelease) == opens)
        keyPressEvent(&event);
    return true;
}

void MenuScope::focusAt(QPointF point)
{
    for (QQuickItem* control : controlsIn(*this)) {
        if (control->property("hovered").toBool() && control->contains(control->mapFromScene(point))
            && !control->flags().testFlag(ItemAcceptsInputMethod))
            control->forceActiveFocus(Qt::TabFocusReason);
    }
}

void MenuScope::keyPressEvent(QKeyEvent* event)
{
    QQuickItem* focused = window()->activeFocusItem();
    switch (event->key()) {
    case Qt::Key_Up: return moveFocus({0, -1});
    case Qt::Key_Down: return moveFocus({0, 1});
    case Qt::Key_Left: return moveFocus({-1, 0});
    case Qt::Key_Right: return moveFocus({1, 0});
    case Qt::Key_Escape: emit back(); return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // Qt 5's buttons answer to Space alone.
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent space(type, Qt::Key_Space, {});
            if (focused && (focused->inherits("QQuickAbstractButton") || focused->inherits("QQuickComboBox")))
                QCoreApplication::sendEvent(focused, &space);
        }
        return;
    default: event->ignore();
    }
}

/// To the nearest control that way. With none above or below, it goes round to the farthest the other way.
void MenuScope::moveFocus(QPointF way)
{
    const std::vector<QQuickItem*> controls = controlsIn(*this);
    const auto current = std::ranges::find_if(controls, &QQuickItem::hasActiveFocus);
    if (current == controls.end())
        return;
    const auto areaOf = [](const QQuickItem* item) { return item->mapRectToScene({{}, item->size()}); };
    const QRectF from = areaOf(*current);
    QQuickItem* best = nullptr;
    std::pair<bool, qreal> least;
    for (QQuickItem* each : controls) {
        const QRectF to = areaOf(each);
        const QPointF step = to.center() - from.center();
        const qreal along = QPointF::dotProduct(step, way);
        const qreal aside = std::abs(way.x() != 0 ? step.y() : step.x());
        const bool isInRow = to.top() < from.bottom() && from.top() < to.bottom();
        const std::pair cost(along < 0, along + aside / 4);
        if (std::abs(along) >= 1 && (way.x() == 0 || (isInRow && along > 0)) && (!best || cost < least)) {
            best = each;
            least = cost;
        }
    }
    if (best)
        best->forceActiveFocus(Qt::TabFocusReason);
}

} // namespace kiln
