#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln {

class GlslText;

/// A word between the brackets of a `layout(...)`.
struct LayoutQualifier {
    int line = 0;
    std::optional<std::int64_t> value; ///< If it is given a whole number, or a macro that is one.
};

/// The first of that name.
std::optional<LayoutQualifier> findLayoutQualifier(const GlslText& text, std::string_view name);

} // namespace kiln
