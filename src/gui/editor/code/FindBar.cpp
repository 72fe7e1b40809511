#include "gui/editor/code/FindBar.h"

#include "gui/editor/widgets/Controls.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

#include <ranges>

namespace kiln {

FindBar::FindBar()
    : m_sought(makeFilterField(tr("Find")))
    , m_replacement(new QLineEdit)
    , m_exactCase(makeIconButton({}, tr("Match the letter case")))
    , m_wholeWords(makeIconButton({}, tr("Match whole words")))
    , m_count(makePlainLabel({}, "dim"))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 6, 5);
    layout->setSpacing(4);
    const auto add = [&](QAbstractButton* button, const char* name, auto run) {
        button->setObjectName(name);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QAbstractButton::clicked, this, run);
        layout->addWidget(button);
    };
    const auto findHere = [this] { selectMatch(m_target ? m_target->textCursor().selectionStart() : 0, false); };
    m_sought->setObjectName("sought");
    m_replacement->setObjectName("replacement");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_count->setObjectName("matchCount");
    m_count->setMinimumWidth(64);
    layout->addWidget(m_sought, 1);
    for (const auto& [option, text] : {std::pair(m_exactCase, "Aa"), std::pair(m_wholeWords, "Word")}) {
        option->setText(text);
        option->setCheckable(true);
        add(option, text, findHere);
    }
    add(makeIconButton("chevron-up", tr("Previous  (Shift+F3)")), "previous", [this] { findNext(true); });
    add(makeIconButton("chevron-down", tr("Next  (F3)")), "next", [this] { findNext(); });
    layout->addWidget(m_count);
    layout->addWidget(m_replacement, 1);
    add(new QPushButton(tr("Replace")), "replace", [this] { replaceOne(); });
    add(new QPushButton(tr("All")), "replaceAll", [this] { replaceAll(); });
    add(makeIconButton("close", tr("Close")), "closeFind", [this] { dismiss(); });
    connect(m_sought, &QLineEdit::textEdited, this, findHere);
    hide();
}

void FindBar::setTarget(QPlainTextEdit* target)
{
    m_target = target;
    m_count->clear();
    if (!target)
        hide();
}

void FindBar::open(bool toReplace)
{
    if (!m_target)
        return;
    if (const QString selected = m_target->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_sought->setText(selected);
    show();
    QLineEdit* field = toReplace && !m_sought->text().isEmpty() ? m_replacement : m_sought;
    field->setFocus();
    field->selectAll();
    selectMatch(m_target->textCursor().selectionStart(), false);
}

void FindBar::findNext(bool backwards)
{
    if (m_target)
        selectMatch(backwards ? m_target->textCursor().selectionStart() : m_target->textCursor().selectionEnd(),
                    backwards);
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_replacement->hasFocus() ? replaceOne() : findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        event->ignore();
}

/// Where each begins and ends.
std::vector<std::pair<int, int>> FindBar::matches() const
{
    std::vector<std::pair<int, int>> found;
    if (!m_target || m_sought->text().isEmpty())
        return found;
    const QString literal = QRegularExpression::escape(m_sought->text());
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !m_exactCase->isChecked());
    const QRegularExpression pattern(m_wholeWords->isChecked() ? "(?<!\\w)" + literal + "(?!\\w)" : literal, options);
    for (auto each = pattern.globalMatch(m_target->document()->toRawText()); each.hasNext();) {
        const QRegularExpressionMatch match = each.next();
        found.emplace_back(match.capturedStart(), match.capturedEnd());
    }
    return found;
}

void FindBar::selectMatch(int from, bool backwards)
{
    const std::vector<std::pair<int, int>> all = matches();
    setInvalid(*m_sought, all.empty() && !m_sought->text().isEmpty());
    if (all.empty())
        return m_count->setText(m_sought->text().isEmpty() ? QString() : tr("None"));
    const auto after = std::ranges::lower_bound(all, std::pair(from, 0)) - all.begin();
    const auto index = (after + (backwards ? std::ssize(all) - 1 : 0)) % std::ssize(all);
    QTextCursor cursor = m_target->textCursor();
    cursor.setPosition(all[index].first);
    cursor.setPosition(all[index].second, QTextCursor::KeepAnchor);
    m_target->setTextCursor(cursor);
    m_count->setText(tr("%1 of %2").arg(index + 1).arg(all.size()));
}

void FindBar::replaceOne()
{
    if (!m_target || m_target->isReadOnly())
        return;
    if (const QTextCursor cursor = m_target->textCursor();
        std::ranges::count(matches(), std::pair(cursor.selectionStart(), cursor.selectionEnd())) > 0)
        m_target->insertPlainText(m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    if (!m_target || m_target->isReadOnly())
        return;
    const std::vector<std::pair<int, int>> all = matches();
    QTextCursor cursor = m_target->textCursor();
    cursor.beginEditBlock();
    for (const auto& [begin, end] : std::views::reverse(all)) {
        cursor.setPosition(begin);
        cursor.setPosition(end, QTextCursor::KeepAnchor);
        cursor.insertText(m_replacement->text());
    }
    cursor.endEditBlock();
    m_count->setText(tr("%1 replaced").arg(all.size()));
}

void FindBar::dismiss()
{
    if (m_target)
        m_target->setFocus();
    hide();
}

} // namespace kiln
