#include "gui/editor/team/TeamPanel.h"

#include "core/base/Text.h"
#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/team/JoinDialog.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/EmptyHint.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"
#include "link/team/Invitation.h"
#include "link/team/Session.h"

#include <QClipboard>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace kiln {
namespace {

constexpr int teamFormWidth = 520;

QLayout* rowOf(std::initializer_list<QWidget*> buttons)
{
    auto* row = new QHBoxLayout;
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch();
    return row;
}

} // namespace

TeamPanel::TeamPanel(Workspace& workspace, Teamwork& teamwork, FileCommands& files)
    : m_workspace(&workspace)
    , m_teamwork(&teamwork)
    , m_files(&files)
    , m_name(new QLineEdit(Teamwork::userName()))
    , m_address(new QLineEdit)
    , m_failure(makePlainLabel({}, "error"))
    , m_status(makePlainLabel({}))
    , m_invitationRow(new QWidget)
    , m_invitations(new ChoiceBox)
    , m_trust(makeNamedButton("trustTeamCode", tr("Trust Their Code")))
    , m_leave(makeNamedButton("leaveTeam", {}))
    , m_people(new QListWidget)
    , m_start(makeStart())
    , m_session(makeSession())
{
    setAttribute(Qt::WA_StyledBackground);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 10, 8);
    layout->addWidget(m_start);
    layout->addWidget(m_session);
    connect(&teamwork, &Teamwork::changed, this, &TeamPanel::refresh);
    refresh();
}

QWidget* TeamPanel::makeStart()
{
    m_name->setObjectName("teamName");
    m_address->setObjectName("teamAddress");
    m_address->setPlaceholderText(tr("Every network, port %1").arg(team::Invitation::usualPort));
    m_address->setToolTip(tr("Where the host listens: a port, one of this machine's addresses, or ADDRESS:PORT."));
    m_failure->setObjectName("teamFailure");
    m_failure->setWordWrap(true);
    QPushButton* sharing = makeNamedButton("shareScene", tr("Share This Scene"));
    QPushButton* joining = makeNamedButton("joinTeam", tr("Join…"));
    connect(m_name, &QLineEdit::textEdited, this, &Teamwork::setUserName);
    connect(sharing, &QPushButton::clicked, this, &TeamPanel::share);
    connect(joining, &QPushButton::clicked, this, [this] {
        if (!m_files->confirmLeaving())
            return;
        const ProjectFiles& files = m_workspace->document().files();
        auto* dialog =
            new JoinDialog(*m_teamwork, files.resolve(Project::fileName) ? toQt(files.root()) : QString(), window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });

    QLabel* about = makePlainLabel(tr("Whoever has the invitation can read and change the whole project."), "dim");
    auto* page = new QWidget;
    page->setMaximumWidth(teamFormWidth);
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(about);
    form->addRow(tr("Your name"), m_name);
    form->addRow(tr("Share on"), m_address);
    form->addRow(QString(), rowOf({sharing, joining}));
    form->addRow(m_failure);
    return page;
}

QWidget* TeamPanel::makeSession()
{
    m_status->setObjectName("teamStatus");
    m_status->setWordWrap(true);
    m_invitations->setObjectName("invitation");
    m_invitations->setToolTip(tr("One for each of this machine's addresses. Anyone who has it can join."));
    m_people->setObjectName("teamPeople");
    m_people->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_people->setSelectionMode(QAbstractItemView::NoSelection);
    m_people->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_people->setToolTip(tr("Double-click someone to look where they look."));
    addEmptyHint(*m_people, tr("Nobody else is here."));
    QPushButton* copy = makeNamedButton("copyInvitation", tr("Copy"));
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_invitations->currentText()); });
    connect(m_leave, &QPushButton::clicked, m_teamwork, &Teamwork::leave);
    connect(m_trust, &QPushButton::clicked, this, [this] { m_teamwork->session()->trustCode(); });
    connect(m_people, &QListWidget::doubleClicked, this, [this](const QModelIndex& index) {
        const std::vector<team::Person>& others = m_teamwork->session()->others();
        if (index.row() < std::ssize(others))
            m_teamwork->lookWith(others[index.row()]);
    });

    auto* invitation = new QHBoxLayout(m_invitationRow);
    invitation->setContentsMargins(0, 0, 0, 0);
    invitation->addWidget(makePlainLabel(tr("Invitation")));
    invitation->addWidget(m_invitations, 1);
    invitation->addWidget(copy);
    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addWidget(m_status);
    left->addWidget(m_invitationRow);
    left->addLayout(rowOf({m_leave, m_trust}));
    left->addStretch();

    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(18);
    columns->addLayout(left, 5);
    columns->addWidget(m_people, 2);
    return page;
}

void TeamPanel::share()
{
    if (m_workspace->sceneFile().empty() && !m_files->saver().save())
        return;
    if (const Result<> shared = m_teamwork->share(m_address->text()); !shared)
        m_failure->setText(toQt(shared.error().text()));
}

void TeamPanel::refresh()
{
    const team::Session* session = m_teamwork->session();
    if (session && m_session->isHidden()) {
        m_invitations->clear();
        m_invitations->addItems(m_teamwork->invitations());
    }
    m_start->setVisible(!session);
    m_session->setVisible(session);
    m_failure->setText(session ? QString() : m_teamwork->status());
    if (!session)
        return m_name->setText(Teamwork::userName());
    m_status->setText(m_teamwork->status());
    m_invitationRow->setVisible(m_invitations->count() > 0);
    m_leave->setText(m_invitations->count() > 0 ? tr("Stop Sharing") : tr("Leave"));
    m_trust->setVisible(!session->heldCode().empty());
    m_trust->setToolTip(plainToolTip(toQt(join(session->heldCode(), "\n"))));
    listPeople();
}

void TeamPanel::listPeople()
{
    const team::Session& session = *m_teamwork->session();
    while (m_people->count() > std::ssize(session.others()))
        delete m_people->takeItem(m_people->count() - 1);
    for (int row = 0; const team::Person& person : session.others()) {
        QString text = person.number == 0 ? tr("%1 (host)").arg(toQt(person.name)) : toQt(person.name);
        const SceneObject* active = m_workspace->showsShared() && !person.selection.empty()
                                        ? m_workspace->scene().find(person.selection.back())
                                        : nullptr;
        if (active)
            text += "  ·  " + toQt(active->label()).simplified();
        if (active && person.selection.size() > 1)
            text += tr(" and %1 more").arg(person.selection.size() - 1);
        QListWidgetItem* item = row < m_people->count() ? m_people->item(row) : new QListWidgetItem(m_people);
        item->setText(text);
        item->setIcon(theme::icon("person", Teamwork::colorOf(person)));
        ++row;
    }
}

} // namespace kiln
