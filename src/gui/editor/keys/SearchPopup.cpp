#include "gui/editor/keys/SearchPopup.h"

#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>

namespace kiln {
namespace {

constexpr std::size_t mostSearchRows = 200;
constexpr int searchIconPixels = 16;

} // namespace

SearchPopup::SearchPopup(std::vector<SearchEntry> entries, const QString& placeholder, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_entries(std::move(entries))
    , m_field(makeFilterField(placeholder))
    , m_rows(new QTreeWidget)
    , m_nothing(makePlainLabel(tr("Nothing matches."), "dim"))
{
    setObjectName("searchPopup");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    m_rows->setColumnCount(3);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setIconSize({searchIconPixels, searchIconPixels});
    m_rows->setFocusPolicy(Qt::NoFocus);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setMinimumSectionSize(0);
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_nothing->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_field);
    layout->addWidget(m_rows, 1);
    layout->addWidget(m_nothing, 1);

    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textChanged, this, &SearchPopup::fill);
    connect(m_rows, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    fill();
}

void SearchPopup::popUp(QRect place)
{
    const QScreen* under = QGuiApplication::screenAt(place.topLeft());
    const QRect desktop = (under ? under : parentWidget()->screen())->availableGeometry();
    resize(place.size());
    move(std::max(desktop.left(), std::min(place.x(), desktop.right() - width())),
         std::max(desktop.top(), std::min(place.y(), desktop.bottom() - height())));
    show();
    m_field->setFocus();
}

bool SearchPopup::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(m_rows, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(m_rows->currentIndex().row()); return true;
    default: return false;
    }
}

void SearchPopup::fill()
{
    QPixmap blank(m_rows->iconSize()); // Keeps the titles in line.
    blank.fill(Qt::transparent);
    m_shown = bestMatches(m_entries, m_field->text(), mostSearchRows);
    m_rows->clear();
    for (const std::size_t index : m_shown) {
        const SearchEntry& entry = m_entries[index];
        const QIcon icon = entry.icon();
        auto* row = new QTreeWidgetItem(m_rows, {entry.title, entry.place, entry.keys});
        row->setIcon(0, icon.isNull() ? QIcon(blank) : icon);
        row->setForeground(1, theme::dimText);
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_rows->setCurrentItem(m_rows->topLevelItem(0));
    m_rows->setVisible(!m_shown.empty());
    m_nothing->setVisible(m_shown.empty());
}

void SearchPopup::choose(int row)
{
    if (row < 0)
        return;
    const std::function<void()> run = m_entries[m_shown[row]].run;
    close();
    run();
}

} // namespace kiln
