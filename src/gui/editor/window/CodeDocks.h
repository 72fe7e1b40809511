#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace kiln {

class CodePanel;
class Workspace;

/// The Code dock, which opens above the viewport when a file is asked for, and the Python dock.
class CodeDocks : public QObject {
    Q_OBJECT

public:
    CodeDocks(Workspace& workspace, QMainWindow& window);

    CodePanel& panel() const { return *m_panel; }
    QList<QAction*> toggles() const;

    void resetLayout(QDockWidget& console);

private:
    void takeRoom();

    QMainWindow* m_window;
    CodePanel* m_panel;
    QDockWidget* m_code;
    QDockWidget* m_python;
};

} // namespace kiln
