#include "script/bge/BgeModule.h"

#include "core/components/ComponentRegistry.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/Function.h"
#include "script/SceneScripts.h"
#include "script/bge/Bge.h"
#include "script/bge/BgeController.h"
#include "script/bge/IdleBricks.h"

namespace kiln::script {

void installBge()
{
    ComponentRegistry::instance().add<Bge>();
    BrickRegistry& bricks = BrickRegistry::instance();
    bricks.add<BgeController>();
    bricks.add<IdleSensor>();
    bricks.add<IdleActuator>();

    // How a script gives a brick one certain object, where a name might mean another.
    const auto find = [](const logic::Arguments& in) -> logic::Operand {
        const auto* handle = std::get_if<std::int64_t>(in.values.data());
        if (!handle || !in.subject)
            return in.evaluation.fail("_handle is for scripts alone");
        return in.subject.world().service<SceneScripts>().handles.find(static_cast<KilnObject>(*handle));
    };
    logic::functions().push_back({"_handle", "number", "", 1, 1, find, logic::Depends::Members});
}

} // namespace kiln::script
