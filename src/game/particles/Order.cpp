#include "game/particles/Order.h"

#include "core/particles/Particles.h"
#include "game/particles/Emitters.h"

namespace kiln::particles {

void give(Order order, const Object& object, int count)
{
    Emitter* emitter = object.world().service<Emitters>().of(object);
    if (!emitter)
        return;
    const Particles& settings = *emitter->settings();
    const int ownCount = settings.burst > 0 ? settings.burst : static_cast<int>(std::ceil(settings.rate));
    switch (order) {
    case Order::Start: emitter->restart(); [[fallthrough]];
    case Order::Stop:
        if (settings.emitting != (order == Order::Start))
            object.write<Particles>().emitting = order == Order::Start;
        break;
    case Order::Burst: emitter->burst(count < 0 ? ownCount : count); break;
    case Order::Clear: emitter->clear(); break;
    }
}

} // namespace kiln::particles
