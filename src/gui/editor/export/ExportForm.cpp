#include "gui/editor/export/ExportForm.h"

#include "gui/editor/QtText.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"
#include "tools/export/ExportOptions.h"

#include <QAction>
#include <QCheckBox>
#include <QCryptographicHash>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>

namespace kiln {
namespace {

QString withoutArchiveEnding(QString path)
{
    static const QRegularExpression ending(R"((\.(zip|7z|tgz|tar(\.\w+)?))?[/\\]*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.remove(ending);
}

/// A typed path may start at the home folder, or else at the project's.
std::string wholePathOf(const QLineEdit& field, const std::filesystem::path& project)
{
    const QString text = field.text().trimmed();
    return (project / toPath(text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text))
        .lexically_normal()
        .string();
}

} // namespace

ExportForm::ExportForm(std::filesystem::path project)
    : m_project(std::move(project))
    , m_platform(new ChoiceBox)
    , m_template(makeNamedField("template"))
    , m_kind(new ChoiceBox)
    , m_format(new ChoiceBox)
    , m_output(makeNamedField("output"))
    , m_tests(new QCheckBox(tr("Play it, and compare it with the project")))
    , m_recording(makeNamedField("recording", tr("With none, the self-test plays the game's first second")))
    , m_forces(new QCheckBox(tr("Export in spite of them")))
{
    m_platform->setObjectName("platform");
    m_platform->addItems({tr("Linux"), tr("Windows"), tr("macOS")});
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Game"), tr("Dedicated server, with no graphics")});
    m_format->setObjectName("format");
    m_format->addItem(tr("Folder"), QString());
    m_format->addItem(tr("Zip archive"), ".zip");
    m_format->addItem(tr("Tar archive"), ".tar.gz");
    m_forces->setObjectName("force");

    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setSpacing(10);
    form->addRow(tr("S&ystem"), m_platform);
    form->addRow(tr("Player te&mplate"), m_template);
    form->addRow(tr("&Kind"), m_kind);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("Export &to"), m_output);
    form->addRow(tr("Self-test"), m_tests);
    form->addRow(tr("&Recording"), m_recording);
    form->addRow(tr("Faults"), m_forces);
    recall();

    connect(m_platform, &QComboBox::currentTextChanged, this, &ExportForm::followPlatform);
    for (const QComboBox* box : {m_platform, m_kind, m_format})
        connect(box, &QComboBox::currentTextChanged, this, &ExportForm::renameOutput);
    for (const QLineEdit* field : {m_template, m_output})
        connect(field, &QLineEdit::textChanged, this, &ExportForm::changed);
    connect(m_output, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QSignalBlocker keepsTheText(m_format);
        m_format->setCurrentIndex(withoutArchiveEnding(text + '/') == QDir::cleanPath(text) ? 0
                                  : text.endsWith(".zip", Qt::CaseInsensitive)              ? 1
                                                                                            : 2);
    });
    connect(m_output->addAction(theme::icon("folder"), QLineEdit::TrailingPosition), &QAction::triggered, this,
            &ExportForm::chooseOutput);
    addBrowseButton(*m_template, tr("Player Template"), tr("Player templates (*.zip *.tar.gz *.tar.xz)"),
                    toQt(m_project));
    addBrowseButton(*m_recording, tr("Recording"), tr("Input files (*.input);;All files (*)"), toQt(m_project));
}

ExportOptions ExportForm::options() const
{
    return {.project = m_project.string(),
            .output = wholePathOf(*m_output, m_project),
            .platform = static_cast<os::Platform>(m_platform->currentIndex()),
            .playerTemplate = m_template->isEnabled() ? wholePathOf(*m_template, m_project) : "",
            .isServer = m_kind->currentIndex() == 1,
            .ignoresFaults = m_forces->isChecked(),
            .skipsSelfTest = !m_tests->isChecked(),
            .testInput = m_tests->isChecked() && !m_recording->text().trimmed().isEmpty()
                             ? wholePathOf(*m_recording, m_project)
                             : ""};
}

QString ExportForm::lack() const
{
    if (m_template->isEnabledTo(this) && m_template->text().trimmed().isEmpty())
        return tr("Choose the player template for %1.").arg(m_platform->currentText());
    return m_output->text().trimmed().isEmpty() ? tr("Choose where to export to.") : QString();
}

QString ExportForm::settingsGroup() const
{
    return "export/" + QCryptographicHash::hash(toQt(m_project).toUtf8(), QCryptographicHash::Sha1).toHex();
}

void ExportForm::remember() const
{
    QSettings settings;
    if (m_template->isEnabledTo(this))
        settings.setValue("playerTemplates/" + m_platform->currentText(), m_template->text());
    settings.beginGroup(settingsGroup());
    for (const QComboBox* box : {m_platform, m_kind, m_format})
        settings.setValue(box->objectName(), box->currentIndex());
    settings.setValue("output", m_output->text());
    settings.setValue("recording", m_recording->text());
    settings.setValue("tests", m_tests->isChecked());
}

void ExportForm::recall()
{
    QSettings settings;
    settings.beginGroup(settingsGroup());
    for (QComboBox* box : {m_platform, m_kind, m_format}) {
        const int usual = box == m_platform ? static_cast<int>(os::platform) : 0;
        box->setCurrentIndex(std::clamp(settings.value(box->objectName(), usual).toInt(), 0, box->count() - 1));
    }
    m_usualName = usualName();
    m_output->setText(settings.value("output", toQt(m_project.parent_path() / toPath(m_usualName))).toString());
    m_recording->setText(settings.value("recording").toString());
    m_tests->setChecked(settings.value("tests", true).toBool());
    followPlatform();
}

void ExportForm::followPlatform()
{
    const bool isHere = m_platform->currentIndex() == static_cast<int>(os::platform);
    m_template->setEnabled(!isHere);
    m_template->setPlaceholderText(isHere ? tr("None is needed for this system")
                                          : tr("From Kiln's build for %1").arg(m_platform->currentText()));
    m_template->setText(isHere ? QString()
                               : QSettings().value("playerTemplates/" + m_platform->currentText()).toString());
    m_tests->setEnabled(isHere);
    m_recording->setEnabled(isHere);
    emit changed();
}

QString ExportForm::usualName() const
{
    return toQt(m_project.filename()) + (m_kind->currentIndex() == 1 ? "-server-" : "-")
           + m_platform->currentText().toLower();
}

void ExportForm::renameOutput()
{
    QString path = withoutArchiveEnding(m_output->text().trimmed());
    if (const QString before = std::exchange(m_usualName, usualName()); path.endsWith(before))
        path = path.chopped(before.size()) + m_usualName;
    if (!path.isEmpty())
        m_output->setText(path + m_format->currentData().toString());
}

void ExportForm::chooseOutput()
{
    const QFileInfo present(toQt(wholePathOf(*m_output, m_project)));
    FileDialog dialog(this, tr("Export Into"), QFileDialog::Directory);
    dialog.setDirectory(present.path());
    if (const QString folder = dialog.choose().value(0); !folder.isEmpty()) {
        const bool isUnnamed = m_output->text().trimmed().isEmpty();
        m_output->setText(
            QDir(folder).filePath(isUnnamed ? m_usualName + m_format->currentData().toString() : present.fileName()));
    }
}

} // namespace kiln
