#include "gui/editor/code/CodeView.h"

#include "gui/editor/QtText.h"
#include "gui/editor/code/Highlighting.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/ExactText.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

namespace kiln {
namespace {

constexpr int indentWidth = 4;

QString indentOf(const QString& line)
{
    return line.left(line.indexOf(QRegularExpression("\\S|$")));
}

QColor colorOfFault(const Diagnostic& fault, int alpha = 255)
{
    QColor color = fault.severity == Severity::Error ? theme::error : theme::warning;
    color.setAlpha(alpha);
    return color;
}

bool isCommentKey(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Slash && key.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

CodeView::CodeView(CodeKind kind, bool hasGutter) : m_kind(kind)
{
    setFont(theme::codeFont());
    setTabStopDistance(indentWidth * fontMetrics().horizontalAdvance(' '));
    setLineWrapMode(NoWrap);
    setAcceptDrops(false);
    highlight(*document(), kind);
    if (!hasGutter)
        return;
    setObjectName("codeView");
    m_gutter = new QWidget(this);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeView::tintLines);
    fitGutter();
}

QString CodeView::code() const
{
    return exactText(*document());
}

void CodeView::mark(Finder finder, const std::vector<Diagnostic>& faults)
{
    const std::vector<Mark> old = m_marks;
    std::erase_if(m_marks, [finder](const Mark& each) { return each.finder == finder; });
    for (const Diagnostic& fault : faults) {
        // The console's lines are those of the saved file, so a mark that has moved since stays where it is.
        const auto isIt = [&](const Mark& each) {
            return each.finder == Finder::Console && each.fault.text() == fault.text();
        };
        const auto kept = finder == Finder::Console ? std::ranges::find_if(old, isIt) : old.end();
        const QTextBlock block = document()->findBlockByNumber(std::clamp(fault.location.line, 1, blockCount()) - 1);
        m_marks.push_back({finder, kept != old.end() ? kept->place : QTextCursor(block), fault});
    }
    tintLines();
    viewport()->update();
}

std::map<int, Diagnostic> CodeView::marks() const
{
    std::map<int, Diagnostic> byLine;
    for (const Mark& each : m_marks)
        byLine.try_emplace(each.place.blockNumber() + 1, each.fault);
    return byLine;
}

void CodeView::goToLine(int line)
{
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, indentOf(cursor.block().text()).size());
    setTextCursor(cursor);
    centerCursor();
}

void CodeView::toggleComment()
{
    const QString sign = m_kind == CodeKind::Python || m_kind == CodeKind::Logic ? "#" : "//";
    const bool removes = document()->findBlock(textCursor().selectionStart()).text().trimmed().startsWith(sign);
    changeLines([&](QString line) {
        const int start = indentOf(line).size();
        if (!removes)
            return start == line.size() ? line : line.insert(start, sign + ' ');
        return line.midRef(start).startsWith(sign)
                   ? line.remove(start, sign.size() + (line.midRef(start).startsWith(sign + ' ') ? 1 : 0))
                   : line;
    });
}

/// Those that the selection touches, as one undo step.
void CodeView::changeLines(const std::function<QString(const QString&)>& change)
{
    QTextCursor whole = textCursor();
    const bool hadSelection = whole.hasSelection();
    const QTextBlock first = document()->findBlock(whole.selectionStart());
    const QTextBlock last = document()->findBlock(whole.selectionEnd() - (hadSelection ? 1 : 0));
    whole.beginEditBlock();
    for (QTextBlock block = first; block.isValid() && block.blockNumber() <= last.blockNumber(); block = block.next()) {
        QTextCursor line(block);
        line.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.insertText(change(block.text()));
    }
    whole.endEditBlock();
    if (hadSelection) {
        whole.setPosition(first.position());
        whole.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
        setTextCursor(whole);
    }
}

void CodeView::indent(bool deeper)
{
    const QTextCursor cursor = textCursor();
    if (!deeper)
        changeLines([](QString line) { return line.remove(QRegularExpression("^(\t| {1,4})")); });
    else if (cursor.hasSelection())
        changeLines([](const QString& line) {
            return (line.startsWith('\t') ? "\t" : QString(line.isEmpty() ? 0 : indentWidth, ' ')) + line;
        });
    else
        insertPlainText(cursor.block().text().startsWith('\t')
                            ? "\t"
                            : QString(indentWidth - cursor.positionInBlock() % indentWidth, ' '));
}

void CodeView::breakLine()
{
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const QString indent = indentOf(before);
    const bool opens = before.contains(QRegularExpression(m_kind == CodeKind::Python ? "[:([{]\\s*$" : "[([{]\\s*$"));
    insertPlainText('\n' + indent + (!opens ? QString() : indent.contains('\t') ? "\t" : QString(indentWidth, ' ')));
    ensureCursorVisible();
}

bool CodeView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isCommentKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::event(event);
    const QPoint place = static_cast<QHelpEvent*>(event)->globalPos();
    const std::map<int, Diagnostic> all = marks();
    const auto found = all.find(cursorForPosition(viewport()->mapFromGlobal(place)).blockNumber() + 1);
    QToolTip::showText(place, found == all.end() ? QString() : plainToolTip(toQt(found->second.message)), this);
    return true;
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && watched == m_gutter)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::keyPressEvent(QKeyEvent* event)
{
    if (isReadOnly())
        return QPlainTextEdit::keyPressEvent(event);
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool isInIndent = !cursor.hasSelection() && !before.isEmpty() && before.count(' ') == before.size();
    if (event->key() == Qt::Key_Home && !event->modifiers().testFlag(Qt::ControlModifier)) {
        const int start = indentOf(cursor.block().text()).size();
        cursor.setPosition(cursor.block().position() + (before.size() == start ? 0 : start),
                           event->modifiers().testFlag(Qt::ShiftModifier) ? QTextCursor::KeepAnchor
                                                                          : QTextCursor::MoveAnchor);
        setTextCursor(cursor);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        breakLine();
    } else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab) {
        indent(event->key() == Qt::Key_Tab);
    } else if (isCommentKey(*event)) {
        toggleComment();
    } else {
        if (isInIndent && (event->key() == Qt::Key_Backspace || event->text() == "}")) {
            cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, (before.size() - 1) % indentWidth + 1);
            setTextCursor(cursor);
        }
        QPlainTextEdit::keyPressEvent(event);
    }
}

