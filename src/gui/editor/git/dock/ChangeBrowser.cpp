#include "gui/editor/git/dock/ChangeBrowser.h"

#include "core/base/Text.h"
#include "core/reflect/TypeInfo.h"
#include "gui/editor/QtText.h"
#include "gui/editor/git/GitCommands.h"
#include "gui/editor/git/GitSession.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/tree/ObjectMark.h"
#include "gui/editor/widgets/EmptyHint.h"
#include "gui/editor/widgets/FlowLayout.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTreeWidget>

namespace kiln {
namespace {

// Nobody reads more, and widgets slow down with it.
constexpr std::size_t mostChangeRows = 300;
constexpr std::size_t mostDiffBytes = 100'000;

/// Tells a row from its siblings after the list is made anew.
constexpr int rowKeyRole = Qt::UserRole;

class DiffColors : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override
    {
        const bool isInDiff = previousBlockState() == 1 || line.startsWith("@@ ");
        setCurrentBlockState(isInDiff ? 1 : 0);
        if (isInDiff && !line.startsWith(' '))
            setFormat(0, line.size(),
                      line.startsWith('+')   ? theme::playing
                      : line.startsWith('-') ? theme::error
                                             : theme::dimText);
    }
};

QString remarkOn(const ListedFile& file)
{
    QStringList remarks;
    if (file.hasOpenConflict())
        remarks << ChangeBrowser::tr("conflict");
    else if (file.conflict)
        remarks << ChangeBrowser::tr("conflict settled");
    else if (file.kind != Change::Kind::Changed)
        remarks << (file.kind == Change::Kind::Added ? ChangeBrowser::tr("new") : ChangeBrowser::tr("deleted"));
    if (file.changes && !*file.changes)
        remarks << ChangeBrowser::tr("cannot be read");
    if (file.isUnsaved) {
        remarks << (file.unsavedText ? ChangeBrowser::tr("with unsaved edits")
                                     : ChangeBrowser::tr("unsaved edits not shown"));
    }
    return remarks.join(", ");
}

std::string faultsOf(const ListedFile& file)
{
    std::string text;
    for (const Error& conflict : file.conflict ? file.conflict->open : std::vector<Error>())
        text += conflict.text() + '\n';
    if (file.changes && !*file.changes && text.empty())
        text = file.changes->error().text() + '\n';
    return text.empty() ? text : text + '\n';
}

std::span<const Change> listedChanges(const ListedFile& file)
{
    if (!file.changes || !*file.changes)
        return {};
    const std::vector<Change>& all = **file.changes;
    return std::span(all).first(std::min(all.size(), mostChangeRows));
}

QStringList keyOfRow(const QTreeWidgetItem* row)
{
    QStringList key;
    for (; row; row = row->parent())
        key.prepend(row->data(0, rowKeyRole).toString());
    return key;
}

QTreeWidgetItem* findRow(QTreeWidgetItem* parent, const QStringList& key)
{
    for (int i = 0; !key.empty() && i < parent->childCount(); ++i) {
        if (QTreeWidgetItem* row = parent->child(i); row->data(0, rowKeyRole) == key.front())
            return key.size() == 1 ? row : findRow(row, key.mid(1));
    }
    return nullptr;
}

} // namespace

ChangeBrowser::ChangeBrowser(GitSession& session, const GitCommands& commands, bool choosesFiles,
                             const QString& emptyHint, Actions actions)
    : m_session(&session)
    , m_choosesFiles(choosesFiles)
    , m_actions(std::move(actions))
    , m_list(new QTreeWidget)
    , m_buttons(new QWidget)
    , m_details(new QPlainTextEdit)
{
    m_list->setObjectName("changeList");
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({14, 14});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(0);
    addEmptyHint(*m_list, emptyHint);
    m_details->setObjectName("changeDetails");
    m_details->setReadOnly(true);
    m_details->setFont(theme::codeFont());
    m_details->setPlaceholderText(tr("Select a file or a change to see more of it, or to restore it."));
    new DiffColors(m_details->document());
    (new FlowLayout(m_buttons))->setSpacing(6);

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_details, 1);
    layout->addWidget(m_buttons);
    addWidget(m_list);
    addWidget(side);
    setChildrenCollapsible(false);
    setSizes({6200, 3800});

    const auto pathOf = [this](QTreeWidgetItem* row) { return m_files.at(m_list->indexOfTopLevelItem(row)).path; };
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &ChangeBrowser::showSelected);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(m_list, signal, this,
                [this, pathOf](QTreeWidgetItem* row) { m_isUnfolded[pathOf(row)] = row->isExpanded(); });
    }
    connect(m_list, &QTreeWidget::itemChanged, this, [this, pathOf](QTreeWidgetItem* row) {
        if (row->checkState(0) == Qt::Checked)
            m_leftOut.erase(pathOf(row));
        else
            m_leftOut.insert(pathOf(row));
        emit choiceChanged();
    });
    connect(&commands, &GitCommands::activityChanged, this,
            [this, &commands] { m_buttons->setEnabled(!commands.isBusy()); });
}

