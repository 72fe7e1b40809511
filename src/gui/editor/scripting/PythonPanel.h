#pragma once

#include <QWidget>

class QPlainTextEdit;
class QToolButton;

namespace kiln {

class CodeAdvisor;
class CodeView;
class ScriptProcess;
class Workspace;

/// A Python prompt for the open scene. What a command changes is one undo step, and one that fails changes nothing.
class PythonPanel : public QWidget {
    Q_OBJECT

public:
    PythonPanel(Workspace& workspace, CodeAdvisor& advisor);

    /// `name` is shown in place of the code.
    void run(const QString& code, const QString& name = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void recall(int step);
    void print(const QString& text, const QColor& color);
    void stop(const QString& why);

    Workspace* m_workspace;
    ScriptProcess* m_process;
    QPlainTextEdit* m_output;
    CodeView* m_input;
    QToolButton* m_stop;
    QStringList m_history{QString()}; ///< The last is what is being typed.
    int m_recalled = 0;
};

} // namespace kiln
