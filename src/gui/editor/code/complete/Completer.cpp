#include "gui/editor/code/complete/Completer.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ExactText.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScreen>
#include <QTextBlock>
#include <QTimer>
#include <QToolTip>

namespace kiln {
namespace {

bool isWordLetter(QChar letter)
{
    return letter.isLetterOrNumber() || letter == '_';
}

} // namespace

Completer::Completer(QPlainTextEdit& text, Suggester suggester)
    : QObject(&text)
    , m_text(&text)
    , m_suggester(std::move(suggester))
    , m_pause(new QTimer(this))
    , m_popup(new QFrame(&text, Qt::ToolTip))
    , m_list(new QListWidget)
    , m_detail(makePlainLabel({}))
    , m_doc(makePlainLabel({}, "dim"))
{
    m_popup->setObjectName("completions");
    m_popup->setFixedWidth(560);
    m_list->setFont(theme::codeFont());
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFixedWidth(240);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_detail->setFont(theme::codeFont());
    m_doc->setObjectName("completionDoc");
    m_doc->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QGridLayout(m_popup);
    layout->setContentsMargins(4, 4, 10, 4);
    layout->setHorizontalSpacing(10);
    layout->addWidget(m_list, 0, 0, 2, 1);
    for (QLabel* label : {m_detail, m_doc}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        layout->addWidget(label, label == m_doc ? 1 : 0, 1);
    }
    m_detail->setContentsMargins(0, 4, 0, 0);
    layout->setRowStretch(1, 1);

    m_pause->setSingleShot(true);
    m_pause->setInterval(60);
    connect(m_pause, &QTimer::timeout, this, &Completer::ask);
    connect(m_list, &QListWidget::currentRowChanged, this, &Completer::showDoc);
    connect(m_list, &QListWidget::itemClicked, this, &Completer::accept);
    connect(&text, &QPlainTextEdit::cursorPositionChanged, this, &Completer::showMatches);
    text.installEventFilter(this);
    text.viewport()->installEventFilter(this);
}

bool Completer::isOpen() const
{
    return m_popup->isVisible();
}

bool Completer::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::Hide || type == QEvent::MouseButtonPress || type == QEvent::Wheel)
        dismiss();
    return type == QEvent::KeyPress && watched == m_text && !m_text->isReadOnly()
           && takeKey(*static_cast<QKeyEvent*>(event));
}

bool Completer::takeKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_F1) {
        explain();
        return true;
    }
    if (key.key() == Qt::Key_Space && key.modifiers().testFlag(Qt::ControlModifier)) {
        ask();
        return true;
    }
    if (m_popup->isVisible()) {
        const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
        const bool isChosen = m_list->currentRow() > 0 || (!typed().isEmpty() && m_shown.front().text != typed());
        if (key.key() == Qt::Key_Tab || (isReturn && isChosen))
            accept();
        else if (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down)
            m_list->setCurrentRow((m_list->currentRow() + (key.key() == Qt::Key_Up ? m_list->count() - 1 : 1))
                                  % m_list->count());
        else if (key.key() == Qt::Key_Escape)
            dismiss();
        if (!m_popup->isVisible() || key.key() == Qt::Key_Up || key.key() == Qt::Key_Down)
            return true;
    }
    if (key.text().size() == 1 && (isWordLetter(key.text().at(0)) || QStringLiteral(".\"").contains(key.text())))
        m_pause->start();
    else if (!key.text().isEmpty() && key.key() != Qt::Key_Backspace)
        dismiss();
    return false;
}

int Completer::wordStart() const
{
    int start = m_text->textCursor().position();
    while (start > 0 && isWordLetter(m_text->document()->characterAt(start - 1)))
        --start;
    return start;
}

QString Completer::typed() const
{
    const QTextCursor cursor = m_text->textCursor();
    return cursor.block().text().mid(wordStart() - cursor.block().position(), cursor.position() - wordStart());
}

