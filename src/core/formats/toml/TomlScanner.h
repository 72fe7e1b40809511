#pragma once

#include <string_view>

namespace kiln {

/// Walks TOML text, for what toml++ does not tell. It knows only where strings and comments are.
class TomlScanner {
public:
    explicit TomlScanner(std::string_view text) : m_rest(text) {}

    bool atEnd() const { return m_rest.empty(); }
    /// A whole string with its quotes, a whole comment, or any other single byte.
    std::string_view next();
    /// Where the last token ended.
    int line() const { return m_line; }

private:
    std::string_view m_rest;
    int m_line = 1;
};

} // namespace kiln
