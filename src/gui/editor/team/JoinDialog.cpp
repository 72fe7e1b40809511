#include "gui/editor/team/JoinDialog.h"

#include "gui/editor/QtText.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace kiln {
namespace {

constexpr const char* joinFolderSetting = "team/folder";

} // namespace

JoinDialog::JoinDialog(Teamwork& teamwork, const QString& openProject, QWidget* parent)
    : FormDialog(parent, tr("Join a Team"), 540)
    , m_teamwork(&teamwork)
    , m_invitation(makeNamedField("invitationToJoin", tr("Paste what the host has sent you")))
    , m_folder(makeNamedField("joinFolder"))
{
    m_folder->setText(QSettings().value(joinFolderSetting, QDir::home().filePath(tr("Team Game"))).toString());
    addBrowseButton(*m_folder, tr("Folder for the Project"));
    QLabel* hint = makePlainLabel(tr("A new folder, or your copy of the host's project. Where a file of yours differs, "
                                     "you get the host's, and yours is kept in .kiln/replaced."),
                                  "dim");
    hint->setWordWrap(true);

    form().addRow(tr("&Invitation"), m_invitation);
    form().addRow(tr("&Folder"), m_folder);
    form().addRow(QString(), hint);
    if (!openProject.isEmpty()) {
        QPushButton* here = makeLinkButton(tr("Use the project that is open"));
        here->setAutoDefault(false);
        connect(here, &QPushButton::clicked, this, [this, openProject] { m_folder->setText(openProject); });
        form().addRow(QString(), here);
    }
    addButtons(tr("Join"));
}

void JoinDialog::accept()
{
    const QString folder = m_folder->text().trimmed();
    const Result<> joined = folder.isEmpty()
                                ? Error{{}, "choose a folder for the project"}
                                : m_teamwork->join(m_invitation->text(), toPath(QDir::home().filePath(folder)));
    if (!joined)
        return showFault(joined.error());
    QSettings().setValue(joinFolderSetting, folder);
    QDialog::accept();
}

} // namespace kiln
