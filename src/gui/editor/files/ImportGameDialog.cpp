#include "gui/editor/files/ImportGameDialog.h"

#include "core/files/Installation.h"
#include "gui/editor/QtText.h"
#include "gui/editor/files/ImportReportView.h"
#include "gui/editor/files/NewProjectDialog.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace kiln {

ImportGameDialog::ImportGameDialog(QWidget* parent)
    : QDialog(parent)
    , m_file(makeNamedField("file", tr("A .blend file")))
    , m_folder(makeNamedField("folder", tr("A folder that is new or empty")))
    , m_form(makeForm())
    , m_progress(new QProgressBar)
    , m_error(makePlainLabel({}, "error"))
    , m_report(new ImportReportView)
{
    setWindowTitle(tr("Import Blender Game"));
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    setMinimumWidth(560);
    m_progress->setRange(0, 0);
    m_error->setObjectName("error");
    m_error->setWordWrap(true);

    auto* buttons = new QDialogButtonBox;
    m_leave = buttons->addButton(QDialogButtonBox::Cancel);
    m_go = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_go->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { m_report->isHidden() ? start() : accept(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_file, &QLineEdit::textChanged, this, &ImportGameDialog::suggestFolder);
    for (const QLineEdit* field : {m_file, m_folder})
        connect(field, &QLineEdit::textChanged, this, [this] { setBusy(false); });
    connect(&m_process, qOverload<int, QProcess::ExitStatus>(&QProcess::finished), this, &ImportGameDialog::finish);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_progress, m_error, m_report, buttons})
        layout->addWidget(part, part == m_report ? 1 : 0);
    m_report->hide();
    m_error->hide();
    setBusy(false);
    m_file->setFocus();
}

ImportGameDialog::~ImportGameDialog()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

QWidget* ImportGameDialog::makeForm()
{
    addBrowseButton(*m_file, tr("Import Blender Game"), tr("Blender files (*.blend)"));
    addBrowseButton(*m_folder, tr("Import Into"));
    QLabel* about = makePlainLabel(tr("Turns a game of Blender 2.50 to 2.79, or of UPBGE 0.2, into a project. The file "
                                      "is not changed, and its scripts do not run until you play."),
                                   "dim");
    about->setWordWrap(true);

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->setSpacing(10);
    form->addRow(about);
    form->addRow(tr("&Game"), m_file);
    form->addRow(tr("&Project"), m_folder);
    return widget;
}

std::filesystem::path ImportGameDialog::projectFolder() const
{
    return toPath(QFileInfo(m_folder->text().trimmed()).absoluteFilePath());
}

/// Unless the user has chosen one.
void ImportGameDialog::suggestFolder()
{
    if (m_folder->text() != m_suggestion)
        return;
    const QDir place(NewProjectDialog::usualPlace());
    const QString name = QFileInfo(m_file->text()).completeBaseName();
    m_suggestion = name.isEmpty() ? QString() : place.filePath(name);
    for (int number = 2; QFileInfo::exists(m_suggestion); ++number)
        m_suggestion = place.filePath(name + ' ' + QString::number(number));
    m_folder->setText(m_suggestion);
}

void ImportGameDialog::setBusy(bool isBusy)
{
    m_form->setEnabled(!isBusy);
    m_progress->setVisible(isBusy);
    m_go->setEnabled(!isBusy && !m_file->text().trimmed().isEmpty() && !m_folder->text().trimmed().isEmpty());
}

void ImportGameDialog::start()
{
    m_error->hide();
    setBusy(true);
    m_process.start(toQt(programPath("kiln")), {"import", "--json", "--output", toQt(projectFolder()),
                                                QFileInfo(m_file->text().trimmed()).absoluteFilePath()});
}

void ImportGameDialog::finish()
{
    setBusy(false);
    const QJsonDocument report = QJsonDocument::fromJson(m_process.readAllStandardOutput());
    if (!report.isObject()) {
        const QString said = QString::fromUtf8(m_process.readAllStandardError()).trimmed();
        m_error->setText(said.isEmpty() ? tr("The import has stopped: %1").arg(m_process.errorString()) : said);
        m_error->show();
        return m_file->setFocus();
    }
    m_form->hide();
    m_report->setReport(report.object());
    m_report->show();
    m_go->setText(tr("Open Project"));
    m_go->setFocus();
    m_leave->setText(tr("Close"));
    const QPoint middle = geometry().center();
    resize(size().expandedTo({900, 560}));
    move(middle - rect().center());
}

} // namespace kiln
