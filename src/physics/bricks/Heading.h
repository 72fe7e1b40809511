#pragma once

#include "core/reflect/SignedAxis.h"
#include "core/reflect/TypeBuilder.h"
#include "core/world/WorldSpace.h"

namespace kiln::logic {

/// The fields of a sensor that looks one way.
class Heading {
protected:
    template <class T> static void describeHeading(TypeBuilder<T>& type)
    {
        type.choice("axis", &Heading::m_axis, signedAxisNames()).doc("Which way it looks.");
        type.choice("axes", &Heading::m_axes, {"local", "world"}).doc("Whose axis that is.");
    }

    /// In the world, with a length of 1.
    glm::vec3 headingOf(Object target) const
    {
        return m_axes == Axes::World ? directionOf(m_axis) : worldRotation(target) * directionOf(m_axis);
    }

private:
    enum class Axes { Local, World };

    SignedAxis m_axis = SignedAxis::Y;
    Axes m_axes = Axes::Local;
};

} // namespace kiln::logic
