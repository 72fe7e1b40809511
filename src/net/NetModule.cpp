#include "net/NetModule.h"

#include "core/components/ComponentRegistry.h"
#include "net/Session.h"
#include "net/bricks/NetBricks.h"
#include "net/share/Networked.h"

namespace kiln {

void installNetModule()
{
    ComponentRegistry::instance().add<net::Networked>();
    net::addBricks();
    net::addFunctions();
    Network::make = [](Game& game) -> std::unique_ptr<Network> { return std::make_unique<net::Session>(game); };
}

} // namespace kiln
