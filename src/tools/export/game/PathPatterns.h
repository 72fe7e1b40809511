#pragma once

#include <string_view>

namespace kiln::shipping {

/// Whether a pattern stands for a file, or for a folder that it is in, in any letter case.
///
/// `*` and `?` stay within a name, and `**` crosses folders. A pattern with a slash before its end starts at the
/// project's folder; any other is a name at any depth. One that ends in a slash is for folders alone.
bool matchesPattern(std::string_view pattern, std::string_view path);

} // namespace kiln::shipping
