#pragma once

#include "core/world/Tick.h"

namespace kiln {

struct SceneContext;

namespace particles {

class Emitters;

/// Has every emitter note what it emits in each tick. The particles themselves exist only where they are drawn.
class ParticleSystem final : public System {
public:
    explicit ParticleSystem(const SceneContext& context);

    void refresh() override;
    void tick(const Tick& tick) override;
    void beforeRemoval(const Tick& tick) override;
    void setSuspended(bool suspended) override;
    void save(const Object& object, Record& record) const override;
    void restore(const Object& object, const Record& record) override;

private:
    Emitters& m_emitters;
};

} // namespace particles
} // namespace kiln
