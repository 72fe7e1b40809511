#include "tools/Check.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Mesh.h"
#include "core/files/TextSlips.h"
#include "core/formats/MergeConflict.h"
#include "core/formats/SettingsFile.h"
#include "core/formats/TerrainFile.h"
#include "core/project/Project.h"
#include "core/textures/LiveTexture.h"
#include "core/textures/TextureSettings.h"
#include "game/RunningScene.h"
#include "game/animation/keyframes/ClipStore.h"
#include "game/light/StaleBake.h"
#include "game/textures/LoadTexture.h"
#include "logic/CheckLogic.h"
#include "logic/LogicSystem.h"
#include "script/ScriptModule.h"
#include "script/types/DeclaredTypes.h"
#include "tools/CheckInterfaces.h"
#include "tools/CheckSource.h"
#include "tools/ProjectListing.h"

#include <algorithm>

namespace kiln {
namespace {

bool needsRenderer(const std::shared_ptr<const LiveTexture>& texture)
{
    const auto* camera = std::get_if<LiveTexture::Camera>(&texture->source);
    return std::holds_alternative<LiveTexture::Procedural>(texture->source) || (camera && camera->fault);
}

/// Checks files by loading them as a game would, so that the two cannot disagree.
class Checker {
public:
    Checker(const ProjectFiles& files, Importer& importer, const Compilers& compilers, Diagnostics& diagnostics)
        : m_assets(files, importer, diagnostics)
        , m_compilers(&compilers)
        , m_diagnostics(&diagnostics)
    {
        Diagnostics unheard; // The file's faults are reported when it is checked itself.
        if (const Result<Project> project = Project::open(files, std::string(Project::fileName), unheard))
            m_settings = project->settings;
        report(files.types().faults());
        declareGameProperties();
    }

    /// Returns false for a kind of file that is checked only through whatever uses it.
    bool check(const std::string& path, bool askedFor)
    {
        const AssetKind kind = assetKindOf(path);
        if (path == Project::fileName)
            checkProject();
        else if (kind == AssetKind::Scene)
            checkScene(path);
        else if (kind == AssetKind::Material)
            checkOnMesh({"Mesh", "material"}, path);
        else if (kind == AssetKind::Surface)
            checkOnMesh({"Material", "surface"}, path);
        else if (kind == AssetKind::Terrain)
            checkTerrain(path);
        else if (isTextureFile(path))
            checkTexture(path);
        else if (kind == AssetKind::Logic)
            checkLogicSet(path);
        else if (kind == AssetKind::Clip)
            checkClip(path);
        else if (kind == AssetKind::Qml)
            m_compilers->qml(m_assets.files(), path, {});
        else if (askedFor ? isSourceFile(path) : std::ranges::binary_search(m_scripts, path))
            report(script::checkScript(m_assets.files(), path));
        else if (path.starts_with("plugins/") && askedFor)
            return true;
        else if (kind == AssetKind::Model && askedFor)
            checkOnMesh({"Mesh", "model"}, path);
        else
            return false;
        return true;
    }

private:
    template <class T> bool reportFailure(const Result<T>& result)
    {
        if (!result)
            m_diagnostics->error(result.error());
        return !result;
    }

    void report(const std::vector<Error>& faults)
    {
        for (const Error& fault : faults)
            m_diagnostics->error(fault);
    }

    /// A game looks for the network's files only once it is shared.
    void checkProject()
    {
        const ProjectFiles& files = m_assets.files();
        reportFailure(Project::open(files, {}, *m_diagnostics));
        const std::string name(Project::fileName);
        const Result<std::string> text = files.readText(name);
        Diagnostics unheard;
        const auto settings =
            text ? SettingsFile::parse(typeOf<ProjectSettings>(), *text, name, unheard) : text.error();
        for (const FieldKey key : {FieldKey{"network", "player"}, {"network", "menu"}}) {
            const Value* value = settings ? settings->record.find(key) : nullptr;
            const auto* path = value ? value->getIf<std::string>() : nullptr;
            if (!path || path->empty())
                continue;
            const Location user{name, settings->record.lineOf(key)};
            if (const auto found = files.resolve(*path, user, *m_diagnostics); !found)
                m_diagnostics->error({user, concat(key.text(), ": ", found.error().text())});
            else if (key.field == Name("player"))
                PrefabLibrary(files, *m_diagnostics).find(*path, user);
        }
    }

    /// One scene may use the game-wide properties that another declares.
    void declareGameProperties()
    {
        const ProjectFiles& files = m_assets.files();
        const StringList paths = findSceneFiles(files);
        Diagnostics unheard;
        PrefabLibrary prefabs(files, unheard);
        for (const std::string& path : paths.size() > 1 ? paths : StringList()) {
            if (const Result<Document> document = Document::open(files, path, unheard)) {
                SceneInstance instance(document->scene(), &prefabs);
                LogicSystem(instance, files, unheard, m_globals).refresh();
            }
        }
    }

    void checkScene(const std::string& path)
    {
        if (isPrefabFile(path))
            PrefabLibrary(m_assets.files(), *m_diagnostics).find(path, {path});
        Result<Document> document = Document::open(m_assets.files(), path, *m_diagnostics);
        if (!reportFailure(document))
            checkDocument(*document);
    }

