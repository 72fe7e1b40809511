#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabWidget;
class QToolButton;

namespace kiln {

class BrickCanvasModel;
class BrickCommands;
class BrickDocument;
class BrickOutline;
class LogicTextPane;
class NodeCanvas;
class Workspace;
struct BrickSource;

/// The logic of the active object: its cards, and beside them its text, its states and its mistakes.
class BrickPanel : public QWidget {
    Q_OBJECT

public:
    explicit BrickPanel(Workspace& workspace);
    ~BrickPanel() override;

    BrickDocument& document() const { return *m_document; }
    BrickCanvasModel& model() const { return *m_model; }
    NodeCanvas& canvas() const { return *m_canvas; }
    /// For the dock's title bar.
    QWidget* toolBar() const { return m_toolBar; }

    /// It follows the workspace only while it can be seen.
    void setWatched(bool watched);

    /// Opens one of the active object's texts, and selects the cards of a line.
    void showLine(const BrickSource& source, int line);

    void addSideTab(QWidget* page, const QString& title);
    void showSideTab(QWidget* page);

private:
    void makeToolBar();
    QToolButton* addButton(const QString& name, const QString& icon, const QString& text, const QString& toolTip);
    void followWorkspace();
    void listSources();
    void display();
    QString notice() const;
    void showPiece(std::size_t piece);
    void followCardSelection();

    Workspace* m_workspace;
    BrickDocument* m_document;
    BrickCanvasModel* m_model;
    NodeCanvas* m_canvas;
    BrickCommands* m_commands;
    LogicTextPane* m_text;
    BrickOutline* m_states;
    BrickOutline* m_mistakes;
    QTabWidget* m_side;
    QStackedWidget* m_pages;
    QLabel* m_absence;
    QLabel* m_notice;
    QWidget* m_toolBar;
    QComboBox* m_sources;
    bool m_isWatched = false;
};

} // namespace kiln
