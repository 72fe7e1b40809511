#include "app/modules/Modules.h"

#include "audio/AudioModule.h"
#include "game/GameModule.h"
#include "net/NetModule.h"
#include "physics/PhysicsModule.h"
#include "script/ScriptModule.h"

#include <mutex>

namespace kiln {

void installModules()
{
    static std::once_flag once;
    std::call_once(once, [] {
        installGameModule();
#ifndef KILN_MINIMAL
        installPhysicsModule();
        installAudioModule();
        installScriptModule();
        installNetModule();
#endif
    });
}

} // namespace kiln
