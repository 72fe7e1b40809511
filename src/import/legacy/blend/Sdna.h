#pragma once

#include "core/base/Result.h"
#include "import/legacy/blend/Encoding.h"

#include <string_view>
#include <unordered_map>
#include <vector>

namespace kiln::legacy {

struct Layout;

struct Member {
    enum class Kind { Pointer, Signed, Unsigned, Float, Struct };

    Kind kind = Kind::Signed;
    std::size_t offset = 0;
    std::size_t size = 0;           ///< Of one element.
    std::size_t count = 1;          ///< Over all dimensions of an array.
    const Layout* layout = nullptr; ///< Of the struct that it is or points to, if the file says.
};

/// One struct as the file stores it. Every member lies within `size`.
struct Layout {
    std::string_view name;
    std::size_t size = 0;
    std::unordered_map<std::string_view, Member> members;
};

/// Reads a DNA1 block, in which a file describes its own structs. The result points into `block`, and into itself, so
/// it may be moved but not copied. The error has no location.
Result<std::vector<Layout>> parseSdna(std::string_view block, Encoding encoding);

} // namespace kiln::legacy
