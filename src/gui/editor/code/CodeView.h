#pragma once

#include "core/base/Diagnostics.h"
#include "gui/editor/code/CodeKind.h"

#include <QPlainTextEdit>

#include <map>

namespace kiln {

/// Coloured code with line numbers, indenting, and faults marked at their lines.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Who has found a fault. Each replaces only its own marks.
    enum class Finder { Typing, Check, Console };

    explicit CodeView(CodeKind kind, bool hasGutter = true);

    CodeKind kind() const { return m_kind; }
    /// See exactText().
    QString code() const;

    /// The marks move with their lines. A fault with no line is put on the first.
    void mark(Finder finder, const std::vector<Diagnostic>& faults);
    /// What is said at each marked line, counted from 1.
    std::map<int, Diagnostic> marks() const;

    void goToLine(int line);
    void toggleComment();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Mark {
        Finder finder;
        QTextCursor place;
        Diagnostic fault;
    };

    void changeLines(const std::function<QString(const QString&)>& change);
    void indent(bool deeper);
    void breakLine();
    void fitGutter();
    void paintGutter();
    void tintLines();

    CodeKind m_kind;
    QWidget* m_gutter = nullptr;
    std::vector<Mark> m_marks;
};

} // namespace kiln
