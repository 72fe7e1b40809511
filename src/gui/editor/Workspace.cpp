#include "gui/editor/Workspace.h"

#include "core/files/FileWatch.h"
#include "core/files/Project.h"
#include "core/project/ProjectTypes.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Sheet.h"
#include "gui/editor/content/ModelPlacer.h"
#include "gui/editor/content/OpenDocument.h"
#include "gui/editor/content/Prefabs.h"
#include "gui/editor/content/Relocation.h"
#include "gui/editor/content/StarterScene.h"
#include "gui/editor/play/Spawned.h"
#include "gui/editor/timeline/ClipDisplay.h"
#include "import/ImportProcess.h"

#include <QSettings>
#include <QTimer>

namespace kiln {
namespace {

constexpr int pollMilliseconds = 30;
constexpr int watchMilliseconds = 100;
constexpr const char* trustSetting = "trustedProjects";

} // namespace

struct Workspace::State {
    explicit State(Workspace& owner)
        : diagnostics([&owner](const Diagnostic& diagnostic) { emit owner.reported(diagnostic); },
                      [&owner](const Diagnostic& diagnostic) { emit owner.withdrawn(diagnostic); })
        , placer(owner, importer)
    {}

    Sheet& current() const { return scratch ? *scratch : *real; }

    Diagnostics diagnostics;
    ImportProcess importer;
    std::unique_ptr<AssetCache> assets;
    std::unique_ptr<Sheet> real;
    std::unique_ptr<Sheet> scratch;
    ModelPlacer placer;
    std::vector<ObjectId> selection;
    ObjectId spawned;
    std::vector<Error> typeFaults; ///< As last reported.
    QTimer pollTimer;
    bool opening = false;    ///< Until openedSceneLoaded().
    bool aimsCamera = false; ///< The scene was made around a model whose size is not known yet.
};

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

Result<> Workspace::open(const std::filesystem::path& path)
{
    Diagnostics faults;
    Result<Document> opened = openDocument(path, faults);
    if (!opened)
        return opened.error();

    const bool isModel = opened->scene().file.empty();
    m_state->selection.clear();
    replace(std::move(*opened));
    m_state->aimsCamera = isModel;
    announceOpened(faults);
    if (isModel)
        select({scene().children({}).back()});
    return {};
}

void Workspace::newScene()
{
    m_state->selection.clear();
    replace(Document(document().files(), starterScene()));
    announceOpened(Diagnostics());
}

std::filesystem::path Workspace::sceneFile() const
{
    const Document& real = m_state->real->document;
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
    return !m_state->real->history.isSaved();
}

StringList Workspace::changedOnDisk() const
{
    return m_state->real->document.changedOnDisk();
}

Result<> Workspace::save(bool overwrite)
{
    assert(!sceneFile().empty());
    if (std::error_code ignored; !std::filesystem::exists(sceneFile(), ignored)) // Write it even if it is unedited.
        return saveAs(sceneFile());
    endGesture();
    Result<> saved = m_state->real->document.save(overwrite);
    if (saved)
        m_state->real->history.markSaved();
    emit historyChanged();
    return saved;
}

Result<> Workspace::saveAs(const std::filesystem::path& file)
{
    if (assetKindOf(file.string()) != AssetKind::Scene)
        return Error{{file.string()}, "the name of a scene's file must end in .scene"};
    endGesture();
    Document& real = m_state->real->document;
    const Result<ProjectFiles> home = Project::filesAround(file.parent_path());
    if (!home)
        return home.error();
    if (isInOtherProject(file)) {
        if (Result<> saved = saveInOtherProject(real, *home, home->relative(file)); !saved)
            return saved;
        const std::vector<ObjectId> selected = selection();
        Result<> reopened = open(file);
        select(selected);
        return reopened;
    }

    Result<> saved = real.saveAs(home->relative(file));
    if (saved)
        m_state->real->history.markSaved();
    emit historyChanged();
    return saved;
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
    Document kept = m_state->real->document;
    if (const Result<> forgotten = kept.forgetChangedFiles(keepsCopies); !forgotten)
        return forgotten;
    const bool hasEdits = isModified() && !kept.unsavedFiles().empty();
    m_state->real = makeSheet(std::move(kept));
    if (hasEdits)
        m_state->real->history.markUnsaved();
    announceReplaced();
    return {};
}

Result<> Workspace::reload()
{
    const Document& real = m_state->real->document;
    if (const StringList changed = changedOnDisk(); !changed.empty() && changed.front() != real.scene().file)
        return takeUpChangedFiles(false);
    Result<Document> fresh = sceneFile().empty()
                                 ? Document(real.files(), real.scene())
                                 : Document::open(real.files(), real.scene().file, m_state->diagnostics);
    if (!fresh)
        return fresh.error();
    m_state->scratch.reset();
    m_state->real = makeSheet(std::move(*fresh));
    announceReplaced();
    return {};
}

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
    const Result<Edits> fitted = isPrefabFile(scene().file) ? keepOneRoot(scene(), edits) : edits;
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
    m_state->scratch = makeSheet(m_state->real->document);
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
    QStringList roots = QSettings().value(trustSetting).toStringList();
    roots.removeAll(toQt(files.root()));
    QSettings().setValue(trustSetting, trusted ? roots << toQt(files.root()) : roots);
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
    if (m_state->real->followTypes())
        m_state->real->reportAgain(m_state->diagnostics);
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
    m_state->real->reloadChanged();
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

void Workspace::showRunning(const std::vector<ObjectId>& changed)
{
    stage().extractor().extract();
    if (!m_state->pollTimer.isActive() && !loading().empty())
        m_state->pollTimer.start();
    emit runningChanged(changed);
    if (!changed.empty())
        select(shownSelection());
}

std::unique_ptr<Sheet> Workspace::makeSheet(Document document)
{
    return std::make_unique<Sheet>(std::move(document), *m_state->assets, m_state->diagnostics,
                                   [this](const Edit& edit) { emit edited(edit); });
}

void Workspace::replace(Document document)
{
    m_state->placer.cancelAll();
    m_state->scratch.reset();
    m_state->real.reset();
    m_state->aimsCamera = false;
    m_state->diagnostics.clear();
    const ProjectFiles& files = document.files();
    m_state->typeFaults = files.types().faults(); // Before it is trusted, so that this waits for no compiler.
    files.setTrusted(QSettings().value(trustSetting).toStringList().contains(toQt(files.root())));
    files.watch().start();
    files.types().lookForChanges(files);
    for (const Error& fault : files.types().isBusy() ? std::vector<Error>() : m_state->typeFaults)
        m_state->diagnostics.error(fault);
    m_state->assets = std::make_unique<AssetCache>(document.files(), m_state->importer, m_state->diagnostics);
    m_state->real = makeSheet(std::move(document));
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
        Document& real = m_state->real->document;
        for (const Edit& edit : fitStarterScene(real.scene(), stage().extractor().bounds()))
            std::ignore = real.apply(edit);
        settle();
    }
    emit openedSceneLoaded();
}

} // namespace kiln
