#pragma once

#include "core/reflect/Value.h"

#include <string_view>

// Finding and changing the names of objects and properties in logic text. All else keeps its bytes, and a text with
// a syntax error is followed as far as it can be.

namespace kiln {

std::string renameObjectInLogic(std::string_view text, const std::string& from, const std::string& to);
std::string renamePropertyInLogic(std::string_view text, const std::string& from, const std::string& to);

/// The properties that hold an object's name, as `follow` does in `object(follow)`.
StringList propertiesNamingObjects(std::string_view text);

/// Whether logic can write it as a property.
bool isPropertyName(const std::string& name);

} // namespace kiln
