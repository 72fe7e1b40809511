#include "gui/editor/files/FileCommands.h"

#include "core/base/Diagnostics.h"
#include "core/graph/Graph.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/content/project/SampleProject.h"
#include "gui/editor/export/ExportDialog.h"
#include "gui/editor/files/ImportGameDialog.h"
#include "gui/editor/files/NewProjectDialog.h"
#include "gui/editor/files/RecentScenes.h"
#include "gui/editor/play/KeepChangesQuestion.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/settings/ProjectSettingsDialog.h"
#include "gui/editor/widgets/Commands.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QApplication>
#include <QMenu>

namespace kiln {
namespace {

/// A project whose start scene has Git's conflict marks opens on an empty scene, so that Git can be used in it.
void tellOfSpoiltScene(Workspace& workspace, QWidget* window)
{
    if (!workspace.sceneFile().empty() || workspace.scene().size() > 0)
        return;
    for (const Diagnostic& fault : workspace.diagnostics().all()) {
        if (fault.severity != Severity::Error || assetKindOf(fault.location.file) != AssetKind::Scene)
            continue;
        const QString what = FileCommands::tr("%1 could not be opened, so the project shows an empty scene. Settle the "
                                              "conflict in Window > Version Control or in a text editor.");
        return showFailure(window, what.arg(toQt(fault.location.file)), {fault.location, fault.message});
    }
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, PlaySession& play, CodePanel& code, QWidget* window)
    : QObject(window)
    , m_workspace(&workspace)
    , m_play(&play)
    , m_code(&code)
    , m_window(window)
    , m_saver(new SceneSaver(workspace, play, code, window))
    , m_open(makeCommand(this, "open", tr("&Open…"), {QKeySequence::Open}, [this] { chooseAndOpen(); }))
    , m_save(makeCommand(this, "save", tr("&Save"), {QKeySequence::Save}, [this] {
        // Saving code must not ask for the name of a scene that has none yet.
        if (m_code->saveAll()
            && !(m_workspace->sceneFile().empty() && m_code->isAncestorOf(QApplication::focusWidget())))
            m_saver->save();
    }))
{}

void FileCommands::fillMenu(QMenu& menu)
{
    menu.addAction(
        makeCommand(this, "new-project", tr("New &Project…"), {tr("Ctrl+Shift+N")}, [this] { newProject(); }));
    menu.addAction(makeCommand(this, "new-scene", tr("&New Scene"), {QKeySequence::New}, [this] {
        if (leaveTab())
            m_workspace->newScene();
    }));
    menu.addAction(m_open);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addAction(makeCommand(this, "open-sample", tr("Open Sample &Game"), {}, [this] { openSample(); }));
    menu.addSeparator();
    menu.addAction(makeCommand(this, "next-tab", tr("Ne&xt Scene"), {tr("Ctrl+Tab")}, [this] {
        showTab((m_workspace->currentTab() + 1) % static_cast<int>(m_workspace->tabs().size()));
    }));
    menu.addAction(makeCommand(this, "close-tab", tr("&Close Scene"), {tr("Ctrl+Shift+W")},
                               [this] { closeTab(m_workspace->currentTab()); }));
    menu.addSeparator();
    menu.addAction(m_save);
    menu.addAction(makeCommand(this, "save-as", tr("Save &As…"), {tr("Ctrl+Shift+S")}, [this] { m_saver->saveAs(); }));
    menu.addSeparator();
    menu.addAction(makeCommand(this, "project-settings", tr("Project Se&ttings…"), {tr("Ctrl+,")},
                               [this] { ProjectSettingsDialog::showFor(*m_workspace, m_window); }));
    menu.addAction(makeCommand(this, "export", tr("&Export…"), {tr("Ctrl+Shift+E")}, [this] {
        ExportDialog::showFor(*m_workspace, [this] { return saveForExport(); }, m_window);
    }));
    QAction* trust = makeCommand(this, "trust", tr("Trust This Project's P&lugins"), {},
                                 [this] { m_workspace->setTrusted(!m_workspace->document().files().isTrusted()); });
    trust->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, trust,
            [this, trust] { trust->setChecked(m_workspace->document().files().isTrusted()); });
    menu.addAction(trust);
}

bool FileCommands::open(const std::filesystem::path& path)
{
    const bool isGraph = isGraphFile(path.string());
    const bool isHere =
        QFileInfo::exists(toQt(path)) && !m_workspace->isInOtherProject(std::filesystem::absolute(path));
    if (isHere && assetKindOf(path.string()) == AssetKind::Scene)
        return openInTab(path);
    if (!(isGraph && isHere) && !(confirmLeaving() && openNow(path)))
        return false;
    if (isGraph)
        emit graphRequested(m_workspace->document().files().relative(path));
    return true;
}

void FileCommands::openSample()
{
    if (const Result<std::filesystem::path> sample = sampleProject())
        open(*sample);
    else
        checkAndTell(*m_workspace, m_window, sample.error(), tr("The sample game could not be copied."));
}

bool FileCommands::confirmLeaving()
{
    commitTyping();
    if (!m_code->confirmLeaving() || !settlePlayChanges(*m_play, m_window))
        return false;
    const std::vector<Workspace::TabInfo> tabs = m_workspace->tabs();
    const int front = m_workspace->currentTab();
    for (int step = 0; step < std::ssize(tabs); ++step) {
        const int index = (front + step) % static_cast<int>(tabs.size());
        if (!tabs[index].isModified)
            continue;
        m_workspace->showTab(index);
        if (!confirmDropping())
            return false;
        if (m_workspace->tabs().size() != tabs.size()) // It was saved in another project, which is open now.
            return true;
    }
    m_workspace->showTab(front);
    emit leaving();
    return true;
}

/// An export is made of what is on disk.
bool FileCommands::saveForExport()
{
    const auto isUnsaved = [](const Workspace::TabInfo& tab) { return tab.isModified; };
    if (!m_code->saveAll() || !settlePlayChanges(*m_play, m_window))
        return false;
    const std::vector<Workspace::TabInfo> tabs = m_workspace->tabs();
    if (std::ranges::none_of(tabs, isUnsaved))
        return true;
    const int answer = askUser(QApplication::activeModalWidget(), tr("Save your changes first?"),
                               tr("Only what is saved is exported."), {tr("Save"), tr("Export Without"), tr("Cancel")});
    const int front = m_workspace->currentTab();
    for (int index = 0; answer == 0 && index < std::ssize(tabs); ++index) {
        if (!isUnsaved(tabs[index]))
            continue;
        m_workspace->showTab(index);
        if (!m_saver->save() || m_workspace->tabs().size() != tabs.size()) // It may have been saved in another project.
            return false;
    }
    m_workspace->showTab(front);
    return answer < 2;
}

void FileCommands::showTab(int index)
{
    if (index == m_workspace->currentTab() || !leaveTab())
        return;
    m_workspace->showTab(index);
    m_saver->pickUpOutsideChanges();
}

void FileCommands::closeTab(int index)
{
    if (m_workspace->tabs().at(index).isModified)
        showTab(index);
    if (index != m_workspace->currentTab() && !m_workspace->tabs().at(index).isModified)
        return m_workspace->closeTab(index);
    commitTyping();
    if (index == m_workspace->currentTab() && settlePlayChanges(*m_play, m_window) && confirmDropping()) {
        m_workspace->closeTab(m_workspace->currentTab());
        m_saver->pickUpOutsideChanges();
    }
}

bool FileCommands::openInTab(const std::filesystem::path& path)
{
    const std::string file = m_workspace->document().files().relative(path);
    if (file != m_workspace->scene().file
        && !(leaveTab()
             && checkAndTell(*m_workspace, m_window, m_workspace->openTab(file),
                             tr("%1 could not be opened.").arg(toQt(path)))))
        return false;
    m_saver->pickUpOutsideChanges();
    noteRecentScene(m_workspace->sceneFile());
    return true;
}

/// A prefab is saved, so that its instances in the other tabs follow at once. It can still be undone in its own.
bool FileCommands::leaveTab()
{
    commitTyping();
    if (!settlePlayChanges(*m_play, m_window))
        return false;
    if (!m_workspace->isModified() || isPrefabFile(m_workspace->scene().file))
        return !m_workspace->isModified() || m_saver->save();
    // Otherwise that prefab's own tab would start from the old file, and the two edits could not both be kept.
    for (const auto& [path, text] : m_workspace->document().unsavedFiles()) {
        if (isPrefabFile(path))
            return askUser(
                       m_window, tr("Save %1 first?").arg(m_workspace->sceneName()),
                       tr("You have applied changes to %1, which other tabs see once they are saved.").arg(toQt(path)),
                       {tr("Save"), tr("Cancel")})
                       == 0
                   && m_saver->save();
    }
    return true;
}

bool FileCommands::confirmDropping()
{
    if (!m_workspace->isModified())
        return true;
    const int answer = askUser(m_window, tr("Save the changes to %1?").arg(m_workspace->sceneName()),
                               tr("They will be lost otherwise."), {tr("Save"), tr("Discard"), tr("Cancel")});
    return answer == 0 ? m_saver->save() : answer == 1;
}

bool FileCommands::openNow(const std::filesystem::path& path)
{
    if (!checkAndTell(*m_workspace, m_window, m_workspace->open(path), tr("%1 could not be opened.").arg(toQt(path))))
        return false;
    noteRecentScene(m_workspace->sceneFile());
    tellOfSpoiltScene(*m_workspace, m_window);
    return true;
}

bool FileCommands::newProject(const QString& templateName)
{
    if (!confirmLeaving())
        return false;
    NewProjectDialog dialog(m_window);
    dialog.chooseTemplate(templateName);
    return dialog.exec() == QDialog::Accepted && openNow(dialog.projectFolder());
}

void FileCommands::importGame()
{
    ImportGameDialog dialog(m_window);
    if (dialog.exec() == QDialog::Accepted)
        open(dialog.projectFolder());
}

void FileCommands::chooseAndOpen()
{
    const QString filter = fileFilter(tr("Projects, scenes, models and graphs"), {AssetKind::Scene, AssetKind::Model},
                                      {"*.graph", toQt(std::string(Project::fileName))});
    FileDialog dialog(m_window, tr("Open"), QFileDialog::ExistingFile, toQt(m_workspace->document().files().root()));
    dialog.setNameFilter(filter);
    const QString file = dialog.choose().value(0);
    if (!file.isEmpty())
        open(toPath(file));
}

void FileCommands::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& file : recentScenes()) {
        if (QFileInfo::exists(file))
            menu.addAction(plainMenuText(QDir::toNativeSeparators(file)), this, [this, file] { open(toPath(file)); });
    }
}

} // namespace kiln
