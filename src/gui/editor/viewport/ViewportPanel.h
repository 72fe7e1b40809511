#pragma once

#include <QWidget>

#include <glm/glm.hpp>

class QAction;
class QToolBar;

namespace kiln {

class InterfacePanel;
class Renderer;
class Viewport;
class ViewportActions;
class Workspace;
struct Error;

/// The editor's 3D view under its strip of tools. The workspace must outlive it.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Chooses the OpenGL that all windows use. Call it before making the QApplication.
    static void prepareOpenGl();

    /// For a menu, with separators.
    QList<QAction*> viewActions() const;

    Viewport& viewport() const { return *m_viewport; }

    void frameSelection();
    void frameAll();

    /// Where a new object goes: on what is in the middle of the view.
    glm::vec3 placementPoint() const;

    /// Null until the view has been shown, or if it has no OpenGL.
    const Renderer* renderer() const;

private:
    QToolBar* makeToolStrip();
    void showInterface(bool shown);
    void showFailure(const Error& error);

    Workspace* m_workspace;
    Viewport* m_viewport = nullptr;
    ViewportActions* m_actions = nullptr;
    QToolBar* m_toolStrip = nullptr;
    QAction* m_quality = nullptr;
    QAction* m_showInterface = nullptr;
    InterfacePanel* m_interface = nullptr; ///< Made when first shown.
};

} // namespace kiln
