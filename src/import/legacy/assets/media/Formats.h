#pragma once

#include <string_view>

// Each gives the ending, such as ".png", for content that Kiln reads as it is, and else nothing. A .blend file may name
// any path, so nothing is copied into a project for its name alone.

namespace kiln::legacy::assets {

std::string_view imageEnding(std::string_view bytes);
std::string_view soundEnding(std::string_view bytes);
std::string_view fontEnding(std::string_view bytes);

} // namespace kiln::legacy::assets
