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

    /// What a Word names: its text without any backticks.
    std::string name() const { return std::string(text.starts_with('`') ? text.substr(1, text.size() - 2) : text); }
    bool is(std::string_view spelling) const { return text == spelling; }
};

/// The last token is End. Tokens point into `text`.
std::vector<Token> tokenize(std::string_view text);

/// Whether a word cannot be the name of a property, a brick or a state.
bool isReserved(std::string_view word);

/// A text literal that reads back as `text`.
std::string quote(std::string_view text);
/// A name as it is written: in backticks, unless it is a plain word. It has no backtick or line break of its own.
std::string spell(std::string_view name);

} // namespace kiln::logic
