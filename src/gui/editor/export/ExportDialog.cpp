#include "gui/editor/export/ExportDialog.h"

#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "game/DesktopEntry.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/export/ExportForm.h"
#include "gui/editor/settings/ProjectSettingsDialog.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "tools/export/ExportOptions.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>
#include <QTextEdit>
#include <QUrl>

#include <cmath>

namespace kiln {

void ExportDialog::showFor(Workspace& workspace, std::function<bool()> saveAll, QWidget* parent)
{
    if (!QFileInfo::exists(toQt(workspace.document().files().root() / Project::fileName))) {
        return showFailure(parent, tr("Only a project can be exported."),
                           {{}, tr("Saving File > Project Settings makes the scene's folder one.").toStdString()});
    }
    auto* dialog = new ExportDialog(workspace, std::move(saveAll), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

ExportDialog::ExportDialog(Workspace& workspace, std::function<bool()> saveAll, QWidget* parent)
    : QDialog(parent)
    , m_workspace(&workspace)
    , m_saveAll(std::move(saveAll))
    , m_process(new ExportProcess(this))
    , m_heading(makePlainLabel({}))
    , m_form(new ExportForm(workspace.document().files().root()))
    , m_progress(new QProgressBar)
    , m_status(makePlainLabel({}, "dim"))
    , m_report(new QTextEdit)
{
    setWindowTitle(tr("Export"));
    setWindowFlag(Qt::WindowContextHelpButtonHint, false);
    resize(640, 660);
    m_progress->setTextVisible(false);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_report->setReadOnly(true);
    m_report->setFrameShape(QFrame::NoFrame);
    m_report->document()->setDocumentMargin(10);
    m_report->setPlaceholderText(tr("Faults, and the size of each part, will be shown here."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(12);
    layout->addLayout(makeHeading());
    layout->addWidget(m_form);
    layout->addWidget(m_progress);
    layout->addWidget(m_status);
    layout->addWidget(m_report, 1);
    layout->addLayout(makeButtons());

    connect(m_form, &ExportForm::changed, this, &ExportDialog::showLack);
    connect(m_process, &ExportProcess::stepped, this, [this](const QString& step) { setStatus(step + "…", "dim"); });
    connect(m_process, &ExportProcess::reported, this, &ExportDialog::addMessage);
    connect(m_process, &ExportProcess::ended, this, &ExportDialog::finish);
    showHeading();
    setRunning(false);
    showLack();
    m_export->setFocus();
}

QLayout* ExportDialog::makeHeading()
{
    m_heading->setObjectName("heading");
    m_heading->setStyleSheet("font-weight: 600;");
    QPushButton* settings = makeLinkButton(tr("Title, icon, version and excluded files…"));
    settings->setAutoDefault(false);
    connect(settings, &QPushButton::clicked, this, [this] {
        ProjectSettingsDialog::showFor(*m_workspace, this);
        if (const auto* dialog = findChild<ProjectSettingsDialog*>())
            connect(dialog, &QDialog::accepted, this, &ExportDialog::showHeading);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_heading, 1);
    row->addWidget(settings);
    return row;
}

QLayout* ExportDialog::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const char* name, const QString& text, const auto& act) {
        QPushButton* button = makeNamedButton(name, text);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    m_play =
        add("play", tr("&Play"), [this] { QProcess::startDetached(m_exported + "/play" + os::programEnding, {}); });
    m_reveal = add("reveal", tr("Show in F&older"), [this] {
        // The desktop's opener can fail after it has started, unseen from here, so the path is shown either way.
        const QString place = tr("The export is at %1").arg(QDir::toNativeSeparators(m_exported));
        if (QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_exported).path())))
            setStatus(place, "");
        else
            setStatus(tr("No file manager could be started. %1").arg(place), "warning");
    });
    row->addStretch();
    m_export = add("export", tr("&Export"), [this] { start(); });
    m_export->setDefault(true);
    m_close = add("close", {}, [this] { reject(); });
    return row;
}

void ExportDialog::showHeading()
{
    Diagnostics unheard;
    const ProjectFiles& files = m_workspace->document().files();
    const Result<Project> project = Project::open(files, std::string(Project::fileName), unheard);
    const DesktopEntry game(project ? project->settings : ProjectSettings(), files.root().filename().string());
    m_heading->setText(m_heading->fontMetrics().elidedText(toQt(game.title + ' ' + game.version), Qt::ElideRight, 280));
}

void ExportDialog::showLack()
{
    const QString lack = m_form->lack();
    m_export->setEnabled(lack.isEmpty());
    setStatus(lack.isEmpty() ? tr("Ready to export.") : lack, "dim");
}

void ExportDialog::setStatus(const QString& text, const char* role)
{
    m_status->setText(text);
    m_status->setProperty("role", role);
    style()->unpolish(m_status);
    style()->polish(m_status);
}

void ExportDialog::start()
{
    if (!m_saveAll())
        return;
    m_form->remember();
    m_report->clear();
    m_exported.clear();
    m_isStopping = false;
    const ExportOptions options = m_form->options();
    setRunning(true);
    setStatus(tr("Starting…"), "dim");
    m_process->start(options);
}

void ExportDialog::addMessage(const Diagnostic& diagnostic)
{
    if (m_isStopping)
        return;
    const QString text = toQt(Error{diagnostic.location, diagnostic.message}.text());
    const QColor color = diagnostic.severity == Severity::Error     ? theme::error
                         : diagnostic.severity == Severity::Warning ? theme::warning
                                                                    : theme::dimText;
    m_report->append(QStringLiteral("<p style='white-space:pre-wrap; margin:0 0 6px 0; color:%1'>%2</p>")
                         .arg(color.name(), text.toHtmlEscaped()));
    if (diagnostic.severity == Severity::Error && !diagnostic.location.file.empty())
        m_workspace->reportFailure({diagnostic.location, diagnostic.message}); // The console leads to the line.
}

void ExportDialog::finish(const ExportProcess::Outcome& outcome)
{
    m_exported = outcome.output;
    setRunning(false);
    if (m_exported.isEmpty()) {
        return setStatus(m_isStopping ? tr("Stopped. Nothing was changed.")
                                      : tr("The export failed. Nothing was changed."),
                         m_isStopping ? "dim" : "error");
    }
    setStatus(tr("Exported. Self-test %1.").arg(outcome.selfTest),
              outcome.selfTest.startsWith("failed") ? "warning" : "");
    QString rows;
    for (const auto& [title, bytes] : outcome.sizes) {
        const QColor color = title == "Total" || title == "Archive" ? theme::text : theme::dimText;
        rows += QStringLiteral("<tr style='color:%1'><td>%2</td><td align='right'>%3</td></tr>")
                    .arg(color.name(), title,
                         tr("%L1 MB").arg(std::ceil(static_cast<double>(bytes) / 1e5) / 10, 0, 'f', 1));
    }
    m_report->append("<table width='100%' cellpadding='1'>" + rows + "</table>");
    m_report->moveCursor(QTextCursor::Start);
}

void ExportDialog::setRunning(bool isRunning)
{
    m_form->setEnabled(!isRunning);
    m_export->setEnabled(!isRunning);
    m_close->setText(isRunning ? tr("Stop") : tr("Close"));
    m_progress->setRange(0, isRunning ? 0 : 1);
    m_progress->setValue(m_exported.isEmpty() ? 0 : 1);
    const ExportOptions options = m_form->options();
    m_play->setEnabled(QFileInfo(m_exported).isDir() && options.platform == os::platform && !options.isServer);
    m_reveal->setEnabled(!m_exported.isEmpty());
}

void ExportDialog::reject()
{
    if (!m_process->isRunning())
        return QDialog::reject();
    m_isStopping = true;
    m_process->cancel();
}

} // namespace kiln
