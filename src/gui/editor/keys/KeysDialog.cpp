#include "gui/editor/keys/KeysDialog.h"

#include "gui/editor/keys/KeymapTables.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/KeyPrompt.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {
namespace {

enum KeysColumn { CommandColumn, MenuColumn, BoundColumn };

} // namespace

KeysDialog::KeysDialog(Keymap& keymap, QWidget* parent)
    : QDialog(parent)
    , m_keymap(&keymap)
    , m_tables(new ChoiceBox)
    , m_filter(makeFilterField(tr("Filter by command or key")))
    , m_rows(new QTreeWidget)
{
    setWindowTitle(tr("Keys"));
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    resize(720, 600);
    for (const KeymapTable& table : KeymapTable::all())
        m_tables->addItem(table.title, table.name);
    m_tables->setFixedWidth(130);
    m_rows->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->header()->resizeSection(CommandColumn, 250);
    m_rows->header()->resizeSection(MenuColumn, 210);

    auto* top = new QHBoxLayout;
    top->addWidget(makePlainLabel(tr("Keymap"), "dim"));
    top->addWidget(m_tables);
    top->addSpacing(8);
    top->addWidget(m_filter, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->setSpacing(10);
    layout->addLayout(top);
    layout->addWidget(m_rows, 1);
    layout->addWidget(makePlainLabel(
        tr("Double-click a command to change its key. Letters without Ctrl act in the 3D view and in lists."), "dim"));
    layout->addLayout(makeButtons());

    connect(m_tables, qOverload<int>(&QComboBox::activated), this,
            [this] { m_keymap->choose(m_tables->currentData().toString()); });
    connect(m_filter, &QLineEdit::textChanged, this, &KeysDialog::filter);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &KeysDialog::enableButtons);
    connect(m_rows, &QTreeWidget::activated, this, [this] { askForKey(false); });
    connect(&keymap, &Keymap::changed, this, &KeysDialog::refresh);
    refresh();
    m_filter->setFocus();
}

QLayout* KeysDialog::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const char* name, const QString& text, auto run) {
        QPushButton* button = makeNamedButton(name, text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    m_rowButtons = {
        add("change", tr("Change…"), [this] { askForKey(false); }),
        add("another", tr("Add Key…"), [this] { askForKey(true); }),
        add("clear", tr("Clear"), [this] { offer(current(), {}); }),
        add("reset", tr("Reset"), [this] { offer(current(), m_keymap->standardKeys(current().id)); }),
    };
    row->addStretch();
    add("resetAll", tr("Reset All"), [this] {
        if (askUser(this, tr("Reset all keys of the %1 keymap?").arg(m_keymap->table().title),
                    tr("Your changes to it will be lost."), {tr("Reset"), tr("Cancel")}, 1)
            == 0)
            m_keymap->resetAll();
    });
    add("close", tr("Close"), [this] { accept(); });
    return row;
}

void KeysDialog::refresh()
{
    m_tables->setCurrentIndex(m_tables->findData(m_keymap->table().name));
    // The rows are used again, which keeps the current one and the scroll position.
    int count = 0;
    for (const ListedCommand& command : m_keymap->commands()) {
        if (!command.action)
            continue;
        QTreeWidgetItem* row =
            count < m_rows->topLevelItemCount() ? m_rows->topLevelItem(count) : new QTreeWidgetItem(m_rows);
        ++count;
        const Keymap::Keys keys = command.action->shortcuts();
        const Keymap::Keys standard = m_keymap->standardKeys(command.id);
        row->setData(CommandColumn, Qt::UserRole, command.id);
        row->setText(CommandColumn, command.title());
        row->setText(MenuColumn, command.place);
        row->setForeground(MenuColumn, theme::dimText);
        row->setText(BoundColumn, keys.isEmpty() && keys != standard ? tr("None") : keysText(keys));
        row->setForeground(BoundColumn, keys == standard ? theme::text : theme::accent);
    }
    while (m_rows->topLevelItemCount() > count)
        delete m_rows->topLevelItem(count);
    filter();
}

void KeysDialog::filter()
{
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* first = nullptr;
    for (int index = 0; index < m_rows->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_rows->topLevelItem(index);
        const QString text = row->text(CommandColumn) + ' ' + row->text(MenuColumn) + ' ' + row->text(BoundColumn);
        const auto lacks = [&text](const QString& word) { return !text.contains(word, Qt::CaseInsensitive); };
        row->setHidden(std::ranges::any_of(words, lacks));
        first = first || row->isHidden() ? first : row;
    }
    if (!m_rows->currentItem() || m_rows->currentItem()->isHidden())
        m_rows->setCurrentItem(first);
    enableButtons();
}

void KeysDialog::enableButtons()
{
    for (QPushButton* button : qAsConst(m_rowButtons))
        button->setEnabled(!current().action.isNull());
}

ListedCommand KeysDialog::current() const
{
    const QTreeWidgetItem* row = m_rows->currentItem();
    const QList<ListedCommand>& all = m_keymap->commands();
    const auto found =
        row ? std::ranges::find(all, row->data(CommandColumn, Qt::UserRole).toString(), &ListedCommand::id) : all.end();
    return found == all.end() ? ListedCommand() : *found;
}

void KeysDialog::askForKey(bool keepsOthers)
{
    const ListedCommand command = current();
    if (!command.action)
        return;
    const Keymap::Keys kept = keepsOthers ? command.action->shortcuts() : Keymap::Keys();
    auto* prompt = new KeyPrompt(
        this, tr("Press the keys for “%1”, or click to cancel").arg(command.title()),
        [](const QKeyEvent& press) { return !sequenceOf(press).isEmpty(); },
        [this, command, kept](const QKeyEvent& press) {
            const QKeySequence key = sequenceOf(press);
            offer(command, kept.contains(key) ? kept : kept + Keymap::Keys{key});
        });
    prompt->adjustSize();
    prompt->move(mapToGlobal(rect().center()) - prompt->rect().center());
    prompt->show();
}

void KeysDialog::offer(const ListedCommand& command, const Keymap::Keys& keys)
{
    for (const QKeySequence& key : keys) {
        const ListedCommand* holder = m_keymap->holderOf(key);
        if (holder && holder->id != command.id
            && askUser(this, tr("%1 is the key of “%2”.").arg(keysText({key}), holder->title()),
                       tr("Give it to “%1” instead?").arg(command.title()), {tr("Reassign"), tr("Cancel")})
                   != 0)
            return;
    }
    m_keymap->bind(command.id, keys);
}

} // namespace kiln
