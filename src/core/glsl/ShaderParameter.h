#pragma once

#include "core/reflect/TypeInfo.h"

namespace kiln {

struct ShaderSource;

/// A uniform that a material or an object can give a value, with what the comment beside it says:
///
///     uniform float amount = 0.5; // @range(0, 1) How much has burnt away.
struct ShaderParameter {
    /// Its name, type, default, range, hint and doc, as the inspector takes them. It has no `get` or `set`.
    /// A sampler is a String that names an image.
    FieldInfo field;
    std::string glslType;
    Location location;
    Name property;              ///< From `@property`: the object's property that it follows.
    bool defaultIsKnown = true; ///< False if the initialiser is more than plain numbers.

    bool isSampler() const { return field.type == Value::Type::String; }
    /// The numbers of a value, if it fits. The error is as that of FieldInfo::coerce().
    Result<glm::vec4> numbersOf(const Value& value) const;
};

/// In the order of the text, without arrays, matrices, structs and the uniforms that Kiln sets.
/// Adds an Error to `warnings` for each hint that cannot be read.
std::vector<ShaderParameter> findParameters(const ShaderSource& source, std::vector<Error>& warnings);

/// The numbers of a flag, a number or a vector; none for any other value.
std::vector<double> numbersIn(const Value& value);

} // namespace kiln
