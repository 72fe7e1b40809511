#include "gui/editor/code/CodePanel.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/ExternalEditor.h"
#include "gui/editor/code/FindBar.h"
#include "gui/editor/code/ModuleOffer.h"
#include "gui/editor/code/NewCode.h"
#include "gui/editor/content/project/FindFiles.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBlock>
#include <QTimer>
#include <QToolButton>

namespace kiln {

CodePanel::CodePanel(Workspace& workspace, CodeAdvisor& advisor)
    : m_workspace(&workspace)
    , m_advisor(&advisor)
    , m_root(workspace.document().files().root())
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_find(new FindBar)
    , m_offer(new ModuleOffer(workspace))
    , m_toolBar(makeToolBar())
{
    setAttribute(Qt::WA_StyledBackground);
    QLabel* hint = makePlainLabel(
        tr("Open a script, a shader, a logic set or a QML file,\nor start a new one, with the buttons above."), "dim");
    hint->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(hint);
    m_offer->layout()->setContentsMargins(12, 4, 6, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_offer);
    layout->addWidget(m_find);

    connect(m_tabs, &QTabBar::currentChanged, this, &CodePanel::showState);
    connect(&workspace, &Workspace::reported, this, [this](const Diagnostic& each) {
        const auto isSame = [&each](const Diagnostic& known) { return known.text() == each.text(); };
        if (each.severity == Severity::Note || codeKindOf(each.location.file) == CodeKind::None
            || std::ranges::any_of(m_reports, isSame) || m_reports.size() > 500)
            return;
        m_reports.push_back(each);
        showReports(each.location.file);
    });
    connect(&workspace, &Workspace::withdrawn, this, [this](const Diagnostic& each) {
        if (std::erase_if(m_reports, [&each](const Diagnostic& known) { return known.text() == each.text(); }) > 0)
            showReports(each.location.file);
    });
    connect(&workspace, &Workspace::opened, this, [this] {
        forgetReports();
        if (const std::filesystem::path& root = m_workspace->document().files().root();
            std::exchange(m_root, root) != root) {
            for (CodeFile* file : files())
                discard(file);
        }
    });
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &CodePanel::followDisk);
    watch->start(500);
    showState();
}

