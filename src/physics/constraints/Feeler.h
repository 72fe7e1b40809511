#pragma once

#include "physics/constraints/Holding.h"
#include "physics/queries/Queries.h"

namespace kiln::physics {

/// The ray with which an actuator feels for the surface that it holds its target to.
class Feeler : public Holding {
protected:
    template <class T> static void describeRay(TypeBuilder<T>& type)
    {
        type.choice("axis", &Feeler::m_axis, signedAxisNames()).doc("The way from the target's origin to the surface.");
        type.choice("axes", &Feeler::m_axes, {"local", "world"}).doc("Whose axis that is.");
        type.field("with", &Feeler::m_with).doc("The first body that way counts only if it has this tag.");
        type.field("persistent", &Feeler::m_persistent).doc("Whether it goes on after finding no surface.");
    }

    void linkRay(logic::Linker& linker);

    /// In the world.
    glm::vec3 direction(Object target) const;
    /// The axis that is to point at the surface when the target is aligned with it, in the world.
    glm::vec3 ownAxis(Object target) const;
    std::optional<QueryHit> feel(logic::BrickCall& call, const logic::Subject& subject, float range) const;
    bool isPersistent() const { return m_persistent; }

private:
    enum class Axes { Local, World };

    SignedAxis m_axis = SignedAxis::MinusZ;
    Axes m_axes = Axes::Local;
    logic::Param<std::string> m_with;
    bool m_persistent = true;

    const Physics* m_physics = nullptr;
};

} // namespace kiln::physics
