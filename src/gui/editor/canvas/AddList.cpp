#include "gui/editor/canvas/AddList.h"

#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

namespace kiln {
namespace {

constexpr QSize sizeWithoutDescription(320, 350);
constexpr int listMargin = 6;

/// Lower is better. Empty if some word is nowhere in the choice.
std::optional<int> rankOf(const CanvasChoice& choice, const QString& search)
{
    if (choice.title.startsWith(search, Qt::CaseInsensitive))
        return choice.title.size() == search.size() ? 0 : 1;
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    QString text;
    int rank = 2;
    for (const QString& more : {choice.title, choice.otherWords, choice.category, choice.description}) {
        text += ' ' + more;
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            return rank;
        ++rank;
    }
    return std::nullopt;
}

} // namespace

AddList::AddList(std::vector<CanvasChoice> choices, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_choices(std::move(choices))
    , m_filter(makeFilterField(tr("Search")))
    , m_list(new QListWidget)
    , m_description(makePlainLabel({}, "dim"))
{
    setObjectName("addList");
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_description->setWordWrap(true);
    m_description->setAlignment(Qt::AlignTop);
    m_description->setContentsMargins(4, 0, 4, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(listMargin, listMargin, listMargin, listMargin);
    layout->addWidget(m_filter);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_description);

    m_filter->installEventFilter(this);
    connect(m_filter, &QLineEdit::textChanged, this, &AddList::fill);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) {
        if (choiceAt(index.row()))
            m_list->setCurrentIndex(index);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (const CanvasChoice* choice = choiceAt(row))
            m_description->setText(choice->description);
    });
    fill();
}

void AddList::offerTyped(const QString& kindPrefix, const QString& description)
{
    m_typedPrefix = kindPrefix;
    m_choices.push_back({.description = description, .color = theme::dimText});
    m_filter->setPlaceholderText(tr("Search, or type another"));
}

void AddList::popUpAt(QPoint global)
{
    fitDescriptions();
    const QRect desktop = parentWidget()->screen()->availableGeometry();
    move(std::max(desktop.left(), std::min(global.x(), desktop.right() - width())),
         std::max(desktop.top(), std::min(global.y(), desktop.bottom() - height())));
    show();
    m_filter->setFocus();
}

bool AddList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(m_list, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(m_list->currentRow()); return true;
    default: return false;
    }
}

/// Makes room for the longest, so that the list keeps still under the pointer.
void AddList::fitDescriptions()
{
    ensurePolished();
    const QString shown = m_description->text();
    const int room = sizeWithoutDescription.width() - 2 * (listMargin + frameWidth());
    int tallest = m_description->fontMetrics().lineSpacing();
    for (const CanvasChoice& choice : m_choices) {
        m_description->setText(choice.description);
        tallest = std::max(tallest, m_description->heightForWidth(room));
    }
    m_description->setText(shown);
    m_description->setFixedHeight(tallest);
    resize(sizeWithoutDescription + QSize(0, tallest));
}

void AddList::fill()
{
    const QString search = m_filter->text().trimmed();
    QStringList categories;
    std::vector<std::pair<int, int>> shown; // The rank, or with no search the category's place, and the index.
    const int listed = static_cast<int>(m_choices.size()) - (m_typedPrefix ? 1 : 0);
    for (int index = 0; index < listed; ++index) {
        const CanvasChoice& choice = m_choices[index];
        if (!categories.contains(choice.category))
            categories << choice.category;
        if (const auto rank = search.isEmpty() ? categories.indexOf(choice.category) : rankOf(choice, search))
            shown.emplace_back(*rank, index);
    }
    std::ranges::sort(shown);
    if (m_typedPrefix && !search.isEmpty() && (shown.empty() || m_choices[shown.front().second].title != search)) {
        m_choices.back().kind = *m_typedPrefix + search;
        m_choices.back().title = tr("Use “%1”").arg(search);
        shown.emplace_back(0, listed);
    }

    m_list->clear();
    m_description->setText(tr("Nothing matches."));
    QString category;
    for (const auto& [rank, index] : shown) {
        const CanvasChoice& choice = m_choices[index];
        if (search.isEmpty() && std::exchange(category, choice.category) != choice.category)
            (new QListWidgetItem(category, m_list))->setFlags(Qt::NoItemFlags);
        auto* item = new QListWidgetItem(theme::icon("dot", choice.color), choice.title, m_list);
        item->setData(Qt::UserRole, index);
        if (!m_list->currentItem())
            m_list->setCurrentItem(item);
    }
}

void AddList::choose(int row)
{
    if (const CanvasChoice* choice = choiceAt(row)) {
        close();
        emit chosen(choice->kind);
    }
}

/// Null for the title of a category.
const CanvasChoice* AddList::choiceAt(int row) const
{
    const QVariant index = m_list->item(row) ? m_list->item(row)->data(Qt::UserRole) : QVariant();
    return index.isValid() ? &m_choices[index.toInt()] : nullptr;
}

} // namespace kiln