void CodeView::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(QApplication::font("QWidget"));
    for (const auto& [line, fault] : marks()) {
        QTextCursor end(document()->findBlockByNumber(line - 1));
        end.movePosition(QTextCursor::EndOfBlock);
        QRect room = cursorRect(end).translated(24, 0);
        room.setRight(viewport()->width() - 4);
        painter.setPen(colorOfFault(fault));
        painter.drawText(
            room, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(toQt(fault.message).simplified(), Qt::ElideRight, room.width()));
    }
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    if (m_gutter)
        fitGutter();
}

void CodeView::fitGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 20;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(width, contentsRect().height())));
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    const std::map<int, Diagnostic> all = marks();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
        if (box.top() > m_gutter->height())
            break;
        const auto fault = all.find(block.blockNumber() + 1);
        painter.setPen(fault != all.end()              ? colorOfFault(fault->second)
                       : block == textCursor().block() ? theme::text
                                                       : theme::disabledText);
        painter.drawText(QRectF(0, box.top(), m_gutter->width() - 10, box.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

void CodeView::tintLines()
{
    QList<QTextEdit::ExtraSelection> tints;
    const auto tint = [&](const QTextBlock& block, const QColor& color) {
        QTextEdit::ExtraSelection line{QTextCursor(block), {}};
        line.format.setBackground(color);
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        tints << line;
    };
    tint(textCursor().block(), theme::panel);
    for (const auto& [line, fault] : marks())
        tint(document()->findBlockByNumber(line - 1), colorOfFault(fault, 36));
    setExtraSelections(tints);
}

} // namespace kiln
