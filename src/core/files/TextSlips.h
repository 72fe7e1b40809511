#pragma once

#include "core/base/Diagnostics.h"

#include <optional>
#include <string_view>

// A slip is what Git, a word processor or another encoding leaves in a text. A parser would misread it, or stop at it
// without knowing the cause.

namespace kiln {

enum class CommentStyle {
    Hash,    ///< As in TOML and logic. Kiln saves these comments again, so their encoding counts.
    Slashes, ///< As in GLSL and QML.
};

/// An error for a Git conflict mark, or for what is not plain UTF-8 text. Failing that, a warning for a character
/// outside quotes and comments that only looks like the one that was meant. `text` is from decodeText().
std::optional<Diagnostic> findSlip(std::string_view text, const Location& firstLine, CommentStyle style);

/// What to tell someone whose path in double quotes has a backslash.
inline constexpr std::string_view backslashAdvice =
    "in double quotes a backslash starts an escape, so write a path with / instead";

} // namespace kiln
