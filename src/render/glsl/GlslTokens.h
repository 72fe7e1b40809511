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

/// Joined up again, the tokens mean what the text did, line for line. A byte order mark, carriage returns and line
/// continuations, which not all drivers accept, are gone.
std::vector<GlslToken> tokenizeGlsl(std::string_view text);

} // namespace kiln
