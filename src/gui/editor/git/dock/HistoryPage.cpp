#include "gui/editor/git/dock/HistoryPage.h"

#include "gui/editor/QtText.h"
#include "gui/editor/git/GitCommands.h"
#include "gui/editor/git/GitSession.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/EmptyHint.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {
namespace {

constexpr int shortIdLength = 12; // Git takes it for the whole, even in a very large repository.

QString dateOf(const git::Commit& commit)
{
    return QDateTime::fromSecsSinceEpoch(commit.time).toString("yyyy-MM-dd HH:mm");
}

} // namespace

HistoryPage::HistoryPage(GitSession& session, GitCommands& commands)
    : m_session(&session)
    , m_commands(&commands)
    , m_list(new QTreeWidget)
    , m_older(makeLinkButton(tr("Show older commits")))
    , m_browser(new ChangeBrowser(session, commands, false, {},
                                  [this](const ListedFile& file, ObjectId object) { return actionsFor(file, object); }))
{
    setObjectName("gitHistory");
    m_list->setObjectName("commitList");
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    addEmptyHint(*m_list, tr("There is no commit yet."));
    m_older->hide();

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(8, 0, 4, 0);
    layout->addWidget(m_list);
    layout->addWidget(m_older);
    addWidget(side);
    addWidget(m_browser);
    setChildrenCollapsible(false);
    setSizes({3500, 6500});

    connect(&session, &GitSession::stateChanged, this, &HistoryPage::followHead);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &HistoryPage::showSelected);
    connect(m_older, &QPushButton::clicked, this, [this] {
        m_most += commitsAtOnce;
        load();
    });
}

void HistoryPage::showEvent(QShowEvent* event)
{
    QSplitter::showEvent(event);
    followHead();
}

std::vector<ChangeBrowser::RowAction> HistoryPage::actionsFor(const ListedFile& file, ObjectId object) const
{
    const auto restoring = [this, &file, object](const std::string& revision, const QString& version) {
        return [this, file, object, revision, version] {
            if (object.empty())
                m_commands->restoreFile(file, revision, version);
            else
                m_commands->restoreObject(file, object, revision);
        };
    };
    const QString summary = toQt(m_shown.summary);
    return {{"restoreBefore", object.empty() ? tr("Restore File as Before…") : tr("Restore Object as Before"),
             restoring(m_shown.parent, tr("before “%1”").arg(summary))},
            {"restoreAfter", object.empty() ? tr("As After…") : tr("As After"),
             restoring(m_shown.id, tr("after “%1”").arg(summary))}};
}

void HistoryPage::followHead()
{
    const std::string& head = m_session->state().head.commit;
    if (head.empty()) { // Also between two projects, which may share a repository.
        m_head.clear();
        showCommits({});
    } else if (isVisible() && std::exchange(m_head, head) != head) {
        load();
    }
}

void HistoryPage::load()
{
    m_session->runInRepository(
        [most = m_most](const git::Repository& repository) { return git::history(repository, most); },
        [this, head = m_head](Result<std::vector<git::Commit>> commits) {
            if (head != m_head)
                return;
            showCommits(commits ? std::move(*commits) : std::vector<git::Commit>());
            if (!commits)
                m_browser->showFiles({}, {}, {}, toQt(commits.error().text()));
        });
}

void HistoryPage::showCommits(std::vector<git::Commit> commits)
{
    m_commits = std::move(commits);
    m_older->setVisible(m_commits.size() == m_most);
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const git::Commit& commit : m_commits) {
            auto* row = new QTreeWidgetItem(m_list, {toQt(commit.summary), toQt(commit.author), dateOf(commit)});
            row->setToolTip(0, plainToolTip(toQt(commit.message).trimmed()));
            row->setForeground(1, theme::dimText);
            row->setForeground(2, theme::dimText);
            if (commit.id == m_shown.id || &commit == m_commits.data())
                m_list->setCurrentItem(row);
        }
    }
    showSelected();
}

void HistoryPage::showSelected()
{
    const int row = m_list->currentIndex().row();
    if (row < 0) {
        m_shown = {};
        return m_browser->showFiles({}, {}, {});
    }
    const git::Commit commit = m_commits.at(row);
    // One at a time, so that running down the list leaves no queue of commits to describe.
    if (commit.id == m_shown.id || std::exchange(m_isDescribing, true))
        return;
    m_session->runInRepository(
        [commit](const git::Repository& repository) { return filesOfCommit(repository, commit.parent, commit.id); },
        [this, commit](Result<std::vector<ListedFile>> files) {
            m_isDescribing = false;
            m_shown = commit;
            const QString overview = QStringLiteral("%1\n%2, %3\n%4")
                                         .arg(toQt(commit.message), toQt(commit.author), dateOf(commit),
                                              toQt(commit.id).left(shortIdLength));
            if (files)
                m_browser->showFiles(std::move(*files), commit.parent, commit.id, overview);
            else
                m_browser->showFiles({}, commit.parent, commit.id, toQt(files.error().text()));
            showSelected();
        });
}

} // namespace kiln
