#include <kiln/module.hpp>

using namespace kiln::module;

KILN_CONTROLLER(walk)(Controller& controller)
{
    const Object owner = controller.owner();
    owner.setPosition(owner.position() + Vector{0, 0, 0.001});
}
