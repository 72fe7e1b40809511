#include "gui/editor/git/dock/GitPanel.h"

#include "gui/editor/QtText.h"
#include "gui/editor/git/GitCommands.h"
#include "gui/editor/git/GitSession.h"
#include "gui/editor/git/dock/ChangesPage.h"
#include "gui/editor/git/dock/GitBar.h"
#include "gui/editor/git/dock/HistoryPage.h"
#include "gui/editor/widgets/Banner.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace kiln {

GitPanel::GitPanel(Workspace& workspace, OpenFiles files, QWidget& window)
    : m_files(files)
    , m_session(new GitSession(workspace, m_files, this))
    , m_commands(new GitCommands(workspace, m_files, *m_session, &window, this))
    , m_bar(new GitBar(*m_session, *m_commands))
    , m_pages(new QStackedWidget)
    , m_progress(new QProgressBar)
    , m_progressTimer(new QTimer(this))
{
    setAttribute(Qt::WA_StyledBackground);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(4);
    m_merge = addBanner("gitAbort", tr("Abort Merge…"), &GitCommands::abortMerge);
    m_offer = addBanner("gitSetUp", tr("Set Up"), &GitCommands::setUp);
    auto* later = new QPushButton(tr("Not Now"));
    m_offer.widget->layout()->addWidget(later);
    m_pages->addWidget(new ChangesPage(*m_session, *m_commands, m_files));
    m_pages->addWidget(new HistoryPage(*m_session, *m_commands));
    m_pages->addWidget(makeStartPage());
    layout->addWidget(m_pages, 1);
    layout->addLayout(makeActivityLine());

    connect(later, &QPushButton::clicked, this, [this] {
        m_declinedFolder = m_session->folder();
        showState();
    });
    connect(m_session, &GitSession::stateChanged, this, &GitPanel::showState);
    connect(m_bar->tabs(), &QButtonGroup::idClicked, this, &GitPanel::showState);
    connect(m_commands, &GitCommands::activityChanged, this, &GitPanel::showActivity);
    connect(m_progressTimer, &QTimer::timeout, this, &GitPanel::showActivity);
    showState();
    showActivity();
}

QWidget* GitPanel::toolBar() const
{
    return m_bar;
}

GitPanel::Notice GitPanel::addBanner(const char* name, const QString& button, void (GitCommands::*command)())
{
    auto* banner = new Banner;
    layout()->addWidget(banner);
    const Notice notice{banner, &banner->label(), banner->addButton(name, button)};
    connect(notice.button, &QPushButton::clicked, m_commands, command);
    return notice;
}

QWidget* GitPanel::makeStartPage()
{
    m_start = {new QWidget, makePlainLabel({}, "dim"), new QPushButton(tr("Start a Repository"))};
    m_start.text->setAlignment(Qt::AlignCenter);
    m_start.text->setWordWrap(true);
    m_start.button->setObjectName("gitStart");
    m_start.button->setDefault(true);
    connect(m_start.button, &QPushButton::clicked, m_commands, &GitCommands::startRepository);
    auto* layout = new QVBoxLayout(m_start.widget);
    layout->setSpacing(12);
    layout->addStretch();
    layout->addWidget(m_start.text);
    layout->addWidget(m_start.button, 0, Qt::AlignHCenter);
    layout->addStretch();
    return m_start.widget;
}

QLayout* GitPanel::makeActivityLine()
{
    m_activity = {nullptr, new ElidedLabel({}, "dim"), makeLinkButton(tr("Cancel"))};
    m_activity.text->setObjectName("gitActivity");
    m_activity.text->setMinimumHeight(22);
    m_activity.text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_activity.button->setObjectName("gitCancel");
    connect(m_activity.button, &QPushButton::clicked, m_commands, &GitCommands::cancelTransfer);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(200);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 0, 12, 0);
    row->setSpacing(10);
    row->addWidget(m_activity.text, 1);
    row->addWidget(m_progress);
    row->addWidget(m_activity.button);
    return row;
}

void GitPanel::showState()
{
    const GitState& state = m_session->state();
    const bool isFound = state.presence == GitState::Presence::Found;
    m_pages->setCurrentIndex(isFound ? m_bar->tabs()->checkedId() : m_pages->indexOf(m_start.widget));

    m_start.button->setVisible(state.presence == GitState::Presence::None);
    if (state.presence == GitState::Presence::None) {
        m_start.text->setText(tr("%1 is not in a Git repository.\nOne keeps every version that you commit, and lets "
                                 "you share them with a team.")
                                  .arg(toQt(m_session->folder())));
    } else if (state.presence == GitState::Presence::Unreadable) {
        m_start.text->setText(tr("The repository cannot be read.\n%1").arg(toQt(state.fault.text())));
    } else {
        m_start.text->clear();
    }

    m_offer.widget->setVisible((state.lacksDriver || state.lacksProjectFiles) && m_declinedFolder != m_session->folder()
                               && state.head.activity == git::Head::Activity::None);
    m_offer.text->setText(!state.lacksDriver ? tr("Add Kiln's lines to .gitignore and .gitattributes? Yours stay.")
                          : state.lacksProjectFiles
                              ? tr("Register Kiln's merge driver, and add its lines to .gitignore and .gitattributes?")
                              : tr("Register Kiln's merge driver, so that the git command merges scenes by object?"));
    showMerge();
}

void GitPanel::showMerge()
{
    const GitState& state = m_session->state();
    const auto open = std::ranges::count_if(state.files, &ListedFile::hasOpenConflict);
    const bool isMerging = state.head.activity == git::Head::Activity::Merge;
    m_merge.widget->setVisible(state.head.activity != git::Head::Activity::None);
    m_merge.button->setVisible(isMerging);
    m_merge.text->setText(
        !isMerging
            ? tr("Git is in the middle of a rebase, a cherry-pick or the like. Finish that with the git command.")
        : open == 0 ? tr("A merge is under way, and no conflict is left. Finish it under Changes.")
        : open == 1 ? tr("A merge is under way, and 1 file has conflicts. Select it to settle them.")
                    : tr("A merge is under way, and %1 files have conflicts. Select each to settle them.").arg(open));
}

void GitPanel::showActivity()
{
    const GitTransfer* transfer = m_commands->transfer();
    const std::optional<int> percent = transfer ? transfer->percent() : std::nullopt;
    m_activity.text->setText(m_commands->activity());
    m_activity.text->setToolTip(plainToolTip(m_commands->activity()));
    m_activity.button->setVisible(transfer != nullptr);
    m_progress->setVisible(m_commands->isBusy());
    m_progress->setRange(0, percent ? 100 : 0);
    m_progress->setValue(percent.value_or(0));
    for (const Notice& notice : {m_start, m_offer, m_merge})
        notice.button->setEnabled(!m_commands->isBusy());
    if (transfer)
        m_progressTimer->start(100);
    else
        m_progressTimer->stop();
}

} // namespace kiln
