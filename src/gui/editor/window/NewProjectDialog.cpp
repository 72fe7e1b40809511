#include "gui/editor/window/NewProjectDialog.h"

#include "core/files/Installation.h"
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
    , m_picture(new QLabel)
    , m_summary(makePlainLabel({}, "dim"))
    , m_error(makePlainLabel({}, "error"))
{
    setWindowTitle(tr("New Project"));
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    setMinimumWidth(460);
    m_name->selectAll();
    m_place->setObjectName("place");
    m_error->setWordWrap(true);
    m_picture->setObjectName("templatePicture");
    m_picture->setFixedSize(416, 234);
    m_picture->setScaledContents(true);
    m_summary->setObjectName("templateSummary");
    for (const ProjectTemplate& each : projectTemplates)
        m_template->addItem(each.name, each.summary);
    connect(m_template, &QComboBox::currentTextChanged, this, &NewProjectDialog::showTemplate);
    showTemplate();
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
    form->addRow(QString(), m_picture);
    form->addRow(QString(), m_summary);
    form->addRow(m_error);
    form->addRow(buttons);
}

void NewProjectDialog::chooseTemplate(const QString& name)
{
    m_template->setCurrentText(name);
}

std::filesystem::path NewProjectDialog::projectFolder() const
{
    return toPath(m_place->text()) / toPath(m_name->text().trimmed());
}

void NewProjectDialog::showTemplate()
{
    const std::filesystem::path picture = dataPath("assets/previews") / toPath(m_template->currentText() + ".jpg");
    m_picture->setPixmap(QPixmap(toQt(picture.string())));
    m_summary->setText(m_template->currentData().toString());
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
