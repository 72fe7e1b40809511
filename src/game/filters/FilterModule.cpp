#include "game/filters/FilterModule.h"

#include "game/SceneContext.h"
#include "game/SystemRegistry.h"
#include "game/filters/FilterActuator.h"
#include "game/filters/PlacedFilters.h"
#include "logic/BrickRegistry.h"

namespace kiln {
namespace {

/// Tells the placed filters of objects that are about to end.
class FilterSystem : public System {
public:
    explicit FilterSystem(const SceneContext& context) : m_filters(&context.world.service<PlacedFilters>()) {}

    void tick(const Tick& /*tick*/) override {}
    void beforeRemoval(const Tick& /*tick*/) override { m_filters->beforeRemoval(); }

private:
    PlacedFilters* m_filters;
};

} // namespace

void installFilters()
{
    BrickRegistry::instance().add<logic::FilterActuator>();
    SystemRegistry::instance().add<FilterSystem>(Phase::Logic);
}

} // namespace kiln
