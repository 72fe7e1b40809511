#include "import/legacy/project/Manifest.h"

#include "core/base/Text.h"
#include "core/reflect/TomlText.h"
#include "import/legacy/ActuatorType.h"
#include "import/legacy/Job.h"
#include "import/legacy/assets/TextureSlots.h"

namespace kiln::legacy {
namespace {

std::string tableOf(std::string_view header, const Catalog::Paths& paths)
{
    std::string text = paths.empty() ? "" : concat("\n[", header, "]\n");
    for (const auto& [name, path] : paths)
        text += concat(tomlKey(name), " = ", tomlString(path), '\n');
    return text;
}

/// Such an object comes with LibLoad, and goes with LibFree.
bool isOfAnotherGame(const Census& census, Struct object, const BlendFile* game)
{
    return &object.file() != game && std::ranges::count(census.scenes(), &object.file(), &Census::Scene::game) > 0;
}

/// A scene's inactive roots, and any other template that a script names.
Catalog::Paths templatesOf(Job& job, const Census::Scene& scene)
{
    Catalog::Paths paths;
    for (const Struct object : scene.inactive) {
        if (!job.census.isTemplate(object.follow("parent")) || job.scripts.quotes(object.name()))
            paths.emplace(object.name(), job.catalog.prefabFile(object));
    }
    for (const Struct object : job.census.objects()) {
        if (job.census.isTemplate(object) && job.scripts.quotes(object.name()) && !paths.contains(object.name())
            && !isOfAnotherGame(job.census, object, scene.game))
            paths.emplace(object.name(), job.catalog.prefabFile(object));
    }
    return paths;
}

std::string entryOf(Job& job, const Census::Scene& scene)
{
    std::string text = concat("\n[[scenes]]\nname = ", tomlString(scene.scene.name()),
                              "\nfile = ", tomlString(job.catalog.sceneFile(scene.scene)),
                              "\ngame = ", tomlString(job.scripts.pathInProject(scene.game->path())), '\n');
    if (const auto library = job.catalog.libraries.find(scene.scene); library != job.catalog.libraries.end())
        text += concat("prefab = ", tomlString(library->second), '\n');
    if (const Struct world = scene.scene.follow("world"); world.has("mistdist")) {
        text += concat("mist = { enable = ", world.flag("mode", 1) ? "true" : "false",
                       ", start = ", tomlFloat(widen(world.number("miststa"))),
                       ", distance = ", tomlFloat(widen(world.number("mistdist"))), " }\n");
    }
    return text + tableOf("scenes.inactive", templatesOf(job, scene));
}

/// A .clip file suits one object, since it holds that object's values for the axes that have no curve. This gives the
/// tables for objects that have an action in Blender and need another file for it than the catalog's.
std::string ownActionsOf(Job& job)
{
    std::map<std::string, Catalog::Paths> byObject;
    for (const Struct object : job.census.objects()) {
        const auto offer = [&](Struct action) {
            const auto usual = job.catalog.actions.find(action.name());
            if (!action || usual == job.catalog.actions.end())
                return;
            if (std::string file = job.assets.clipsOf(action, object).file; file != usual->second)
                byObject[object.name()].emplace(action.name(), std::move(file));
        };
        offer(object.follow("adt").follow("action"));
        for (const Struct actuator : object.list("actuators")) {
            if (actuatorTypeOf(actuator) == ActuatorType::Action)
                offer(actuator.follow("data").follow("act"));
        }
    }

    std::string text;
    for (const auto& [object, paths] : byObject)
        text += tableOf("own_actions." + tomlKey(object), paths);
    return text;
}

} // namespace

void offerToScripts(Job& job)
{
    for (const Census::Scene& scene : job.census.scenes())
        templatesOf(job, scene);
    if (job.scripts.isEmpty())
        return;

    // An action's clip suits the object that has it in Blender.
    std::map<Struct, Struct> users;
    for (const Struct object : job.census.objects())
        users.emplace(object.follow("adt").follow("action"), object);
    const bool playsActions = job.scripts.mentions("playAction") || job.scripts.mentions("action");
    const bool swapsMeshes = job.scripts.mentions("replaceMesh") || job.scripts.mentions("mesh");
    for (const BlendFile* file : std::vector(job.conversion.files.opened())) {
        for (const Struct action : playsActions ? file->all("AC") : std::vector<Struct>())
            job.catalog.actions.emplace(action.name(), job.assets.clipsOf(action, users[action]).file);
        for (const Struct mesh : swapsMeshes ? file->all("ME") : std::vector<Struct>()) {
            if (!job.catalog.meshes.contains(mesh.name()))
                job.catalog.meshes.emplace(mesh.name(), job.assets.modelOfMesh(mesh).path);
        }
    }
}

void writeManifest(Job& job)
{
    const Conversion& conversion = job.conversion;
    if (job.scripts.isEmpty())
        return job.conversion.draft.remove("bge.toml");
    const auto flag = [](bool value) { return value ? "true" : "false"; };
    std::string text =
        concat("# The names that old scripts use, and the files that they stand for.\nformat = 1\nfps = ",
               tomlFloat(widen(conversion.framesPerSecond)), "\ntick_rate = ", conversion.ticksPerSecond,
               "\nshow_mouse = ", flag(conversion.startScene.part("gm").flag("flag", 16384)),
               "\nupbge = ", flag(conversion.startScene.file().isUpbge()), '\n');
    text += tableOf("meshes", job.catalog.meshes) + tableOf("actions", job.catalog.actions);
    text += ownActionsOf(job);
    for (const Census::Scene& scene : job.census.scenes())
        text += entryOf(job, scene);
    if (job.scripts.mentions("getShader") || job.scripts.mentions("meshes") || job.scripts.mentions("Texture"))
        text += textureSlotTables(job.conversion, job.assets);
    job.conversion.draft.put("bge.toml", text);
}

} // namespace kiln::legacy
