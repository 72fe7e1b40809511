#pragma once

#include "core/reflect/TypeBuilder.h"
#include "core/world/WorldSpace.h"

namespace kiln::logic {

/// The fields of a sensor that looks one way.
class Heading {
protected:
    template <class T> static void describeHeading(TypeBuilder<T>& type)
    {
        type.choice("axis", &Heading::m_axis, {"x", "y", "z", "-x", "-y", "-z"}).doc("Which way it looks.");
        type.choice("axes", &Heading::m_axes, {"local", "world"}).doc("Whose axis that is.");
    }

    /// In the world, with a length of 1.
    glm::vec3 headingOf(Object target) const
    {
        const int index = static_cast<int>(m_axis);
        glm::vec3 direction(0.0f);
        direction[index % 3] = index < 3 ? 1.0f : -1.0f;
        return m_axes == Axes::World ? direction : worldRotation(target) * direction;
    }

private:
    enum class Axis { X, Y, Z, MinusX, MinusY, MinusZ };
    enum class Axes { Local, World };

    Axis m_axis = Axis::Y;
    Axes m_axes = Axes::Local;
};

} // namespace kiln::logic
