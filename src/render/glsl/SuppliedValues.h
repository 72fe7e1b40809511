#pragma once

#include <glm/glm.hpp>

#include <span>
#include <string_view>

// What Kiln offers a custom stage by name. docs/shader-stages.md lists it all, and none of it may be taken away.

namespace kiln {

/// What the uniforms of one item are worked out from.
struct ItemView {
    glm::mat4 model;
    glm::mat4 view;
    glm::mat4 projection;
    glm::vec4 baseColor;
};

struct SuppliedValue {
    std::string_view name;
    std::string_view type;       ///< Unless the user declares another.
    std::string_view expression; ///< In terms of shaders/custom/before-vertex.glsl. A vector has four components.
    /// For the stages after the vertex stage, which get it as a uniform; null if they cannot.
    /// A vector is the first column.
    glm::mat4 (*evaluate)(const ItemView&) = nullptr;
};

/// The attributes and uniforms of a vertex stage. The first four are also those of locations 0 to 3.
std::span<const SuppliedValue> suppliedInputs();

/// What any stage may read as a uniform, at no cost to batching. They are worked out from the KilnFrame block and
/// kiln_itemRows(), and each expression has the value's own type.
std::span<const SuppliedValue> readyMadeUniforms();

/// What later stages may read although the vertex stage does not write it.
std::span<const SuppliedValue> suppliedVaryings();

/// Null if none has that name.
const SuppliedValue* findSupplied(std::span<const SuppliedValue> values, std::string_view name);

} // namespace kiln
