#pragma once

#include <QPlainTextEdit>
#include <QTimer>

namespace kiln {

class BrickDocument;

/// The text beside the cards. Each key goes straight into the document, whether the text then parses or not, and a
/// run of typing is one step of the workspace's undo history. It has no history of its own.
class LogicTextPane : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LogicTextPane(BrickDocument& bricks);

    /// Counted from 1.
    void showLine(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void followDocument();
    void markFaults();
    void applyTyping();
    void endTyping();

    BrickDocument* m_bricks;
    QTimer m_pause; ///< Runs while a run of typing is open.
    bool m_isSyncing = false;
};

} // namespace kiln
