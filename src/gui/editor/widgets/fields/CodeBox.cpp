#include "gui/editor/widgets/fields/CodeBox.h"

#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/ExactText.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace kiln {

CodeBox::CodeBox()
{
    setFont(theme::codeFont());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setAcceptDrops(false);
    connect(document(), &QTextDocument::contentsChange, this, &CodeBox::textEdited, Qt::QueuedConnection);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &CodeBox::fitHeight);
    fitHeight();
}

QString CodeBox::code() const
{
    return exactText(*document());
}

void CodeBox::setCode(const QString& code)
{
    if (!document()->isModified() && code != this->code())
        setPlainText(code);
}

void CodeBox::markLines(const std::vector<int>& lines)
{
    QColor tint = theme::error;
    tint.setAlpha(40);
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : lines) {
        const QTextBlock block = document()->findBlockByNumber(line - 1);
        if (!block.isValid())
            continue;
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(tint);
        marks << mark;
    }
    setExtraSelections(marks);
}

void CodeBox::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        finish();
}

void CodeBox::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ControlModifier))
        finish();
    else if (enter) // With Shift, Qt would insert a line separator, which is no "\n".
        insertPlainText("\n");
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeBox::finish()
{
    if (!document()->isModified())
        return;
    document()->setModified(false);
    emit finished();
}

void CodeBox::fitHeight()
{
    constexpr int fewestLines = 6;
    constexpr int mostLines = 24;
    // A plain text document measures its height in lines, wrapped ones included.
    const int lines = std::clamp(static_cast<int>(document()->size().height()) + 1, fewestLines, mostLines);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 2 * static_cast<int>(document()->documentMargin()) + 4);
}

} // namespace kiln
