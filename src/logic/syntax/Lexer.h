#pragma once

#include "core/reflect/Value.h"

#include <string_view>

namespace kiln::logic {

struct Token {
    enum class Kind {
        Word,
        Symbol,
        Literal, ///< A number or a text, which is in `value`.
        Comment,
        LineBreak,
        Invalid, ///< `value` says why.
        End,
    };

    Kind kind = Kind::End;
    std::string_view text;
    int line = 0;
    Value value;

    bool is(std::string_view spelling) const { return text == spelling; }
};

/// The last token is End. Tokens point into `text`.
std::vector<Token> tokenize(std::string_view text);

/// A text literal that reads back as `text`.
std::string quote(std::string_view text);

} // namespace kiln::logic