void ChangeBrowser::showFiles(std::vector<ListedFile> files, const std::string& from, const std::string& to,
                              const QString& overview)
{
    if (files == m_files && from == m_from && to == m_to && overview == m_overview)
        return;
    const QStringList selected = to == m_to ? keyOfRow(m_list->selectedItems().value(0)) : QStringList();
    const int scrolled = to == m_to ? m_list->verticalScrollBar()->value() : 0;
    m_files = std::move(files);
    m_from = from;
    m_to = to;
    m_overview = overview;
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        QList<QTreeWidgetItem*> rows;
        for (const ListedFile& file : m_files)
            rows << makeRows(file);
        m_list->addTopLevelItems(rows);
        for (int i = 0; const ListedFile& file : m_files) {
            const auto said = m_isUnfolded.find(file.path);
            rows[i++]->setExpanded(said != m_isUnfolded.end() ? said->second : file.kind == Change::Kind::Changed);
        }
        m_list->setCurrentItem(findRow(m_list->invisibleRootItem(), selected));
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
    }
    showSelected();
    emit choiceChanged();
}

StringList ChangeBrowser::chosenPaths() const
{
    StringList paths;
    for (const ListedFile& file : m_files) {
        if (file.isInMerge || !m_leftOut.contains(file.path))
            paths.push_back(file.path);
    }
    return paths;
}

QTreeWidgetItem* ChangeBrowser::makeRows(const ListedFile& file) const
{
    const auto makeRow = [](const std::string& key, const QIcon& icon, const QString& text, const QString& remark) {
        auto* row = new QTreeWidgetItem({text, remark});
        row->setData(0, rowKeyRole, toQt(key));
        row->setIcon(0, icon);
        row->setToolTip(0, plainToolTip(text));
        row->setForeground(1, theme::dimText);
        return row;
    };
    QTreeWidgetItem* top =
        makeRow(file.path, file.hasOpenConflict() ? theme::icon("warning", theme::error) : changeIcon(file.kind),
                toQt(file.shown), remarkOn(file));
    if (file.hasOpenConflict() || file.isUnsaved)
        top->setForeground(1, file.hasOpenConflict() ? theme::error : theme::warning);
    QFont heavy = font();
    heavy.setWeight(QFont::DemiBold);
    top->setFont(0, heavy);
    if (m_choosesFiles) {
        top->setCheckState(0, file.isInMerge || !m_leftOut.contains(file.path) ? Qt::Checked : Qt::Unchecked);
        top->setFlags(top->flags().setFlag(Qt::ItemIsUserCheckable, !file.isInMerge));
    }
    for (const Change& change : listedChanges(file)) {
        top->addChild(makeRow(change.object.empty() ? change.summary : change.object.text(), changeIcon(change.kind),
                              toQt(change.summary), {}));
    }
    if (const std::size_t all = top->childCount() > 0 ? (*file.changes)->size() : 0; all > mostChangeRows) {
        auto* more = new QTreeWidgetItem(top, {tr("and %1 more").arg(all - mostChangeRows)});
        more->setFlags(Qt::NoItemFlags);
    }
    return top;
}

void ChangeBrowser::showSelected()
{
    const int request = ++m_lastRequest;
    QTreeWidgetItem* row = m_list->selectedItems().value(0);
    if (!row) {
        m_details->setPlainText(m_overview);
        return showActions({});
    }
    const ListedFile& file = m_files.at(m_list->indexOfTopLevelItem(row->parent() ? row->parent() : row));
    if (row->parent()) {
        const Change& change = listedChanges(file)[row->parent()->indexOfChild(row)];
        m_details->setPlainText(toQt(concat(change.summary, "\n\n", join(change.details, "\n"))));
        const bool isInScene = assetKindOf(file.path) == AssetKind::Scene && !file.shown.starts_with("../");
        return showActions(m_actions(file, isInScene ? change.object : ObjectId()));
    }

    showActions(m_actions(file, {}));
    m_session->runInRepository(
        [file, from = m_from, to = m_to](const git::Repository& repository) -> Result<std::string> {
            const std::string text = faultsOf(file) + changedLines(repository, file, from, to);
            return text.size() > mostDiffBytes ? text.substr(0, mostDiffBytes) + "\n…" : text;
        },
        [this, request](const Result<std::string>& text) {
            if (request == m_lastRequest)
                m_details->setPlainText(toQt(text ? *text : text.error().text()));
        });
}

void ChangeBrowser::showActions(const std::vector<RowAction>& actions)
{
    qDeleteAll(m_buttons->findChildren<QPushButton*>());
    for (const RowAction& action : actions) {
        auto* button = new QPushButton(action.text);
        button->setObjectName(action.name);
        // Queued and by value, since the list may be made anew while the action asks a question.
        connect(button, &QPushButton::clicked, this,
                [this, run = action.run] { QMetaObject::invokeMethod(this, run, Qt::QueuedConnection); });
        m_buttons->layout()->addWidget(button);
    }
    m_buttons->setVisible(!actions.empty());
}

} // namespace kiln
