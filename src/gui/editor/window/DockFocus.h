#pragma once

#include <QPointer>
#include <QWidget>

namespace kiln {

/// Keeps the keyboard out of docks that are behind another's tab. Qt only moves those off the screen, so they would
/// keep it, and Tab would lead into them.
class DockFocus : public QObject {
public:
    /// `home` gets the keyboard from a dock that closes or goes behind.
    DockFocus(QWidget& window, QWidget& home);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isBehind(const QWidget* widget) const;
    void leaveDockBehind();
    void tabPast(QWidget& widget, Qt::FocusReason reason);

    QWidget* m_window;
    QPointer<QWidget> m_home;
};

} // namespace kiln
