#include "gui/editor/Workspace.h"

#include "core/files/FileWatch.h"
#include "core/project/ProjectTypes.h"
#include "gui/editor/QtText.h"
#include "gui/editor/WorkspaceState.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/content/StarterScene.h"
#include "gui/editor/content/project/FindFiles.h"
#include "gui/editor/content/project/OpenDocument.h"
#include "gui/editor/play/Spawned.h"
#include "gui/editor/timeline/ClipDisplay.h"
#include "tools/references/Renaming.h"

#include <QSettings>

namespace kiln {
namespace {

constexpr int pollMilliseconds = 30;
constexpr int watchMilliseconds = 100;

/// If all that the edits do is to rename an object, this also has what refers to it follow.
Renaming followingRename(const Document& document, const Edits& edits)
{
    const auto* set = edits.size() == 1 ? std::get_if<SetField>(&edits.front()) : nullptr;
    const std::string* name = set && set->value ? set->value->getIf<std::string>() : nullptr;
    if (!name || set->key != ObjectKey::name || !document.scene().find(set->object))
        return {edits};
    return Renaming::ofObject(document, listFiles(document.files().root()), set->object, *name);
}

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent), m_state(std::make_unique<State>(*this))
{
    qRegisterMetaType<Diagnostic>("kiln::Diagnostic");
    m_state->pollTimer.setInterval(pollMilliseconds);
    connect(&m_state->pollTimer, &QTimer::timeout, this, &Workspace::poll);
    replace(homelessDocument());

    auto* watchTimer = new QTimer(this);
    connect(watchTimer, &QTimer::timeout, this, [this] {
        if (!history().inGesture())
            document().files().watch().takeChange() ? reloadAssets() : takeTypes();
    });
    watchTimer->start(watchMilliseconds);
}

Workspace::~Workspace() = default;

const Document& Workspace::document() const
{
    return m_state->current().document;
}

const Scene& Workspace::scene() const
{
    return document().scene();
}

const History& Workspace::history() const
{
    return m_state->current().history;
}

Stage& Workspace::stage()
{
    return m_state->current().stage;
}

Diagnostics& Workspace::diagnostics()
{
    return m_state->diagnostics;
}

void Workspace::reportFailure(const Error& error)
{
    emit reported({Severity::Error, error.location, error.message});
}

bool Workspace::apply(const QString& label, const Edits& edits)
{
    if (const std::optional<Edits> keys = ClipDisplay::of(*this).asKeys(edits))
        return apply(label, *keys);
    const auto setsForeign = [this](const Edit& edit) {
        const auto* set = std::get_if<SetField>(&edit);
        return set && scene().find(set->object) && !writtenObject(*this, set->object);
    };
    if (std::ranges::any_of(edits, setsForeign)) {
        reportFailure({{}, "the game has gone on to another scene; open that one to change its objects for good"});
        return false;
    }
    const Renaming whole = followingRename(document(), edits);
    for (const Error& place : whole.leftOver)
        emit reported({Severity::Warning, place.location, place.message});
    const Result<Edits> fitted = isPrefabFile(scene().file) ? keepOneRoot(scene(), whole.edits) : whole.edits;
    const Result<> result = fitted ? m_state->current().history.apply(label.toStdString(), *fitted) : fitted.error();
    if (!result)
        reportFailure(result.error());
    settle();
    return static_cast<bool>(result);
}

void Workspace::beginGesture()
{
    endGesture();
    m_state->current().history.beginGesture();
}

void Workspace::endGesture()
{
    if (!history().inGesture())
        return;
    m_state->current().history.endGesture();
    m_state->tab->finishStep();
    emit historyChanged();
}

void Workspace::cancelGesture()
{
    if (!history().inGesture())
        return;
    m_state->current().history.cancelGesture();
    settle();
}

void Workspace::undo()
{
    m_state->current().history.undo();
    settle();
}

void Workspace::redo()
{
    m_state->current().history.redo();
    settle();
}

void Workspace::beginScratch()
{
    assert(!inScratch());
    endGesture();
    m_state->scratch = std::make_unique<Sheet>(m_state->real().document, *m_state->assets, m_state->diagnostics,
                                               [this](const Edit& edit) { emit edited(edit); });
    announceReplaced();
}

void Workspace::endScratch()
{
    if (!inScratch())
        return;
    m_state->scratch.reset();
    announceReplaced();
}

bool Workspace::inScratch() const
{
    return m_state->scratch != nullptr;
}

void Workspace::placeModel(const std::filesystem::path& file, glm::vec3 position)
{
    m_state->placer.place(file, position);
    m_state->pollTimer.start();
}

void Workspace::setTrusted(bool trusted)
{
    const ProjectFiles& files = document().files();
    QStringList roots = QSettings().value(State::trustSetting).toStringList();
    roots.removeAll(toQt(files.root()));
    QSettings().setValue(State::trustSetting, trusted ? roots << toQt(files.root()) : roots);
    files.setTrusted(trusted);
    m_state->assets->reloadConverted();
    reloadAssets();
    emit trustChanged();
}

void Workspace::takeTypes()
{
    ProjectTypes& types = document().files().types();
    if (!types.takeChanges())
        return;
    for (const Error& fault : std::exchange(m_state->typeFaults, types.faults()))
        m_state->diagnostics.withdraw(fault.location.file);
    for (const Error& fault : m_state->typeFaults)
        m_state->diagnostics.error(fault);
    if (m_state->real().followTypes())
        m_state->real().reportAgain(m_state->diagnostics);
    if (inScratch())
        m_state->scratch->followTypes();
    m_state->assets->reloadConverted();
    settle();
    emit typesChanged();
}

void Workspace::reloadAssets()
{
    document().files().types().lookForChanges(document().files());
    takeTypes();
    m_state->real().reloadChanged();
    if (inScratch())
        m_state->scratch->reloadChanged();
    settle();
}

std::vector<AssetCache::Loading> Workspace::loading() const
{
    std::vector<AssetCache::Loading> all = m_state->placer.copying();
    std::ranges::move(m_state->assets->loading(), std::back_inserter(all));
    return all;
}

const std::vector<ObjectId>& Workspace::selection() const
{
    return m_state->selection;
}

ObjectId Workspace::spawned() const
{
    return inScratch() ? m_state->spawned : ObjectId();
}

std::vector<ObjectId> Workspace::shownSelection() const
{
    return spawned().empty() ? selection() : std::vector{spawned()};
}

ObjectId Workspace::activeObject() const
{
    return selection().empty() ? spawned() : selection().back();
}

void Workspace::select(std::vector<ObjectId> objects)
{
    const ObjectId last = objects.empty() ? ObjectId() : objects.back();
    std::unordered_set<ObjectId> seen;
    std::erase_if(objects, [&](ObjectId id) { return !writtenObject(*this, id) || !seen.insert(id).second; });
    const bool isSpawned = inScratch() && objects.empty() && (last == spawned() || stage().world().find(last));
    const ObjectId before = std::exchange(m_state->spawned, isSpawned ? last : ObjectId());
    if (objects == m_state->selection && before == m_state->spawned)
        return;
    m_state->selection = std::move(objects);
    emit selectionChanged();
}

const std::unordered_set<ObjectId>& Workspace::locked() const
{
    return m_state->tab->locked;
}

void Workspace::setLocked(ObjectId object, bool isLocked)
{
    if (isLocked)
        m_state->tab->locked.insert(object);
    else
        m_state->tab->locked.erase(object);
    emit lockedChanged();
}

void Workspace::showRunning(const std::vector<ObjectId>& changed)
{
    stage().extractor().extract();
    if (!m_state->pollTimer.isActive() && !loading().empty())
        m_state->pollTimer.start();
    emit runningChanged(changed);
    if (!changed.empty())
        select(shownSelection());
}

void Workspace::announceOpened(const Diagnostics& faults)
{
    // The console empties itself, so what making the stage brought up has to be said again.
    std::vector<Diagnostic> all = faults.all();
    std::ranges::copy(m_state->diagnostics.all(), std::back_inserter(all));
    m_state->diagnostics.clear();
    m_state->opening = true;
    emit documentReplaced();
    emit opened();
    emit tabsChanged();
    for (const Diagnostic& fault : all)
        m_state->diagnostics.report(fault);
    emit selectionChanged();
    settle();
}

void Workspace::announceReplaced()
{
    std::erase_if(m_state->selection, [this](ObjectId id) { return !scene().find(id); });
    m_state->spawned = {};
    emit documentReplaced();
    emit selectionChanged();
    settle();
}

/// Brings the selection and the draw list up to date with the document, and tells the docks.
void Workspace::settle()
{
    m_state->tab->finishStep();
    stage().extractor().extract();
    const std::vector<ObjectId> added = m_state->current().takeAdded();
    select(added.empty() ? shownSelection() : added);

    if (!m_state->pollTimer.isActive() && (m_state->opening || !loading().empty()))
        m_state->pollTimer.start();
    emit stageChanged();
    emit historyChanged();
}

void Workspace::poll()
{
    m_state->placer.poll();
    if (m_state->assets->poll())
        settle();
    if (loading().empty()) {
        m_state->pollTimer.stop();
        if (std::exchange(m_state->opening, false))
            finishOpening();
    }
    emit loadingChanged();
}

void Workspace::finishOpening()
{
    if (std::exchange(m_state->aimsCamera, false) && !inScratch()) {
        // This completes the new scene and is no change of the user's, so it goes past the history.
        Document& real = m_state->real().document;
        for (const Edit& edit : fitStarterScene(real.scene(), stage().extractor().bounds()))
            std::ignore = real.apply(edit);
        settle();
    }
    emit openedSceneLoaded();
}

} // namespace kiln
