#include "gui/editor/team/JoinDialog.h"

#include "gui/editor/QtText.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/FileDialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace kiln {
namespace {

constexpr const char* joinFolderSetting = "team/folder";

} // namespace

JoinDialog::JoinDialog(Teamwork& teamwork, const QString& openProject, QWidget* parent)
    : QDialog(parent)
    , m_teamwork(&teamwork)
    , m_invitation(new QLineEdit)
    , m_folder(new QLineEdit(QSettings().value(joinFolderSetting, QDir::home().filePath(tr("Team Game"))).toString()))
    , m_error(makePlainLabel({}, "error"))
{
    setWindowTitle(tr("Join a Team"));
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    setMinimumWidth(540);
    m_invitation->setObjectName("invitationToJoin");
    m_invitation->setPlaceholderText(tr("Paste what the host has sent you"));
    m_folder->setObjectName("joinFolder");
    m_error->setObjectName("joinError");
    m_error->setWordWrap(true);
    QLabel* hint = makePlainLabel(tr("A new folder, or your copy of the host's project. Where a file of yours differs, "
                                     "you get the host's, and yours is kept in .kiln/replaced."),
                                  "dim");
    hint->setWordWrap(true);
    connect(m_folder->addAction(theme::icon("folder"), QLineEdit::TrailingPosition), &QAction::triggered, this, [this] {
        FileDialog dialog(this, tr("Folder for the Project"), QFileDialog::Directory);
        m_folder->setText(dialog.choose().value(0, m_folder->text()));
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Join"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    form->addRow(tr("&Invitation"), m_invitation);
    form->addRow(tr("&Folder"), m_folder);
    form->addRow(QString(), hint);
    if (!openProject.isEmpty()) {
        QPushButton* here = makeLinkButton(tr("Use the project that is open"));
        here->setAutoDefault(false);
        connect(here, &QPushButton::clicked, this, [this, openProject] { m_folder->setText(openProject); });
        form->addRow(QString(), here);
    }
    form->addRow(m_error);
    form->addRow(buttons);
}

void JoinDialog::accept()
{
    const QString folder = m_folder->text().trimmed();
    const Result<> joined = folder.isEmpty()
                                ? Error{{}, "choose a folder for the project"}
                                : m_teamwork->join(m_invitation->text(), toPath(QDir::home().filePath(folder)));
    if (!joined)
        return m_error->setText(toQt(joined.error().text()));
    QSettings().setValue(joinFolderSetting, folder);
    QDialog::accept();
}

} // namespace kiln
