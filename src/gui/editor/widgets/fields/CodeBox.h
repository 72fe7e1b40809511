#pragma once

#include <QPlainTextEdit>

namespace kiln {

/// A monospaced box that grows with its text. Editing ends when it loses the focus, or with Ctrl+Enter.
class CodeBox : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeBox();

    /// Exactly as typed: toPlainText() replaces no-break spaces.
    QString code() const;
    /// Ignored while there is typing that has not finished.
    void setCode(const QString& code);
    /// Tints these lines, counted from 1, as faulty.
    void markLines(const std::vector<int>& lines);

signals:
    void textEdited();
    /// Only if the text was changed.
    void finished();

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish();
    void fitHeight();
};

} // namespace kiln
