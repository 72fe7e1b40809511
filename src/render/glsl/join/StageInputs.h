#pragma once

#include <string>
#include <string_view>

namespace kiln {

struct GlslVariable;
struct SuppliedValue;
struct UserStage;

/// Gives a stage the attributes and uniforms of SuppliedValues.h that it names.
/// It may add a varying, so it must come before carryVaryings().
void supplyInputs(UserStage& stage);

/// By its name, or else by its location. Null if meshes have no such attribute.
const SuppliedValue* suppliedAttribute(const GlslVariable& input);

/// An expression as the type that the user has chosen for a variable.
std::string convertedFor(const GlslVariable& variable, std::string_view expression);

} // namespace kiln