void Completer::ask()
{
    if (std::exchange(m_start, wordStart()) != wordStart())
        m_all.clear();
    const QString text = exactText(*m_text->document());
    m_suggester(text, m_text->textCursor().position(), [self = QPointer(this), start = m_start](Suggestions all) {
        if (!self || self->m_start != start)
            return;
        self->m_all = std::move(all);
        self->showMatches();
    });
}

void Completer::explain()
{
    const QString text = exactText(*m_text->document());
    int end = m_text->textCursor().position();
    while (end < text.size() && isWordLetter(text.at(end)))
        ++end;
    dismiss();
    m_suggester(text, end,
                [view = QPointer(m_text), word = text.mid(wordStart(), end - wordStart())](const Suggestions& all) {
                    if (!view)
                        return;
                    const auto found = std::ranges::find(all, word, &Suggestion::text);
                    const QString help = found == all.end() ? tr("There is no help on \"%1\".").arg(word)
                                                            : QStringList{word, found->detail, found->doc}.join('\n');
                    QToolTip::showText(view->viewport()->mapToGlobal(view->cursorRect().bottomLeft()),
                                       plainToolTip(help.trimmed()), view);
                });
}

void Completer::showMatches()
{
    const QString word = typed();
    if (m_start != wordStart() || !m_text->hasFocus() || (!word.isEmpty() && word.at(0).isDigit()))
        return m_popup->hide();
    const QString chosen = m_popup->isVisible() && m_list->currentRow() > 0 ? m_list->currentItem()->text() : QString();
    const auto rank = [&word](const Suggestion& each) {
        return each.text == word                                                  ? 0
               : each.text.startsWith(word)                                       ? 1
               : each.text.startsWith(word, Qt::CaseInsensitive)                  ? 2
               : word.size() > 2 && each.text.contains(word, Qt::CaseInsensitive) ? 3
                                                                                  : 4;
    };
    m_list->clear();
    m_shown.clear();
    std::ranges::copy_if(m_all, std::back_inserter(m_shown),
                         [&rank](const Suggestion& each) { return rank(each) < 4; });
    std::ranges::stable_sort(m_shown, {}, rank);
    m_shown.resize(std::min<std::size_t>(m_shown.size(), 300));
    if (m_shown.empty())
        return m_popup->hide();
    for (const Suggestion& each : m_shown)
        m_list->addItem(each.text);
    m_list->setCurrentRow((std::ranges::find(m_shown, chosen, &Suggestion::text) - m_shown.begin()) % m_list->count());

    m_popup->setFixedHeight(std::clamp(m_list->count(), 5, 8) * m_list->sizeHintForRow(0) + 10);
    QTextCursor start = m_text->textCursor();
    start.setPosition(m_start);
    const QRect line = m_text->cursorRect(start);
    const QRect screen = m_text->screen()->availableGeometry();
    QPoint place = m_text->viewport()->mapToGlobal(line.bottomLeft()) + QPoint(-8, 3);
    if (place.y() + m_popup->height() > screen.bottom())
        place.ry() -= m_popup->height() + line.height() + 4;
    m_popup->move(std::min(place.x(), screen.right() - m_popup->width()), place.y());
    m_popup->show();
}

void Completer::showDoc()
{
    if (const int row = m_list->currentRow(); row >= 0 && row < std::ssize(m_shown)) {
        m_detail->setText(m_shown[row].detail.left(160));
        m_doc->setText(m_shown[row].doc);
    }
}

void Completer::accept()
{
    const Suggestion chosen = m_shown.at(m_list->currentRow());
    QTextCursor cursor = m_text->textCursor();
    const bool hasEnding =
        !chosen.ending.isEmpty() && m_text->document()->characterAt(cursor.position()) == chosen.ending.at(0);
    cursor.setPosition(m_start, QTextCursor::KeepAnchor);
    dismiss();
    cursor.insertText(chosen.text + (hasEnding ? QString() : chosen.ending));
    m_text->setTextCursor(cursor);
    if (!hasEnding && !chosen.ending.isEmpty() && chosen.ending.at(0) == '(')
        m_pause->start();
}

void Completer::dismiss()
{
    m_start = -1;
    m_pause->stop();
    m_popup->hide();
}

} // namespace kiln
