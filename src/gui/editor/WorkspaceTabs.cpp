// How scenes come into a Workspace and leave it.

#include "core/files/FileWatch.h"
#include "core/formats/SceneFile.h"
#include "core/project/ProjectTypes.h"
#include "gui/editor/QtText.h"
#include "gui/editor/WorkspaceState.h"
#include "gui/editor/content/StarterScene.h"
#include "gui/editor/content/project/OpenDocument.h"

#include <QSettings>

namespace kiln {
namespace {

/// The scene that a journal's edits were made to. If its file has changed since, saving will ask.
Result<Document> startOf(const Journal::Content& journal, const ProjectFiles& files, Diagnostics& faults)
{
    if (const Result<std::string> text = files.readText(journal.scene); text && *text == journal.savedText)
        return Document::open(files, journal.scene, faults);
    files.types();
    Result<Scene> scene = parseScene(journal.savedText, journal.scene, faults);
    return scene ? Result<Document>(Document(files, std::move(*scene))) : scene.error();
}

/// A journal has no comments, so an object that undo brought back gets those that it was saved with.
void restoreComments(Edits& edits, const Scene& saved)
{
    for (Edit& edit : edits) {
        auto* add = std::get_if<AddObjects>(&edit);
        for (SceneObject& object : add ? std::span(add->objects) : std::span<SceneObject>()) {
            if (!saved.find(object.id))
                continue;
            for (const Record::Comment& each : saved.find(object.id)->record.comments())
                object.record.commentFor(each.key) = each;
        }
    }
}

} // namespace

Result<> Workspace::open(const std::filesystem::path& path)
{
    Diagnostics faults;
    Result<Document> opened = openDocument(path, faults);
    if (!opened)
        return opened.error();

    const bool isModel = opened->scene().file.empty() && opened->scene().size() > 0;
    replace(std::move(*opened));
    m_state->aimsCamera = isModel;
    announceOpened(faults);
    if (isModel)
        select({scene().children({}).back()});
    return {};
}

Result<> Workspace::openTab(const std::string& path)
{
    const std::string file = m_state->files().identify(path);
    const std::vector<TabInfo> before = tabs();
    if (const auto known = std::ranges::find(before, file, &TabInfo::file); known != before.end()) {
        showTab(static_cast<int>(known - before.begin()));
        return {};
    }
    Diagnostics faults;
    Result<Document> opened = Document::open(m_state->files(), file, faults);
    if (!opened)
        return opened.error();
    const int left = currentTab();
    const bool wasBlank = sceneFile().empty() && !isModified();
    show(addTab(std::move(*opened)), faults);
    if (wasBlank)
        closeTab(left);
    return {};
}

void Workspace::newScene()
{
    show(addTab(Document(m_state->files(), starterScene())), Diagnostics());
}

std::vector<Workspace::TabInfo> Workspace::tabs() const
{
    std::vector<TabInfo> all;
    all.reserve(m_state->tabs.size());
    for (const std::unique_ptr<Tab>& tab : m_state->tabs)
        all.push_back({tab->id(), tab->sheet().document.scene().file, tab->isModified(), tab->locked});
    return all;
}

Document::Texts Workspace::unsavedInAllTabs() const
{
    Document::Texts texts;
    for (const std::unique_ptr<Tab>& tab : m_state->tabs) {
        for (auto& [path, text] : tab->isModified() ? tab->sheet().document.unsavedFiles() : Document::Texts())
            texts[path] += text; // Several new scenes all have the empty path.
    }
    return texts;
}

int Workspace::currentTab() const
{
    return static_cast<int>(std::ranges::find(m_state->tabs, m_state->tab->id(), &Tab::id) - m_state->tabs.begin());
}

void Workspace::showTab(int index)
{
    if (index == currentTab())
        return;
    Tab& tab = *m_state->tabs.at(index);
    tab.sheet().followTypes();
    tab.sheet().reloadChanged();
    show(tab, Diagnostics());
}

void Workspace::closeTab(int index)
{
    if (m_state->tabs.size() == 1)
        newScene();
    else if (index == currentTab())
        showTab(index > 0 ? index - 1 : 1);
    if (const std::string file = tabs().at(index).file; !file.empty())
        m_state->diagnostics.withdraw(file);
    if (m_state->tabs[index].get() == m_state->shared)
        emit sharedTabClosing();
    m_state->tabs.erase(m_state->tabs.begin() + index);
    emit tabsChanged();
}

Result<> Workspace::recover(const std::filesystem::path& journal)
{
    Result<Journal::Content> content = Journal::read(journal);
    if (!content)
        return content.error();
    const bool isHere = content->root == m_state->files().root();
    Diagnostics faults;
    Result<Document> start = startOf(*content, isHere ? m_state->files() : ProjectFiles(content->root), faults);
    if (!start)
        return start.error();
    restoreComments(content->edits, start->scene());

    const std::vector<TabInfo> before = tabs();
    const auto twin = std::ranges::find(before, content->scene, &TabInfo::file);
    if (!isHere)
        replace(std::move(*start));
    Tab& tab = isHere ? addTab(std::move(*start)) : *m_state->tab;
    tab.applyWhatFits(tr("Recover").toStdString(), content->edits, faults);
    show(tab, faults);
    if (isHere && twin != before.end() && !twin->isModified)
        closeTab(static_cast<int>(twin - before.begin()));
    std::error_code ignored;
    std::filesystem::remove(journal, ignored);
    return {};
}

Tab& Workspace::addTab(Document document)
{
    const int id = ++m_state->lastTabId;
    const auto announce = [this, id](const Edit& edit) {
        if (m_state->tab && m_state->tab->id() == id && !inScratch())
            emit edited(edit);
    };
    return *m_state->tabs.emplace_back(std::make_unique<Tab>(id, m_state->recovery.journalFile(id), std::move(document),
                                                             *m_state->assets, m_state->diagnostics, announce));
}

void Workspace::show(Tab& tab, const Diagnostics& faults)
{
    m_state->real().history.endGesture();
    m_state->tab->finishStep();
    m_state->placer.cancelAll();
    m_state->scratch.reset();
    m_state->aimsCamera = false;
    m_state->tab->selection = std::move(m_state->selection);
    m_state->selection = tab.selection;
    m_state->tab = &tab;
    std::erase_if(m_state->selection, [this](ObjectId id) { return !scene().find(id); });
    announceOpened(faults);
}

void Workspace::replace(Document document)
{
    if (m_state->shared)
        emit sharedTabClosing();
    m_state->placer.cancelAll();
    m_state->scratch.reset();
    m_state->tab = nullptr;
    m_state->tabs.clear();
    m_state->selection.clear();
    m_state->aimsCamera = false;
    m_state->diagnostics.clear();
    const ProjectFiles& files = document.files();
    m_state->typeFaults = files.types().faults(); // Before it is trusted, so that this waits for no compiler.
    files.setTrusted(QSettings().value(State::trustSetting).toStringList().contains(toQt(files.root())));
    files.watch().start();
    files.types().lookForChanges(files);
    for (const Error& fault : files.types().isBusy() ? std::vector<Error>() : m_state->typeFaults)
        m_state->diagnostics.error(fault);
    m_state->assets = std::make_unique<AssetCache>(document.files(), m_state->importer, m_state->diagnostics);
    m_state->tab = &addTab(std::move(document));
}

} // namespace kiln