    /// In the scene as it is saved, which a game's first moment need not be.
    void checkBake(Document& document)
    {
        Stage stage(document, m_assets, *m_diagnostics);
        stage.loadAll();
        if (const std::optional<Error> stale = findStaleBake(stage))
            m_diagnostics->error(*stale);
    }

    void checkOnMesh(FieldKey key, const std::string& path)
    {
        Document document(m_assets.files(), {});
        const Record record{{FieldKey::component("Mesh"), true}, {key, path}};
        if (!reportFailure(document.apply(AddObjects{{{"object", {}, record}}})))
            checkDocument(document);
    }

    void checkTerrain(const std::string& path)
    {
        if (const Result<std::string> text = m_assets.files().readText(path); !reportFailure(text))
            reportFailure(parseTerrain(*text, path, *m_diagnostics));
    }

    void checkTexture(const std::string& path)
    {
        Document document(m_assets.files(), {});
        Stage stage(document, m_assets, *m_diagnostics);
        const std::shared_ptr<const Image> inUse = loadTexture(stage, path);
        if (const DrawList& list = stage.extractor().drawList(); std::ranges::any_of(list.textures, needsRenderer))
            m_compilers->shaders(list);
    }

    void checkClip(const std::string& path)
    {
        if (const Result<std::string> text = m_assets.files().readText(path); !reportFailure(text))
            keyframes::LoadedClip{path}.parse(*text, *m_diagnostics);
    }

    void checkLogicSet(const std::string& path)
    {
        const Result<std::string> text = m_assets.files().readText(path);
        if (reportFailure(text))
            return;
        if (const std::optional<Diagnostic> slip = findSlip(*text, {path, 1}, CommentStyle::Hash))
            m_diagnostics->report(*slip);
        for (const MergeConflict& conflict : conflictsOfLogic(*text, {path, 1}))
            m_diagnostics->error(conflict.error());
        report(checkLogic(*text, {path, 1}, &m_settings));
    }

    void checkDocument(Document& document)
    {
        World game;
        const Object globals = game.create("game");
        const Record declared = m_globals.snapshot();
        for (const Record::Entry& entry : declared.entries())
            globals.set(entry.key, entry.value);
        const GameOptions options{.project = m_settings};
        RunningScene scene(document, m_assets, *m_diagnostics, options, globals);
        Stage& stage = scene.stage();
        for (Slot slot = 0; slot < stage.world().slotCount(); ++slot)
            stage.world().setAsleep(slot, false);
        Column<Mesh>& meshes = stage.world().column<Mesh>();
        for (const Slot slot : meshes.owners())
            meshes.write(slot).visible = true;
        stage.loadAll();

        const DrawList& list = stage.extractor().drawList();
        if (list.baked)
            checkBake(document);
        if (!list.filters.empty() || std::ranges::any_of(list.textures, needsRenderer)
            || std::ranges::any_of(list.items, [](const DrawItem& item) { return item.mesh && item.material->shader; }))
            m_compilers->shaders(list);
        script::checkModules(stage.world(), globals);
        if (m_compilers->everyScene)
            m_compilers->everyScene(stage.world(), game);
        if (m_compilers->everyList)
            m_compilers->everyList(document.scene().file, list);
        const auto compile = [&](const std::string& path, const Location& user) {
            m_compilers->qml(document.files(), path, user);
        };
        checkInterfaces(scene, globals, document.files(), compile, *m_diagnostics);
    }

    AssetCache m_assets;
    StringList m_scripts = script::DeclaredTypes::findScripts(m_assets.files());
    ProjectSettings m_settings;
    World m_gameWorld;
    Object m_globals = m_gameWorld.create("game");
    const Compilers* m_compilers;
    Diagnostics* m_diagnostics;
};

} // namespace

void checkFiles(const std::filesystem::path& path, Importer& importer, const Compilers& compilers,
                Diagnostics& diagnostics)
{
    const bool isProjectFile = path.filename() == Project::fileName && std::filesystem::exists(path);
    const Result<ProjectListing> listing =
        ProjectListing::of(isProjectFile ? std::filesystem::absolute(path).parent_path() : path);
    if (!listing)
        return diagnostics.error(listing.error());
    listing->files.setTrusted(compilers.runsPlugins);
    // A conflict is only a warning to whatever loads its file, since our version is in effect.
    Diagnostics strict([&diagnostics](Diagnostic each) {
        if (MergeConflict::isMessage(each.message))
            each.severity = Severity::Error;
        diagnostics.report(each);
    });
    Checker checker(listing->files, importer, compilers, strict);
    bool checkedAny = false;
    for (const std::string& each : listing->paths)
        checkedAny |= (!compilers.takes || compilers.takes(each)) && checker.check(each, !listing->isFolder);
    for (const Diagnostic& fault : diagnostics.all()) {
        const std::optional<Diagnostic> cause =
            fault.severity == Severity::Error ? findCauseInSource(fault.location, listing->files) : std::nullopt;
        if (cause)
            diagnostics.report(*cause);
    }
    if (!checkedAny)
        diagnostics.error(
            {{path.string()},
             "there is no project, scene, material, surface shader, logic set, script, QML file or model here"});
}

} // namespace kiln
