#include "gui/editor/window/CodeDocks.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/code/complete/CodeAdvisor.h"
#include "gui/editor/scripting/PythonPanel.h"
#include "gui/editor/session/CodeDrafts.h"
#include "gui/editor/widgets/Dock.h"

#include <QDockWidget>
#include <QMainWindow>

namespace kiln {

CodeDocks::CodeDocks(Workspace& workspace, QMainWindow& window) : QObject(&window), m_window(&window)
{
    auto* advisor = new CodeAdvisor(workspace, this);
    auto* python = new PythonPanel(workspace, *advisor);
    m_panel = new CodePanel(workspace, *advisor);
    new CodeDrafts(workspace, *m_panel);
    auto* code = new Dock("code", tr("Code"), m_panel, &window);
    code->addToTitle(m_panel->toolBar());
    m_code = code;
    m_python = new Dock("python", tr("Python"), python, &window);

    connect(m_code->toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        if (shown)
            takeRoom();
    });
    connect(&workspace, &Workspace::codeRequested, this, [this](const QString& path, int line) {
        if (m_code->isHidden())
            takeRoom();
        m_code->raise();
        m_panel->open(path.toStdString(), line);
    });
    connect(m_panel, &CodePanel::runRequested, this, [this, python](const QString& code, const QString& name) {
        m_python->show();
        m_python->raise();
        python->run(code, name);
    });
}

QList<QAction*> CodeDocks::toggles() const
{
    return {m_code->toggleViewAction(), m_python->toggleViewAction()};
}

void CodeDocks::resetLayout(QDockWidget& console)
{
    m_window->setCorner(Qt::TopLeftCorner, Qt::LeftDockWidgetArea);
    m_window->setCorner(Qt::TopRightCorner, Qt::RightDockWidgetArea);
    m_code->setFloating(false);
    m_window->addDockWidget(Qt::TopDockWidgetArea, m_code);
    m_code->close();
    m_python->setFloating(false);
    m_window->tabifyDockWidget(&console, m_python);
    m_python->show();
}

void CodeDocks::takeRoom()
{
    m_code->show();
    if (!m_code->isFloating() && m_window->dockWidgetArea(m_code) == Qt::TopDockWidgetArea)
        m_window->resizeDocks({m_code}, {m_window->height() * 42 / 100}, Qt::Vertical);
}

} // namespace kiln
