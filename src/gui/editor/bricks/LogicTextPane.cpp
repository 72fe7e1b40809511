#include "gui/editor/bricks/LogicTextPane.h"

#include "core/scene/History.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/code/Highlighting.h"
#include "gui/editor/code/complete/Completer.h"
#include "gui/editor/code/complete/LogicSuggestions.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/ExactText.h"

#include <QScopedValueRollback>
#include <QTextBlock>

namespace kiln {

LogicTextPane::LogicTextPane(BrickDocument& bricks) : m_bricks(&bricks)
{
    constexpr int pauseMilliseconds = 1000;
    setFont(theme::codeFont());
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setPlaceholderText(tr("when Always() -> Motion(turn: [0, 0, 90])"));
    highlight(*document(), CodeKind::Logic);
    new Completer(*this, logicSuggester(bricks.workspace()));
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, &bricks.workspace(), &Workspace::endGesture);
    connect(this, &QPlainTextEdit::textChanged, this, &LogicTextPane::applyTyping);
    connect(&bricks, &BrickDocument::changed, this, &LogicTextPane::followDocument);
    connect(&bricks, &BrickDocument::replaced, this, [this] {
        endTyping();
        followDocument();
        moveCursor(QTextCursor::Start);
    });
    followDocument();
}

void LogicTextPane::showLine(int line)
{
    if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid())
        setTextCursor(QTextCursor(block));
}

void LogicTextPane::keyPressEvent(QKeyEvent* event)
{
    const bool redoes =
        event->matches(QKeySequence::Redo) || (event->key() == Qt::Key_Y && event->modifiers() == Qt::ControlModifier);
    if (redoes || event->matches(QKeySequence::Undo)) {
        endTyping();
        redoes ? m_bricks->workspace().redo() : m_bricks->workspace().undo();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isReadOnly()) {
        insertPlainText("\n"); // With Shift, Qt would insert a line separator.
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void LogicTextPane::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    endTyping();
}

/// Replaces only what differs, so that the cursor and the view stay where they are.
void LogicTextPane::followDocument()
{
    const QString wanted = m_bricks->text() ? toQt(*m_bricks->text()) : QString();
    if (const QString shown = exactText(*document()); shown != wanted && !m_isSyncing) {
        const QScopedValueRollback syncing(m_isSyncing, true);
        const int start = std::ranges::mismatch(shown, wanted).in1 - shown.begin();
        const int rest =
            std::mismatch(shown.rbegin(), shown.rend() - start, wanted.rbegin(), wanted.rend() - start).first
            - shown.rbegin();
        QTextCursor cursor(document());
        cursor.setPosition(start);
        cursor.setPosition(shown.size() - rest, QTextCursor::KeepAnchor);
        cursor.insertText(wanted.mid(start, wanted.size() - rest - start));
    }
    if (isReadOnly() == m_bricks->takesText())
        setReadOnly(!m_bricks->takesText());
    markFaults();
}

void LogicTextPane::markFaults()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](int line, QColor tint) {
        const QTextBlock block = document()->findBlockByNumber(line - 1);
        QTextEdit::ExtraSelection selection{QTextCursor(block.isValid() ? block : document()->lastBlock()), {}};
        selection.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        tint.setAlpha(45);
        selection.format.setBackground(tint);
        marks << selection;
    };
    for (const Error& error : m_bricks->syntaxErrors())
        mark(error.location.line, theme::error);
    for (const logic::Mistake& mistake : m_bricks->mistakes()) {
        if (m_bricks->syntaxErrors().empty())
            mark(m_bricks->graph().pieces[mistake.piece].line,
                 mistake.severity == Severity::Error ? theme::error : theme::warning);
    }
    setExtraSelections(marks);
}

void LogicTextPane::applyTyping()
{
    if (m_isSyncing || !m_bricks->takesText())
        return;
    const std::string typed = exactText(*document()).toStdString();
    if (typed == *m_bricks->text()) // Qt says that the text has changed when only its format has.
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    if (!m_pause.isActive() || !m_bricks->workspace().history().inGesture())
        m_bricks->workspace().beginGesture();
    m_pause.start();
    m_bricks->setText(typed);
}

void LogicTextPane::endTyping()
{
    if (!m_pause.isActive())
        return;
    m_pause.stop();
    m_bricks->workspace().endGesture();
}

} // namespace kiln
