#pragma once

#include "core/scene/ObjectId.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace kiln {

class CodePane;
class GraphModel;
class GraphPreviews;
class NodeCanvas;
class Workspace;
struct CanvasPort;

/// Edits the graph of the selected object's material, or one that was asked for by name.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Workspace& workspace);
    ~GraphPanel() override;

    /// The file's name and the canvas's commands, for the dock's title bar.
    QWidget* toolBar() const { return m_toolBar; }

    /// It stays until another object is selected.
    void open(const std::string& path);
    /// While nobody can see it, it does no work.
    void setWatched(bool watched);

private:
    void makeToolBar();
    QWidget* makeNotice();
    void followWorkspace();
    void followNodeSelection();
    void pressButton(const CanvasPort& row, const QRect& area);
    void createGraph();
    void fitSidePane();
    void display();

    Workspace* m_workspace;
    GraphModel* m_model;
    NodeCanvas* m_canvas;
    CodePane* m_code;
    GraphPreviews* m_previews = nullptr;
    QTabWidget* m_side;
    QSplitter* m_splitter;
    QStackedWidget* m_pages;
    QWidget* m_toolBar;
    QLabel* m_fileName;
    QLabel* m_notice;
    QPushButton* m_create;
    std::pair<ObjectId, std::string> m_followed; ///< The active object and its graph, when last looked at.
    std::array<int, 2> m_sideWidths{260, 480};   ///< For the preview, and for text.
    bool m_isWatched = false;
};

} // namespace kiln
