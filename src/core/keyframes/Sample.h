#pragma once

#include "core/reflect/Value.h"

namespace kiln::keyframes {

/// A value in a form that is mixed and copied without allocating.
struct Sample {
    Value::Type type = Value::Type::Float;
    glm::dvec4 numbers{0.0};
    const Value* whole = nullptr; ///< In place of `numbers`, for what is neither a number nor a vector.

    /// `value` must outlive the sample.
    static Sample of(const Value& value);
    /// What has no numbers changes half way.
    static Sample mix(const Sample& from, const Sample& to, double share);

    /// A whole number is rounded.
    Value value() const;
};

} // namespace kiln::keyframes
