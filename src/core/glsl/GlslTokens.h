#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kiln {

/// A word, a number or one other character.
struct GlslToken {
    std::string space; ///< What comes before it. A comment leaves only its line breaks.
    std::string text;
    int line = 0;
    bool inDirective = false;
    bool beginsDirective = false;
    bool underCondition = false; ///< Between an #if and its #endif.

    bool isWord() const;
};

/// Without a byte order mark, carriage returns and line continuations, which not all drivers accept.
/// The line breaks that continuations swallow are put back at the end of the joined line.
std::string withPlainLines(std::string_view text);

/// Joined up again, the tokens mean what withPlainLines(text) does, line for line.
std::vector<GlslToken> tokenizeGlsl(std::string_view text);

} // namespace kiln
