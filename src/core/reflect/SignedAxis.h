#pragma once

#include "core/reflect/Value.h"

namespace kiln {

/// An axis and a way along it, as a brick's field.
enum class SignedAxis { X, Y, Z, MinusX, MinusY, MinusZ };

inline StringList signedAxisNames()
{
    return {"x", "y", "z", "-x", "-y", "-z"};
}

inline glm::vec3 directionOf(SignedAxis axis)
{
    const int index = static_cast<int>(axis);
    glm::vec3 direction(0.0f);
    direction[index % 3] = index < 3 ? 1.0f : -1.0f;
    return direction;
}

} // namespace kiln
