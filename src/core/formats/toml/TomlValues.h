#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <toml++/toml.h>

// This folder is private to core/formats, and keeps toml++ out of every other header.

namespace kiln {

Result<toml::table> parseToml(std::string_view text, const std::string& file);

/// The Value that suits a node, or a RawValue if none does.
Value toValue(const toml::node& node);

/// Any node, exactly, on one line.
RawValue toRawValue(const toml::node& node);

/// A table's members in the order of the file. toml++ sorts them by name.
std::vector<std::pair<const toml::key*, const toml::node*>> inFileOrder(const toml::table& table);

} // namespace kiln
