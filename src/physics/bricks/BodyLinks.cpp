#include "physics/bricks/BodyLinks.h"

#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "core/components/Transform.h"
#include "physics/Physics.h"
#include "physics/bodies/Body.h"

namespace kiln::logic {

void expectBody(Linker& linker)
{
    const auto check = [](Object target) -> Result<> {
        if (target.find<Body>())
            return {};
        return Error{{}, concat(labelOf(target), " needs a Body")};
    };
    linker.expectOfTarget("target", check, Severity::Warning);
}

void wakeOnTraffic(Linker& linker)
{
    World& world = linker.world();
    linker.wakeOnAny(world.column<Transform>().changes());
    linker.wakeOnAny(world.column<Identity>().changes());
    linker.wakeOnAny(world.structureChanges());
    linker.wakeOnAny(world.sleepChanges());
    linker.wakeOnAny(world.service<Physics>().colliderChanges());
}

LayerMask linkMask(Linker& linker, const StringList& names)
{
    if (names.empty())
        return allLayers;
    const std::optional<LayerMask> mask = linker.world().service<Physics>().layers().mask(names);
    if (!mask)
        linker.fail("mask", Layers::tooMany());

    // Logic starts before physics has met the bodies, so their layers are read here, once for all owners.
    const auto check = [names, &bodies = linker.world().column<Body>(),
                        verdict = std::optional<Result<>>()](Object) mutable {
        if (!verdict) {
            Layers layers;
            for (const Slot slot : bodies.owners())
                layers.membership(bodies.read(slot).layers);
            const std::optional<std::string> fault = layers.findMisspelling(names);
            verdict = fault ? Error{{}, *fault} : Result<>();
        }
        return *verdict;
    };
    linker.expectOfTarget("mask", check, Severity::Warning);
    return mask.value_or(allLayers);
}

} // namespace kiln::logic
