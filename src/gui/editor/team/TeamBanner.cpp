#include "gui/editor/team/TeamBanner.h"

#include "core/base/Text.h"
#include "gui/editor/QtText.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/widgets/Controls.h"
#include "link/team/Session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace kiln {

TeamBanner::TeamBanner(Teamwork& teamwork)
    : m_teamwork(&teamwork)
    , m_trust(addButton("trustTeam", tr("Trust Their Code")))
{
    label().setObjectName("teamNotice");
    m_trust->setToolTip(tr("Put these files into the project, and all code that comes later in this session."));
    QToolButton* dismiss = makeIconButton("close", tr("Not now"));
    row().addWidget(dismiss);

    connect(m_trust, &QPushButton::clicked, this, [this] {
        if (team::Session* session = m_teamwork->session())
            session->trustCode();
    });
    connect(dismiss, &QToolButton::clicked, this, [this] {
        m_dismissed = label().text();
        hide();
    });
    connect(&teamwork, &Teamwork::changed, this, &TeamBanner::refresh);
}

void TeamBanner::refresh()
{
    const team::Session* session = m_teamwork->session();
    const bool isWorking = session && session->state() == team::Session::State::Working;
    const StringList held = isWorking ? session->heldCode() : StringList();
    QString text = isWorking ? QString() : m_teamwork->status();
    if (!held.empty())
        text = tr("Code from team mates waits for your trust: %1").arg(toQt(join(held, ", ")));
    if (text != m_dismissed)
        m_dismissed.clear();
    label().setText(text);
    label().setToolTip(plainToolTip(held.empty() ? text : toQt(join(held, "\n"))));
    m_trust->setVisible(!held.empty());
    setVisible(text != m_dismissed);
}

} // namespace kiln
