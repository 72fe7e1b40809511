#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

namespace kiln {

/// A file of Kiln's library that generated code may call into.
struct GlslLibrary {
    std::string_view path;
    std::string_view names; ///< All that it defines, with spaces between.

    bool defines(std::string_view name) const;
};

std::span<const GlslLibrary> glslLibraries();

/// How many letters, digits and underscores `text` begins with.
std::size_t wordLength(std::string_view text);

/// Hands out the names of one generated shader.
class GlslNames {
public:
    /// An identifier stays as it is, and any other text becomes one: "Big waves!" gives "big_waves".
    /// Empty if it has no ASCII letter or digit.
    static std::string identifierFrom(std::string_view text);

    /// False if GLSL, surface shaders or a library have the identifier, or if it was handed out.
    bool isFree(const std::string& name) const;
    /// `wanted`, or else that with `suffix`, or else that with a number. All must make identifiers.
    std::string claim(const std::string& wanted, std::string_view suffix = {});

private:
    std::set<std::string> m_claimed;
};

} // namespace kiln
