#pragma once

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace kiln {

class GraphModel;
class Workspace;

/// Shows the surface shader that a graph generates.
class ShaderPane : public QWidget {
    Q_OBJECT

public:
    ShaderPane(GraphModel& model, Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void display();
    void saveAs();

    GraphModel* m_model;
    Workspace* m_workspace;
    QPlainTextEdit* m_text;
    QPushButton* m_copy;
    QPushButton* m_save;
};

} // namespace kiln
