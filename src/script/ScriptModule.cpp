#include "script/ScriptModule.h"

#include "game/SystemRegistry.h"
#include "logic/BrickRegistry.h"
#include "script/ModuleController.h"
#include "script/Modules.h"
#include "script/SceneScripts.h"
#include "script/ScriptSystem.h"
#include "script/calls/Deeds.h"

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
    SystemRegistry::instance().add<ScriptSystem>(Phase::Scripts);
}

void script::checkModules(World& scene, Object globals)
{
    for (const Mention& mention : scene.service<SceneScripts>().mentions)
        globals.world().service<Modules>().check(mention.name);
}

} // namespace kiln
