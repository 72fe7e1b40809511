#include "gui/editor/git/dock/ChangesPage.h"

#include "gui/editor/QtText.h"
#include "gui/editor/git/GitCommands.h"
#include "gui/editor/git/GitSession.h"
#include "gui/editor/git/OpenFiles.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace kiln {

ChangesPage::ChangesPage(GitSession& session, GitCommands& commands, OpenFiles& files)
    : m_session(&session)
    , m_commands(&commands)
    , m_files(&files)
    , m_browser(new ChangeBrowser(session, commands, true, tr("Nothing has changed since the last commit."),
                                  [this](const ListedFile& file, ObjectId object) { return actionsFor(file, object); }))
    , m_message(new QPlainTextEdit)
    , m_commit(new QPushButton)
{
    setObjectName("gitChanges");
    m_message->setObjectName("commitMessage");
    m_message->setPlaceholderText(tr("Say what you changed, and why"));
    m_message->setTabChangesFocus(true);
    m_message->setMaximumWidth(260);
    m_commit->setObjectName("gitCommit");
    m_commit->setDefault(true);

    auto* side = new QVBoxLayout;
    side->addWidget(m_message, 1);
    side->addWidget(m_commit);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->setSpacing(4);
    layout->addWidget(m_browser, 1);
    layout->addLayout(side);

    connect(&session, &GitSession::stateChanged, this, &ChangesPage::showState);
    connect(&commands, &GitCommands::activityChanged, this, &ChangesPage::showCommitButton);
    connect(&commands, &GitCommands::committed, m_message, &QPlainTextEdit::clear);
    connect(m_browser, &ChangeBrowser::choiceChanged, this, &ChangesPage::showCommitButton);
    connect(m_message, &QPlainTextEdit::textChanged, this, &ChangesPage::showCommitButton);
    connect(m_commit, &QPushButton::clicked, this,
            [this] { m_commands->commit(m_browser->chosenPaths(), m_message->toPlainText()); });
    showState();
}

std::vector<ChangeBrowser::RowAction> ChangesPage::actionsFor(const ListedFile& file, ObjectId object) const
{
    std::vector<ChangeBrowser::RowAction> actions;
    if (!object.empty() && file.kind != Change::Kind::Removed) {
        actions.push_back({"restoreObject", tr("Restore Object"),
                           [this, file, object] { m_commands->restoreObject(file, object, "HEAD"); }});
    } else if (file.conflict) {
        const auto settling = [this, &file](git::Choice choice) {
            return [this, file, choice] { m_commands->settle(file, choice); };
        };
        const int line = file.hasOpenConflict() ? file.conflict->open.front().location.line : 0;
        if (file.conflict->canMergeByObject)
            actions.push_back({"mergeByObject", tr("Merge by Object…"), settling(git::Choice::ByObject)});
        else if (line > 0 && !file.shown.starts_with("../"))
            actions.push_back({"openConflict", tr("Open"), [this, file, line] { m_files->edit(file.shown, line); }});
        actions.push_back({"useMine", tr("Use My File…"), settling(git::Choice::Mine)});
        actions.push_back({"useTheirs", tr("Use Their File…"), settling(git::Choice::Theirs)});
    } else {
        actions.push_back({"restoreFile", tr("Restore File…"),
                           [this, file] { m_commands->restoreFile(file, "HEAD", tr("at the last commit")); }});
    }
    return actions;
}

void ChangesPage::showState()
{
    const GitState& state = m_session->state();
    m_browser->showFiles(state.files, state.head.commit, {});
    // What the user has typed stays.
    const QString offered = std::exchange(m_mergeMessage, toQt(state.mergeMessage));
    if (offered != m_mergeMessage && (m_message->toPlainText() == offered || m_message->toPlainText().isEmpty()))
        m_message->setPlainText(m_mergeMessage);
    showCommitButton();
}

void ChangesPage::showCommitButton()
{
    const bool isMerging = m_session->state().head.activity == git::Head::Activity::Merge;
    const std::size_t count = m_browser->chosenPaths().size();
    m_commit->setText(isMerging    ? tr("Finish Merge")
                      : count == 0 ? tr("Commit")
                      : count == 1 ? tr("Commit 1 File")
                                   : tr("Commit %1 Files").arg(count));
    m_commit->setEnabled(!m_commands->isBusy() && (isMerging || count > 0)
                         && !m_message->toPlainText().trimmed().isEmpty());
}

} // namespace kiln
