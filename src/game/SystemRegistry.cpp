#include "game/SystemRegistry.h"

namespace kiln {

SystemRegistry& SystemRegistry::instance()
{
    static SystemRegistry registry;
    return registry;
}

} // namespace kiln
