// How a Workspace saves the scene in front, and follows its files.

#include "core/project/Project.h"
#include "gui/editor/QtText.h"
#include "gui/editor/WorkspaceState.h"
#include "gui/editor/content/project/Relocation.h"
#include "tools/references/FileMove.h"

namespace kiln {

std::filesystem::path Workspace::sceneFile() const
{
    const Document& real = m_state->real().document;
    if (real.scene().file.empty())
        return {};
    return (real.files().root() / real.scene().file).lexically_normal();
}

QString Workspace::sceneName() const
{
    return sceneFile().empty() ? tr("Untitled") : toQt(sceneFile().filename());
}

bool Workspace::isModified() const
{
    return m_state->tab->isModified();
}

StringList Workspace::changedOnDisk() const
{
    return m_state->real().document.changedOnDisk();
}

Result<> Workspace::save(bool overwrite)
{
    assert(!sceneFile().empty());
    if (std::error_code ignored; !std::filesystem::exists(sceneFile(), ignored)) // Write it even if it is unedited.
        return saveAs(sceneFile());
    endGesture();
    return finishSaving(m_state->real().document.save(overwrite));
}

Result<> Workspace::saveAs(const std::filesystem::path& file)
{
    if (assetKindOf(file.string()) != AssetKind::Scene)
        return Error{{file.string()}, "the name of a scene's file must end in .scene"};
    if (Result<> free = checkUnshared(m_state->tab); !free && file != sceneFile())
        return free;
    endGesture();
    Document& real = m_state->real().document;
    const Result<ProjectFiles> home = Project::filesAround(file.parent_path());
    if (!home)
        return home.error();
    if (isInOtherProject(file)) {
        if (std::ranges::count_if(m_state->tabs, &Tab::isModified) > (isModified() ? 1 : 0))
            return Error{{file.string()}, "this leaves the project, so first save or close the other tabs"};
        if (Result<> written = saveInOtherProject(real, *home, home->relative(file)); !written)
            return written;
        const std::vector<ObjectId> selected = selection();
        Result<> reopened = open(file);
        select(selected);
        return reopened;
    }

    return finishSaving(real.saveAs(home->relative(file)));
}

Result<> Workspace::finishSaving(Result<> written)
{
    if (written)
        m_state->tab->markSaved();
    emit saved();
    emit historyChanged();
    return written;
}

bool Workspace::isInOtherProject(const std::filesystem::path& file) const
{
    const Result<ProjectFiles> home = Project::filesAround(file.parent_path());
    return home && home->root() != document().files().root();
}

Result<> Workspace::keepBothVersions()
{
    return takeUpChangedFiles(true);
}

Result<> Workspace::takeUpChangedFiles(bool keepsCopies)
{
    if (Result<> free = checkUnshared(m_state->tab); !free)
        return free;
    Document kept = m_state->real().document;
    if (const Result<> forgotten = kept.forgetChangedFiles(keepsCopies); !forgotten)
        return forgotten;
    const bool hasEdits = isModified() && !kept.unsavedFiles().empty();
    m_state->tab->replace(std::move(kept), hasEdits);
    announceReplaced();
    return {};
}

Result<> Workspace::reload()
{
    if (Result<> free = checkUnshared(m_state->tab); !free)
        return free;
    const Scene& real = m_state->real().document.scene();
    if (const StringList changed = changedOnDisk(); !changed.empty() && changed.front() != real.file)
        return takeUpChangedFiles(false);
    Result<Document> fresh = sceneFile().empty() ? Document(m_state->files(), real)
                                                 : Document::open(m_state->files(), real.file, m_state->diagnostics);
    if (!fresh)
        return fresh.error();
    m_state->scratch.reset();
    m_state->tab->replace(std::move(*fresh), false);
    announceReplaced();
    return {};
}

Result<> Workspace::moveFile(const FileMove& move)
{
    if (inScratch())
        return Error{{}, "the game is using the files; stop it first"};
    if (Result<> free = checkUnshared(m_state->shared); !free)
        return free;
    endGesture();
    std::vector<Tab::Past> pasts;
    for (const std::unique_ptr<Tab>& tab : m_state->tabs) {
        const StringList changed = tab->sheet().document.changedOnDisk();
        if (!changed.empty() && tab->isModified())
            return Error{{changed.front()}, "this has changed on disk and here; save or reload it first"};
        pasts.push_back(changed.empty() ? tab->past() : Tab::Past{.steps = {.saved = 0}});
    }

    Diagnostics warnings;
    if (const Result<StringList> moved = move.perform(m_state->files(), warnings); !moved)
        return moved.error();
    m_state->diagnostics.clear();
    m_state->assets->reloadChanged();
    for (std::size_t index = 0; index < pasts.size(); ++index)
        m_state->tabs[index]->follow(move, std::move(pasts[index]));
    announceOpened(warnings);
    return {};
}

} // namespace kiln
