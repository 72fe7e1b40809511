#pragma once

#include "core/base/Recycled.h"

#include <QPointer>
#include <QQuickItem>

namespace kiln {

/// While it is visible it is an open menu, which has the keyboard and the gamepad. See qml/Kiln/Controls/MenuScope.qml.
class MenuScope : public QQuickItem {
    Q_OBJECT
    Q_PROPERTY(bool pauses MEMBER m_pauses NOTIFY pausesChanged)

public:
    explicit MenuScope(QQuickItem* parent = nullptr);
    ~MenuScope() override;

    /// Those of a window that are open, the latest last.
    static RecycledVector<MenuScope*> openIn(const QQuickWindow& window);

    bool pauses() const { return m_pauses; }

    /// Unless one of its controls has the focus, gives it to the one that had it last, or the first.
    void keepFocus();
    /// A closed ComboBox keeps Up, Down and Return to itself, which would trap a gamepad. Returns whether it was one.
    bool takeFromComboBox(QKeyEvent& event);
    /// Gives it to the control at a point of the window, if there is one.
    void focusAt(QPointF point);

signals:
    void pausesChanged();
    /// Escape or a gamepad's B was pressed, and no control had a use for it.
    void back();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveFocus(QPointF way);

    bool m_pauses = false;
    QPointer<QQuickItem> m_lastFocused;
};

} // namespace kiln
