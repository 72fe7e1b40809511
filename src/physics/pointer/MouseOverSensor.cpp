#include "physics/pointer/MouseOverSensor.h"

#include "core/base/Text.h"
#include "core/components/Camera.h"
#include "core/components/Transform.h"
#include "core/input/Input.h"
#include "core/world/Tags.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/pointer/UnderPointer.h"

namespace kiln::physics {
namespace {

Result<> hasBodyToPointAt(Object object)
{
    World& world = object.world();
    for (Slot slot = object.slot(); slot != noSlot; slot = world.next(slot, object.slot())) {
        if (world.column<Body>().has(slot))
            return {};
    }
    return Error{{}, concat(logic::labelOf(object), " needs a Body for the pointer to be over")};
}

} // namespace

void MouseOverSensor::link(logic::Linker& linker)
{
    World& world = linker.world();
    m_physics = &world.service<Physics>();
    m_underPointer = &world.service<UnderPointer>();
    m_any |= linker.has("with");
    linker.expectTag("with", m_with);
    if (!m_any)
        linker.expectOfTarget("any", hasBodyToPointAt, Severity::Warning);
    if (m_retriggers)
        linker.keepMemory();

    linker.wakeWhen("pointer or view", [](const Tick& tick) {
        const Input& input = tick.input;
        return input.pointer() != input.before().pointer || input.viewSize() != input.before().viewSize;
    });
    linker.wakeOnAny(world.column<Transform>().changes());
    linker.wakeOnAny(world.column<Camera>().changes());
    linker.wakeOnAny(world.column<Identity>().changes());
    linker.wakeOnAny(world.sleepChanges());
    linker.wakeOnAny(m_physics->colliderChanges());
}

logic::Reading MouseOverSensor::sense(logic::BrickCall& call, const logic::Probe& probe) const
{
    const QueryHit* hit = look(call, probe);
    if (!hit)
        return {};
    probe.found({hit->object, hit->point, hit->normal});
    const Value seen = hit->object.id().text();
    const bool isAnother = m_retriggers && std::exchange(*probe.memory, seen) != seen;
    return {true, isAnother ? logic::Reading::Trigger::Always : logic::Reading::Trigger::OnChange};
}

const QueryHit* MouseOverSensor::look(logic::BrickCall& call, const logic::Probe& probe) const
{
    const std::string_view tag = m_with(call, probe);
    for (std::size_t index = 0; !call.failed(); ++index) {
        const QueryHit* hit = m_underPointer->at(call.tick, probe.owner, index);
        if (!hit)
            break;
        if (!hit->object)
            continue;
        const Slot slot = hit->object.slot();
        if (m_any ? passesFilter(hit->object, tag) : probe.target.world().isWithin(slot, probe.target.slot()))
            return hit;
        if (const Collider* collider = m_physics->collider(slot); !m_xray && collider->kind() != BodyKind::Trigger)
            break;
    }
    return nullptr;
}

} // namespace kiln::physics
