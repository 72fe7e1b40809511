#pragma once

#include "core/glsl/GlslTokens.h"

#include <optional>
#include <span>

namespace kiln {

/// A global input, output or uniform that is not in a block.
struct GlslVariable {
    std::string storage;       ///< "in", "out" or "uniform".
    std::string interpolation; ///< "flat ", "noperspective " or nothing.
    std::string type;
    std::string name;
    std::string array; ///< Such as "[4]", or nothing.
    std::optional<int> location;
    std::string initialiser; ///< Without spaces; empty if it has none.
    int line = 0;

    std::size_t nameToken = 0;
    std::size_t beginToken = 0; ///< Of the whole statement.
    std::size_t endToken = 0;
    bool alone = true; ///< The statement declares nothing else.

    /// Without storage or layout: "flat vec4 tint[2];"
    std::string declaration() const;
};

/// The variable that an element or a member belongs to: "lights[0].color" gives "lights".
std::string_view declaredName(std::string_view path);

/// One stage of a user's shader, to be asked and edited without moving any of its lines.
/// It is not preprocessed: what is under `#if 0` counts too.
class GlslText {
public:
    /// Code that Kiln adds is numbered from here, as not all drivers report the file number of a `#line`.
    static constexpr int firstAddedLine = 1'000'000;

    explicit GlslText(std::string_view text);

    /// As the text gives it; 110 if it does not.
    int version() const { return m_version; }

    /// The user's, then those of declare(). To remove one, empty its text.
    std::span<GlslToken> tokens() { return m_tokens; }
    std::span<const GlslToken> tokens() const { return m_tokens; }

    std::vector<GlslVariable> variables(std::string_view storage) const;
    std::optional<GlslVariable> find(std::string_view storage, std::string_view name) const;
    int mentions(std::string_view word) const;
    /// Whether an input is named other than in its declarations, be it only under an #if.
    bool reads(std::string_view name) const;
    /// Whether a variable is named again after its declaration, whatever the preprocessor does.
    bool surelyUses(std::string_view name) const;
    /// Where the user first wrote a word, or 0.
    int lineOf(std::string_view word) const;
    /// Whether a variable, a parameter or a function is declared with this name.
    bool declares(std::string_view word) const;

    void rename(std::string_view word, std::string_view replacement);
    /// Leaves calls of the function of that name alone.
    void renameVariable(std::string_view word, std::string_view replacement);
    /// Removes `word` where `next` follows it.
    void removeBefore(std::string_view word, std::string_view next);
    /// Removes the declaration, and no use of it. Other GlslVariables stay valid.
    void undeclare(const GlslVariable& variable);
    /// Adds declarations ahead of the user's text. From then on they count as part of it.
    void declare(std::string_view declarations);

    /// The stage for a core context, between two pieces of Kiln's own code.
    std::string assemble(std::string_view before, std::string_view after) const;

private:
    void takeHeaderDirectives();
    void takeExtension(std::span<GlslToken> directive);
    std::vector<GlslVariable> variablesIn(std::span<const std::size_t> statement) const;

    std::vector<GlslToken> m_tokens; ///< The user's, then those of declare(), which have line 0.
    int m_version = 110;
    std::string m_extensions;
};

} // namespace kiln
