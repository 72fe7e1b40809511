#include "tools/CreateModules.h"

#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"
#include "core/scene/SceneInstance.h"
#include "logic/LogicSystem.h"
#include "script/SceneScripts.h"
#include "script/authoring/Skeleton.h"
#include "script/authoring/Stubs.h"
#include "tools/ProjectListing.h"

namespace kiln {
namespace {

using NamedFunctions = std::map<script::FunctionName, script::Links>;

/// A function that several rules share can count only on the bricks that all of them have.
void noteMention(const script::Mention& mention, NamedFunctions& functions)
{
    const logic::Program& program = *mention.program;
    const auto rule =
        std::ranges::find(program.rules, mention.site, [](const logic::RuleSpec& each) { return each.site.index; });
    if (rule == program.rules.end())
        return;
    script::Links links;
    for (const std::size_t sensor : rule->sensors)
        links.sensors.emplace_back(script::nameOfBrick(program.sensors[sensor].site));
    for (const std::size_t actuator : rule->actuators)
        links.actuators.emplace_back(script::nameOfBrick(program.actuators[actuator].site));
    script::Links& shared = functions.try_emplace(mention.name, links).first->second;
    for (StringList script::Links::* const part : {&script::Links::sensors, &script::Links::actuators})
        std::erase_if(shared.*part,
                      [&](const std::string& name) { return std::ranges::count(links.*part, name) == 0; });
}

NamedFunctions findFunctions(const ProjectListing& listing, Diagnostics& diagnostics)
{
    NamedFunctions functions;
    Diagnostics unheard; // A missing module is what is looked for, and `kiln check` says the rest.
    PrefabLibrary prefabs(listing.files, unheard);
    for (const std::string& path : listing.paths) {
        if (assetKindOf(path) != AssetKind::Scene)
            continue;
        const Result<Document> document = Document::open(listing.files, path, unheard);
        if (!document) {
            diagnostics.error(document.error());
            continue;
        }
        World game;
        SceneInstance instance(document->scene(), &prefabs);
        LogicSystem logic(instance, listing.files, unheard, game.create("game"));
        logic.refresh();
        for (const script::Mention& mention : instance.world().service<script::SceneScripts>().mentions)
            noteMention(mention, functions);
    }
    return functions;
}

} // namespace

StringList createModules(const std::filesystem::path& path, Diagnostics& diagnostics)
{
    const Result<ProjectListing> listing = ProjectListing::of(path);
    if (!listing) {
        diagnostics.error(listing.error());
        return {};
    }
    StringList written;
    const auto write = [&](const std::string& file, const Result<std::string>& text) {
        std::error_code ignored; // Writing then fails, and says why.
        std::filesystem::create_directories((listing->files.root() / file).parent_path(), ignored);
        if (const Result<> done = text ? writeAtomically(listing->files.root() / file, *text) : text.error())
            written.push_back(file);
        else
            diagnostics.error(done.error());
    };

    std::map<script::FunctionName, std::map<std::string, script::Links>> missing;
    bool usesPython = false;
    for (const auto& [name, links] : findFunctions(*listing, diagnostics)) {
        usesPython |= name.language == script::LanguageKind::Python;
        if (!name.findFile(listing->files))
            missing[{name.language, name.module}][name.function] = links;
    }
    for (const auto& [name, functions] : missing)
        write(name.newFile(), script::skeletonOf(name.language, name.module, functions));
    if (usesPython) {
        write("typings/kiln.pyi", script::pythonStubs());
        write("typings/_kiln.pyi", readText(dataPath("languages/python/_kiln.pyi")));
    }
    return written;
}

} // namespace kiln
