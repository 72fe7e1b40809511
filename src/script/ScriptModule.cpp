#include "script/ScriptModule.h"

#include "core/base/Diagnostics.h"
#include "core/project/ProjectFiles.h"
#include "game/SystemRegistry.h"
#include "logic/BrickRegistry.h"
#include "script/ModuleController.h"
#include "script/Modules.h"
#include "script/SceneScripts.h"
#include "script/ScriptSystem.h"
#include "script/bge/BgeModule.h"
#include "script/calls/Deeds.h"
#include "script/languages/Languages.h"

namespace kiln {

void installScriptModule()
{
    using namespace script;
    BrickRegistry& bricks = BrickRegistry::instance();
    bricks.add<ModuleController<LanguageKind::Python>>();
    bricks.add<ModuleController<LanguageKind::Cpp>>();
    bricks.add<ModuleController<LanguageKind::Java>>();
    bricks.add<ModuleController<LanguageKind::CSharp>>();
    Deeds::install();
    installBge();
    ProjectTypes::load = [](const ProjectFiles& files) -> std::unique_ptr<ProjectTypes> {
        return std::make_unique<DeclaredTypes>(files);
    };
    SystemRegistry::instance().add<ScriptSystem>(Phase::Scripts);
}

std::vector<Error> script::checkScript(const ProjectFiles& files, const std::string& file)
{
    for (const LanguageKind kind : {LanguageKind::Cpp, LanguageKind::Java, LanguageKind::CSharp}) {
        if (!file.ends_with(infoOf(kind).source))
            continue;
        std::vector<Error> faults;
        Diagnostics diagnostics([&faults](const Diagnostic& each) { faults.push_back({each.location, each.message}); });
        const Result<std::unique_ptr<Language>> language = startLanguage(kind, hostFor(files, diagnostics));
        if (!language)
            return {{{file}, language.error().message}};
        (*language)->check({file, FunctionName::inFile(file, {}).module, {}});
        return faults;
    }
    const Result<std::string> json = describePython(files.root() / file);
    return json ? Declarations::parse(*json, file).faults : std::vector{Error{{file}, json.error().message}};
}

std::set<script::FunctionName> script::namedFunctions(World& scene)
{
    std::set<FunctionName> names;
    for (const Mention& mention : scene.service<SceneScripts>().mentions)
        names.insert(mention.name);
    for (const std::string& file : scene.service<SceneScripts>().oldScripts)
        names.insert(FunctionName::inFile(file, {}));
    return names;
}

void script::checkModules(World& scene, Object globals)
{
    for (const FunctionName& name : namedFunctions(scene))
        globals.world().service<Modules>().check(name);
}

} // namespace kiln
