#include "gui/editor/git/OpenFiles.h"

#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

#include <QFileInfo>

namespace kiln {
namespace {

/// -1 if there is none.
template <class Key> int indexOfTab(const Workspace& workspace, const Key& key, Key Workspace::TabInfo::* member)
{
    const std::vector<Workspace::TabInfo> tabs = workspace.tabs();
    const auto found = std::ranges::find(tabs, key, member);
    return found == tabs.end() ? -1 : static_cast<int>(found - tabs.begin());
}

} // namespace

OpenFiles::OpenFiles(Workspace& workspace, FileCommands& files, CodePanel& code, QWidget& window)
    : m_workspace(&workspace)
    , m_files(&files)
    , m_code(&code)
    , m_window(&window)
{}

StringList OpenFiles::unsaved() const
{
    StringList paths;
    for (const Workspace::TabInfo& tab : m_workspace->tabs()) {
        if (tab.isModified && !tab.file.empty())
            paths.push_back(tab.file);
    }
    for (const CodeFile* file : m_code->files()) {
        if (file->isModified())
            paths.push_back(file->path());
    }
    return paths;
}

bool OpenFiles::saveAll()
{
    commitTyping();
    if (!m_code->saveAll())
        return false;
    const int front = m_workspace->currentTab();
    const std::vector<Workspace::TabInfo> tabs = m_workspace->tabs();
    for (int step = 0; step < std::ssize(tabs); ++step) {
        const int index = (front + step) % static_cast<int>(tabs.size());
        if (!tabs[index].isModified || tabs[index].file.empty())
            continue;
        m_files->showTab(index);
        // It may have been saved in another project, which is open now.
        if (m_workspace->currentTab() != index || !m_files->saver().save() || m_workspace->tabs().size() != tabs.size())
            return false;
    }
    m_files->showTab(front);
    return true;
}

bool OpenFiles::showScene(const std::string& path)
{
    if (m_workspace->scene().file == path)
        return true;
    const Result<std::filesystem::path> file = m_workspace->document().files().resolve(path);
    if (!file)
        showFailure(m_window, Workspace::tr("%1 is not there. Restore the whole file.").arg(toQt(path)), file.error());
    return file && m_files->open(*file) && m_workspace->scene().file == path;
}

void OpenFiles::edit(const std::string& path, int line)
{
    if (assetKindOf(path) == AssetKind::Scene)
        showScene(path);
    else
        emit m_workspace->codeRequested(toQt(path), line);
}

OpenFiles::Stamps OpenFiles::stamps() const
{
    Stamps all;
    for (const Workspace::TabInfo& tab : m_workspace->tabs()) {
        if (!tab.file.empty())
            all[tab.file] = FileStamp::of(m_workspace->document().files().root() / tab.file);
    }
    return all;
}

void OpenFiles::pickUpChanges(const Stamps& before)
{
    const int front = m_workspace->tabs().at(m_workspace->currentTab()).id;
    m_files->saver().pickUpOutsideChanges();
    for (const auto& [path, stamp] : stamps()) {
        const auto old = before.find(path);
        if (old == before.end() || old->second == stamp || m_workspace->inScratch())
            continue;
        if (QFileInfo::exists(toQt(m_workspace->document().files().root() / path)))
            m_files->showTab(indexOfTab(*m_workspace, path, &Workspace::TabInfo::file));
        else
            closeVanished(path);
    }
    if (const int index = indexOfTab(*m_workspace, front, &Workspace::TabInfo::id); index >= 0)
        m_files->showTab(index);
}

/// Left open, it would put the file on this branch with the next save.
void OpenFiles::closeVanished(const std::string& path)
{
    Diagnostics ignored;
    const Result<Project> project = Project::open(m_workspace->document().files(), {}, ignored);
    if (project && m_workspace->tabs().size() == 1 && project->files.resolve(project->target))
        showScene(project->target);
    m_files->closeTab(indexOfTab(*m_workspace, path, &Workspace::TabInfo::file));
}

} // namespace kiln
