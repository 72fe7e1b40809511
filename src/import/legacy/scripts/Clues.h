#pragma once

#include <set>
#include <string>

namespace kiln::legacy {

/// What scripts may refer to, as far as their text shows. It errs on the side of too much.
class Clues {
public:
    void addSource(std::string_view python);
    /// Text that a script may read, such as a property's.
    void addText(std::string_view text);
    /// Each part of a dotted name.
    void addModule(std::string_view name);

    /// Whether it is a word anywhere, even in a string.
    bool mentions(const std::string& word) const { return m_words.contains(word); }
    /// Whether it is a string, or lies between the slashes of one, in any letter case.
    bool quotes(const std::string& text) const;
    /// The strings that begin with "//../".
    const std::set<std::string>& outsidePaths() const { return m_outsidePaths; }

private:
    std::set<std::string> m_words;
    std::set<std::string> m_quoted;
    std::set<std::string> m_outsidePaths;
};

} // namespace kiln::legacy
