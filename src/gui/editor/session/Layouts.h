#pragma once

#include <QObject>

#include <functional>

class QActionGroup;
class QMainWindow;
class QMenu;
class QToolBar;

namespace kiln {

/// Named arrangements of a window's docks. Each keeps what the user does to it.
class Layouts : public QObject {
    Q_OBJECT

public:
    /// `arrangePlainly` puts every dock where Kiln's own layouts start from.
    Layouts(QMainWindow& window, std::function<void()> arrangePlainly);

    QMenu* menu() const { return m_menu; }
    /// A button for each.
    QToolBar* buttons() const { return m_buttons; }

    /// Puts the docks where the present layout last had them. At first, that is the one that was last saved.
    void arrange();
    void save() const;
    void switchTo(const QString& name);
    /// Keeps the present arrangement under a name of the user's own.
    void saveAs(const QString& name);

private:
    void arrangeAfresh();
    void askForName();
    void removeCurrent();
    void listAll();

    QMainWindow* m_window;
    std::function<void()> m_arrangePlainly;
    QMenu* m_menu;
    QToolBar* m_buttons;
    QActionGroup* m_choices;
    QAction* m_remove;
    QString m_current;
};

} // namespace kiln
