#include "gui/editor/files/NewProjectDialog.h"

#include "core/files/Installation.h"
#include "gui/editor/QtText.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"
#include "tools/NewProject.h"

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
    : FormDialog(parent, tr("New Project"), 460)
    , m_name(new QLineEdit(tr("My Game")))
    , m_place(makeNamedField("place"))
    , m_template(new ChoiceBox)
    , m_picture(new QLabel)
    , m_summary(makePlainLabel({}, "dim"))
{
    m_name->selectAll();
    m_place->setText(usualPlace());
    addBrowseButton(*m_place, tr("Create In"));
    m_picture->setObjectName("templatePicture");
    m_picture->setFixedSize(416, 234);
    m_picture->setScaledContents(true);
    m_summary->setObjectName("templateSummary");
    for (const ProjectTemplate& each : projectTemplates)
        m_template->addItem(each.name, each.summary);
    connect(m_template, &QComboBox::currentTextChanged, this, &NewProjectDialog::showTemplate);
    showTemplate();

    form().addRow(tr("&Name"), m_name);
    form().addRow(tr("Create &in"), m_place);
    form().addRow(tr("&Template"), m_template);
    form().addRow(QString(), m_picture);
    form().addRow(QString(), m_summary);
    QPushButton* create = addButtons(tr("Create"));
    connect(m_name, &QLineEdit::textChanged, create,
            [create](const QString& name) { create->setEnabled(!name.trimmed().isEmpty()); });
}

QString NewProjectDialog::usualPlace()
{
    return QSettings().value(placeSetting, QDir::homePath()).toString();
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
    const QString name = m_name->text().trimmed();
    if (name.contains('/') || name.contains('\\') || name.startsWith('.'))
        return showFault(
            {{}, "the name is also that of the project's folder, so it cannot have a slash or start with a dot"});
    if (const Result<> made = createProject(projectFolder(), m_template->currentText().toStdString()); !made)
        return showFault(made.error());
    QSettings().setValue(placeSetting, m_place->text());
    QDialog::accept();
}

} // namespace kiln
