#include "gui/editor/git/dock/GitBar.h"

#include "gui/editor/QtText.h"
#include "gui/editor/git/GitCommands.h"
#include "gui/editor/git/GitSession.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>
#include <QToolButton>

namespace kiln {
namespace {

QString standingOf(const GitState& state)
{
    const git::Head& head = state.head;
    if (state.remote.name.empty() || head.branch.empty())
        return {};
    if (head.upstream.empty())
        return GitBar::tr("Not pushed yet");
    QStringList parts;
    if (head.ahead > 0)
        parts << GitBar::tr("%1 to push").arg(head.ahead);
    if (head.behind > 0)
        parts << GitBar::tr("%1 to pull").arg(head.behind);
    return parts.empty() && !head.commit.empty() ? GitBar::tr("Up to date") : parts.join(", ");
}

} // namespace

GitBar::GitBar(GitSession& session, GitCommands& commands)
    : m_session(&session)
    , m_commands(&commands)
    , m_tabs(new QButtonGroup(this))
    , m_standing(new ElidedLabel({}, "dim"))
{
    m_standing->setObjectName("gitStanding");
    m_standing->setToolTip(plainToolTip(tr("In commits, as of the last fetch, pull or push")));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->setSpacing(4);
    for (const auto& [name, text] :
         {std::pair("showChanges", tr("Changes")), std::pair("showHistory", tr("History"))}) {
        auto* tab = new QToolButton;
        tab->setObjectName(name);
        tab->setText(text);
        tab->setCheckable(true);
        tab->setChecked(m_tabs->buttons().empty());
        m_tabs->addButton(tab, m_tabs->buttons().size());
        layout->addWidget(tab);
    }
    layout->addStretch(1);
    layout->addWidget(m_standing);
    layout->addSpacing(8);
    m_branch = addButton("gitBranch", "git-branch", {}, tr("Switch, make or merge a branch"));
    auto* menu = new QMenu(m_branch);
    m_branch->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillBranchMenu(*menu); });
    connect(addButton("gitFetch", "git-fetch", tr("Fetch"), tr("See what the remote has, and change no file")),
            &QToolButton::clicked, &commands, &GitCommands::fetch);
    connect(addButton("gitPull", "git-pull", tr("Pull"), tr("Merge the remote's commits into this branch")),
            &QToolButton::clicked, &commands, &GitCommands::pull);
    connect(addButton("gitPush", "git-push", tr("Push"), tr("Send this branch's commits to the remote")),
            &QToolButton::clicked, &commands, &GitCommands::push);
    connect(addButton("gitRemote", "git-remote", tr("Remote…"), tr("Set where to pull from and push to")),
            &QToolButton::clicked, &commands, &GitCommands::chooseRemote);

    connect(&session, &GitSession::stateChanged, this, &GitBar::showState);
    connect(&commands, &GitCommands::activityChanged, this, &GitBar::showState);
    showState();
}

QToolButton* GitBar::addButton(const char* name, const char* icon, const QString& text, const QString& toolTip)
{
    QToolButton* button = makeIconButton(icon, toolTip);
    button->setObjectName(name);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    m_buttons << button;
    return button;
}

void GitBar::fillBranchMenu(QMenu& menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    const GitState& state = m_session->state();
    auto* merging = new QMenu(tr("&Merge into This Branch"), &menu);
    for (const git::Branch& branch : state.branches) {
        const QString name = plainMenuText(toQt(branch.name));
        const bool isCurrent = !branch.isRemote && branch.name == state.head.branch;
        const auto isItsLocal = [&branch](const git::Branch& other) {
            return !other.isRemote && branch.name.substr(branch.name.find('/') + 1) == other.name;
        };
        if (!isCurrent)
            merging->addAction(name, this, [this, branch] { m_commands->merge(branch); });
        if (branch.isRemote && std::ranges::any_of(state.branches, isItsLocal))
            continue;
        QAction* action = menu.addAction(name);
        action->setCheckable(true);
        action->setChecked(isCurrent);
        if (!isCurrent)
            connect(action, &QAction::triggered, this, [this, branch] { m_commands->switchTo(branch); });
    }
    menu.addSeparator();
    menu.addAction(tr("&New Branch…"), m_commands, &GitCommands::createBranch);
    menu.addMenu(merging)->setEnabled(!merging->isEmpty());
}

void GitBar::showState()
{
    constexpr int widestName = 220;
    const GitState& state = m_session->state();
    const bool isFound = state.presence == GitState::Presence::Found;
    const QString branch =
        state.head.branch.empty() ? tr("No branch (%1)").arg(toQt(state.head.commit).left(7)) : toQt(state.head.branch);
    m_branch->setText(plainMenuText(fontMetrics().elidedText(branch, Qt::ElideMiddle, widestName)));
    m_standing->setText(standingOf(state));
    for (QAbstractButton* tab : m_tabs->buttons())
        tab->setVisible(isFound);
    for (QToolButton* button : std::as_const(m_buttons)) {
        button->setVisible(isFound);
        button->setEnabled(!m_commands->isBusy());
    }
}

} // namespace kiln