QWidget* CodePanel::makeToolBar()
{
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->setSpacing(2);
    m_tabs->setObjectName("codeTabs");
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(m_tabs, 1);

    const auto addMenu = [&](const char* icon, const QString& tip) {
        QToolButton* button = makeIconButton(icon, tip);
        button->setObjectName(QString(icon) + "Code");
        button->setMenu(new QMenu(button));
        layout->addWidget(button);
        return button->menu();
    };
    fillNewCodeMenu(*addMenu("add", tr("New")), *m_workspace);
    QMenu* openMenu = addMenu("open", tr("Open one of the project's files"));
    connect(openMenu, &QMenu::aboutToShow, this, [this, openMenu] { fillOpenMenu(*openMenu); });

    const auto addCommand = [&](const char* name, const QString& text, const QKeySequence& key, auto run,
                                const char* icon = nullptr) {
        auto* action = new QAction(icon ? theme::icon(icon, theme::dimText) : QIcon(), text, this);
        action->setObjectName(name);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setToolTip(key.isEmpty() ? text : tr("%1  (%2)").arg(text, key.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        m_needFile << action;
        if (icon) {
            QToolButton* button = makeIconButton({}, {});
            button->setDefaultAction(action);
            layout->addWidget(button);
        }
        return action;
    };
    addCommand("find-code", tr("Find and Replace"), QKeySequence::Find, [this] { m_find->open(false); }, "search");
    addCommand("replace-code", {}, tr("Ctrl+H"), [this] { m_find->open(true); });
    addCommand("find-next", {}, Qt::Key_F3, [this] { m_find->findNext(); });
    addCommand("find-previous", {}, tr("Shift+F3"), [this] { m_find->findNext(true); });
    addCommand("close-code", {}, tr("Ctrl+W"), [this] {
        if (confirmClosing(*current()))
            discard(current());
    });
    const auto run = [this] { emit runRequested(current()->code(), toQt(current()->path())); };
    m_run = addCommand("run-code", tr("Edit the Scene with This Script"), {}, run, "console");
    const auto openOutside = [this] {
        if (CodeFile& file = *current(); save(file))
            openInExternalEditor(*m_workspace, file.file(), file.textCursor().blockNumber() + 1);
    };
    addCommand("open-outside", tr("Open in My Editor"), tr("Ctrl+E"), openOutside, "external");
    return bar;
}

void CodePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_find->hide();
    else
        event->ignore();
}

void CodePanel::fillOpenMenu(QMenu& menu)
{
    menu.clear();
    const auto isCode = [](const QString& path) {
        return codeKindOf(path.toStdString()) != CodeKind::None && !path.startsWith("typings/");
    };
    for (const QString& path : findFiles(QDir(toQt(m_root)), isCode).mid(0, 300))
        menu.addAction(plainMenuText(path), this, [this, path] { open(path.toStdString()); });
    if (menu.isEmpty())
        menu.addAction(tr("The project has no code yet"))->setEnabled(false);
}

QList<CodeFile*> CodePanel::files() const
{
    QList<CodeFile*> all;
    for (int page = 1; page < m_pages->count(); ++page)
        all << static_cast<CodeFile*>(m_pages->widget(page));
    return all;
}

CodeFile* CodePanel::current() const
{
    return files().value(m_tabs->currentIndex());
}

bool CodePanel::open(const std::string& path, int line)
{
    const ProjectFiles& project = m_workspace->document().files();
    const Result<std::filesystem::path> found = project.resolve(path);
    if (!found) {
        m_workspace->reportFailure(found.error());
        return false;
    }
    const QList<CodeFile*> all = files();
    const int index = std::ranges::find(all, project.relative(*found), &CodeFile::path) - all.begin();
    if (index == all.size()) {
        auto file = std::make_unique<CodeFile>(project.relative(*found), *found, *m_advisor);
        if (const Result<> loaded = file->load(); !loaded) {
            m_workspace->reportFailure(loaded.error());
            return false;
        }
        connect(file.get(), &QPlainTextEdit::modificationChanged, this, &CodePanel::showState);
        QToolButton* closer = makeIconButton("close", tr("Close  (Ctrl+W)"));
        closer->setIconSize({10, 10});
        connect(closer, &QToolButton::clicked, this, [this, own = file.get()] {
            if (confirmClosing(*own))
                discard(own);
        });
        m_pages->addWidget(file.release());
        m_tabs->setTabButton(m_tabs->addTab({}), QTabBar::RightSide, closer);
        showReports(project.relative(*found));
    }
    m_tabs->setCurrentIndex(index);
    showState();
    if (line > 0)
        current()->goToLine(line);
    current()->setFocus();
    return true;
}

bool CodePanel::save(CodeFile& file)
{
    if (!file.isModified())
        return true;
    if (file.hasChangedOnDisk() && QFileInfo::exists(toQt(file.file()))) {
        const int answer =
            askUser(window(), tr("%1 has changed on disk.").arg(toQt(file.path())),
                    tr("Overwriting loses that change. Reloading shows it, and Undo then brings yours back."),
                    {tr("Overwrite"), tr("Reload"), tr("Cancel")}, 2);
        if (answer == 1)
            std::ignore = file.load();
        if (answer != 0)
            return false;
    }
    const Result<> saved = file.save();
    if (!saved) {
        showFailure(window(), tr("The file could not be saved."), saved.error());
        return false;
    }
    std::erase_if(m_reports, [&file](const Diagnostic& each) { return each.location.file == file.path(); });
    showReports(file.path());
    return true;
}

bool CodePanel::saveAll()
{
    return std::ranges::all_of(files(), [this](CodeFile* file) { return save(*file); });
}

bool CodePanel::confirmClosing(CodeFile& file)
{
    if (!file.isModified())
        return true;
    const int answer = askUser(window(), tr("Save the changes to %1?").arg(toQt(file.path())),
                               tr("They will be lost otherwise."), {tr("Save"), tr("Discard"), tr("Cancel")});
    if (answer == 1)
        std::ignore = file.load();
    return answer == 0 ? save(file) : answer == 1;
}

void CodePanel::followMove(const std::function<std::string(const std::string&)>& follow)
{
    for (CodeFile* file : files()) {
        if (const std::string path = follow(file->path()); path != file->path()) {
            discard(file);
            open(path);
        }
    }
}

bool CodePanel::confirmLeaving()
{
    return std::ranges::all_of(files(), [this](CodeFile* file) { return confirmClosing(*file); });
}

void CodePanel::discard(CodeFile* file)
{
    const int index = files().indexOf(file);
    m_pages->removeWidget(file);
    file->deleteLater();
    m_tabs->removeTab(index);
    showState();
}

void CodePanel::showState()
{
    const QList<CodeFile*> all = files();
    for (int index = 0; index < all.size() && index < m_tabs->count(); ++index) {
        m_tabs->setTabText(index,
                           plainMenuText(toQt(all[index]->file().filename())) + (all[index]->isModified() ? " •" : ""));
        m_tabs->setTabToolTip(index, plainToolTip(toQt(all[index]->path())));
    }
    CodeFile* file = current();
    m_pages->setCurrentIndex(all.indexOf(file) + 1);
    m_find->setTarget(file);
    setFocusProxy(file);
    for (QAction* action : std::as_const(m_needFile))
        action->setEnabled(file);
    m_run->setEnabled(file && file->kind() == CodeKind::Python);
    m_offer->setLogic(file && file->kind() == CodeKind::Logic ? file->code() : QString());
}

void CodePanel::forgetReports()
{
    m_reports.clear();
    for (CodeFile* file : files())
        showReports(file->path());
}

void CodePanel::showReports(const std::string& path)
{
    std::vector<Diagnostic> own;
    std::ranges::copy_if(m_reports, std::back_inserter(own),
                         [&path](const Diagnostic& each) { return each.location.file == path; });
    for (CodeFile* file : files()) {
        if (file->path() == path)
            file->mark(CodeView::Finder::Console, own);
    }
}

/// A file that has gone, or can no longer be read, keeps its text, to be saved again.
void CodePanel::followDisk()
{
    for (CodeFile* file : files()) {
        if (!file->isModified() && file->hasChangedOnDisk() && !file->load())
            file->document()->setModified(true);
    }
    if (const CodeFile* file = current(); file && isVisible() && file->kind() == CodeKind::Logic)
        m_offer->setLogic(file->code());
}

} // namespace kiln
