#include "gui/editor/window/NewProjectDialog.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/ChoiceBox.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/FileDialog.h"
#include "tools/NewProject.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace kiln {
namespace {

constexpr const char* placeSetting = "projectsFolder";

} // namespace

NewProjectDialog::NewProjectDialog(QWidget* parent)
    : QDialog(parent)
    , m_name(new QLineEdit(tr("My Game")))
    , m_place(new QLineEdit(QSettings().value(placeSetting, QDir::homePath()).toString()))
    , m_template(new ChoiceBox)
    , m_error(makePlainLabel({}, "error"))
{
    setWindowTitle(tr("New Project"));
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    setMinimumWidth(460);
    m_name->selectAll();
    m_error->setWordWrap(true);
    for (const std::string& name : templateNames())
        m_template->addItem(toQt(name));
    m_template->setCurrentText("starter");
    connect(m_place->addAction(theme::icon("folder"), QLineEdit::TrailingPosition), &QAction::triggered, this, [this] {
        FileDialog dialog(this, tr("Create In"), QFileDialog::Directory);
        dialog.setDirectory(m_place->text());
        m_place->setText(dialog.choose().value(0, m_place->text()));
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    create->setDefault(true);
    connect(m_name, &QLineEdit::textChanged, create,
            [create](const QString& name) { create->setEnabled(!name.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("Create &in"), m_place);
    form->addRow(tr("&Template"), m_template);
    form->addRow(m_error);
    form->addRow(buttons);
}

std::filesystem::path NewProjectDialog::projectFolder() const
{
    return toPath(m_place->text()) / toPath(m_name->text().trimmed());
}

void NewProjectDialog::accept()
{
    if (const Result<> made = createProject(projectFolder(), m_template->currentText().toStdString()); !made) {
        m_error->setText(toQt(made.error().text()));
        return;
    }
    QSettings().setValue(placeSetting, m_place->text());
    QDialog::accept();
}

} // namespace kiln
