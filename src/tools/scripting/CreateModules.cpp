#include "tools/scripting/CreateModules.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/Document.h"
#include "core/scene/SceneInstance.h"
#include "logic/LogicSystem.h"
#include "logic/compile/Compiler.h"
#include "script/SceneScripts.h"
#include "script/ScriptModule.h"
#include "script/authoring/BuildFiles.h"
#include "script/authoring/Skeleton.h"
#include "script/types/DeclaredTypes.h"
#include "script/types/Plugin.h"
#include "tools/ProjectListing.h"

#include <set>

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

NamedFunctions findFunctions(std::string_view text)
{
    World world;
    World game;
    logic::Runtime runtime(world, game.create("game"));
    const std::unique_ptr<logic::Program> program = logic::compile(text, runtime);
    NamedFunctions functions;
    for (const script::Mention& mention : world.service<script::SceneScripts>().mentions)
        noteMention(mention, functions);
    return functions;
}

bool isPythonsOwn(const script::FunctionName& name, const ProjectFiles& files)
{
    const auto saysSo = [](const Error& fault) { return fault.message.starts_with("Python has a module"); };
    return name.language == script::LanguageKind::Python
           && std::ranges::any_of(script::checkScript(files, name.newFile()), saysSo);
}

/// The first text of each module that is missing.
script::GeneratedFiles skeletonsFor(const NamedFunctions& functions, const ProjectFiles& files)
{
    std::map<script::FunctionName, std::map<std::string, script::Links>> missing;
    for (const auto& [name, links] : functions) {
        if (!name.findFile(files) && !findFile(files.root(), name.newFile()) && !isPythonsOwn(name, files))
            missing[{name.language, name.module}][name.function] = links;
    }
    script::GeneratedFiles texts;
    for (const auto& [name, each] : missing)
        texts[name.newFile()] = script::skeletonOf(name.language, name.module, each);
    return texts;
}

StringList writeAll(const ProjectFiles& files, const script::GeneratedFiles& code,
                    std::set<script::LanguageKind> languages, Diagnostics& diagnostics)
{
    StringList written;
    const auto write = [&](const script::GeneratedFiles& texts, bool replaces) {
        for (const auto& [path, text] : texts) {
            const std::filesystem::path file = files.root() / path;
            if (const Result<std::string> old = readText(file); old && (!replaces || *old == text))
                continue;
            std::error_code ignored; // Writing then fails, and says why.
            std::filesystem::create_directories(file.parent_path(), ignored);
            if (const Result<> done = writeAtomically(file, text))
                written.push_back(path);
            else
                diagnostics.error(done.error());
        }
    };
    write(code, false);
    for (const auto& [path, text] : code) {
        for (const auto language : {script::LanguageKind::Python, script::LanguageKind::Cpp, script::LanguageKind::Java,
                                    script::LanguageKind::CSharp}) {
            if (path.ends_with(script::infoOf(language).source))
                languages.insert(language);
        }
    }
    for (const script::LanguageKind language : languages) {
        write(script::buildFilesFor(language), false);
        if (const Result<script::GeneratedFiles> typings = script::typingsFor(language))
            write(*typings, true);
        else
            diagnostics.error(typings.error());
    }
    return written;
}

} // namespace

StringList createModules(const std::filesystem::path& path, Diagnostics& diagnostics)
{
    const Result<ProjectListing> listing = ProjectListing::of(path);
    if (!listing) {
        diagnostics.error(listing.error());
        return {};
    }
    const NamedFunctions functions = findFunctions(*listing, diagnostics);
    std::set<script::LanguageKind> languages;
    for (const auto& [name, links] : functions) {
        languages.insert(name.language);
        if (isPythonsOwn(name, listing->files))
            diagnostics.error(
                {{name.newFile()},
                 concat("Python has a module called '", name.module, "' already, so this needs another name")});
    }
    if (!script::DeclaredTypes::findScripts(listing->files).empty())
        languages.insert(script::LanguageKind::Python);
    if (!script::Plugin::findAll(listing->files.root()).empty())
        languages.insert(script::LanguageKind::Cpp);
    return writeAll(listing->files, skeletonsFor(functions, listing->files), languages, diagnostics);
}

StringList missingModules(const ProjectFiles& files, std::string_view logic)
{
    StringList paths;
    for (const auto& [path, text] : skeletonsFor(findFunctions(logic), files))
        paths.push_back(path);
    return paths;
}

StringList createModule(const ProjectFiles& files, std::string_view logic, const std::string& path,
                        Diagnostics& diagnostics)
{
    const script::GeneratedFiles texts = skeletonsFor(findFunctions(logic), files);
    return texts.contains(path) ? createCode(files, path, texts.at(path), diagnostics) : StringList();
}

StringList createCode(const ProjectFiles& files, const std::string& path, const std::string& text,
                      Diagnostics& diagnostics)
{
    return writeAll(files, {{path, text}}, {}, diagnostics);
}

} // namespace kiln
