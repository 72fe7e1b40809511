#pragma once

#include "core/base/Text.h"
#include "physics/bodies/Body.h"
#include "physics/bricks/BodyLinks.h"

namespace kiln::logic {

class DynamicsActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<DynamicsActuator>& type)
    {
        type.name("Dynamics").doc("Changes how physics treats its target's Body. Fields that are left out stay.");
        type.field("frozen", &DynamicsActuator::m_frozen).doc("True stops it dead, still solid; false lets it go.");
        type.field("enabled", &DynamicsActuator::m_enabled).doc("False takes it out of physics; true puts it back.");
        type.field("rigid", &DynamicsActuator::m_rigid).doc("Whether it can tumble.");
        type.field("mass", &DynamicsActuator::m_mass).min(0.001).max(1e6).unit("kg").doc("Its new mass.");
    }

    void link(Linker& linker)
    {
        m_given = {linker.has("frozen"), linker.has("enabled"), linker.has("rigid"), linker.has("mass")};
        if (!m_given.frozen && !m_given.enabled && !m_given.rigid && !m_given.mass)
            linker.fail("frozen", "Dynamics needs 'frozen:', 'enabled:', 'rigid:' or 'mass:'");
        expectBody(linker);
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const bool frozen = m_frozen(call, subject);
        const bool enabled = m_enabled(call, subject);
        const bool rigid = m_rigid(call, subject);
        const float mass = m_mass(call, subject);
        if (call.failed() || !subject.target.find<Body>())
            return;
        Body& body = subject.target.write<Body>();
        if (m_given.frozen)
            body.frozen = frozen;
        if (m_given.enabled)
            body.enabled = enabled;
        if (m_given.rigid)
            body.lockTurn = rigid ? AxisLock::None : AxisLock::Xyz;
        if (m_given.rigid && rigid)
            body.tumbles = true;
        if (m_given.mass)
            body.mass = mass;
    }

private:
    struct Given {
        bool frozen = false;
        bool enabled = false;
        bool rigid = false;
        bool mass = false;
    };

    Param<bool> m_frozen;
    Param<bool> m_enabled = true;
    Param<bool> m_rigid = true;
    Param<float> m_mass = 1.0f;

    Given m_given;
};

} // namespace kiln::logic
