#include "core/glsl/GlslText.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// These are part of the GLSL that Kiln asks for, and a core context may not know their names.
bool isBuiltInExtension(std::string_view name)
{
    return isOneOf(name, {"GL_OES_standard_derivatives", "GL_OES_texture_3D", "GL_EXT_shader_texture_lod",
                          "GL_EXT_frag_depth", "GL_EXT_draw_buffers", "GL_EXT_gpu_shader4", "GL_EXT_geometry_shader",
                          "GL_EXT_geometry_shader4", "GL_ARB_geometry_shader4", "GL_ARB_shader_texture_lod",
                          "GL_ARB_draw_buffers", "GL_ARB_explicit_attrib_location", "GL_EXT_tessellation_shader",
                          "GL_OES_tessellation_shader"});
}

void blank(std::span<GlslToken> tokens)
{
    for (GlslToken& token : tokens)
        token.text.clear();
}

/// Reads the words of one statement in turn.
class StatementReader {
public:
    StatementReader(const std::vector<GlslToken>& tokens, std::span<const std::size_t> statement)
        : m_tokens(&tokens)
        , m_rest(statement)
    {}

    bool done() const { return m_rest.empty(); }
    std::size_t index() const { return m_rest.front(); }
    std::string_view peek() const { return done() ? std::string_view() : (*m_tokens)[index()].text; }

    std::string take()
    {
        std::string text(peek());
        m_rest = m_rest.subspan(done() ? 0 : 1);
        return text;
    }

    /// The text of a bracketed group, if one comes next.
    std::string takeGroup(std::string_view open, std::string_view close)
    {
        std::string text;
        for (int depth = 0; !done() && (depth > 0 || peek() == open); text += take())
            depth += int{peek() == open} - int{peek() == close};
        return text;
    }

    void takeQualifiers(GlslVariable& variable)
    {
        while (true) {
            if (isOneOf(peek(), {"in", "out", "uniform"}))
                variable.storage = take();
            else if (isOneOf(peek(), {"flat", "noperspective"}))
                variable.interpolation = take() + ' ';
            else if (isOneOf(peek(), {"smooth", "centroid", "invariant", "lowp", "mediump", "highp"}))
                take();
            else if (peek() == "layout")
                takeLayout(variable);
            else
                return;
        }
    }

    /// What stands before the next comma that is not in brackets. The comma is taken too.
    std::string takeToComma()
    {
        std::string text;
        while (!done() && peek() != ",")
            text += peek() == "(" ? takeGroup("(", ")") : take();
        take();
        return text;
    }

private:
    void takeLayout(GlslVariable& variable)
    {
        while (!done() && peek() != ")") {
            if (take() == "location" && take() == "=")
                variable.location = static_cast<int>(parseInteger(take()).value_or(-1));
        }
        take();
    }

    const std::vector<GlslToken>* m_tokens;
    std::span<const std::size_t> m_rest;
};

} // namespace

std::string GlslVariable::declaration() const
{
    return concat(interpolation, type, ' ', name, array, ";\n");
}

std::string_view declaredName(std::string_view path)
{
    return path.substr(0, path.find_first_of("[."));
}

GlslText::GlslText(std::string_view text) : m_tokens(tokenizeGlsl(text))
{
    takeHeaderDirectives();
}

void GlslText::takeHeaderDirectives()
{
    for (auto begin = m_tokens.begin(); begin != m_tokens.end(); ++begin) {
        if (!begin->beginsDirective)
            continue;
        const std::span directive(
            begin, std::find_if(begin, m_tokens.end(), [&](const GlslToken& each) { return each.line > begin->line; }));
        const std::string name = directive.size() > 1 ? directive[1].text : "";
        if (name == "extension" && directive.size() == 5) {
            takeExtension(directive);
        } else if (name == "version" && directive.size() > 2) {
            if (const std::optional<std::int64_t> number = parseInteger(directive[2].text)) {
                m_version = static_cast<int>(*number);
                blank(directive);
            }
        }
    }
}

void GlslText::takeExtension(std::span<GlslToken> directive)
{
    // It must come before Kiln's code, and so out of its #if, where it may have been meant for another driver.
    const std::string& name = directive[2].text;
    const std::string behaviour =
        directive[4].underCondition && directive[4].text == "require" ? "enable" : directive[4].text;
    if (!isBuiltInExtension(name))
        m_extensions += concat("#line ", directive[0].line, "\n#extension ", name, " : ", behaviour, '\n');
    blank(directive);
}

std::vector<GlslVariable> GlslText::variables(std::string_view storage) const
{
    std::vector<GlslVariable> found;
    std::vector<std::size_t> statement;
    int depth = 0;
    for (std::size_t index = 0; index < m_tokens.size(); ++index) {
        const GlslToken& token = m_tokens[index];
        if (token.inDirective || token.text.empty())
            continue;
        depth += int{token.text == "{"} - int{token.text == "}"};
        statement.push_back(index);
        if (depth == 0 && token.text == ";") {
            std::ranges::copy_if(variablesIn(statement), std::back_inserter(found),
                                 [storage](const GlslVariable& each) { return each.storage == storage; });
        }
        if (depth > 0 || token.text == ";" || token.text == "}")
            statement.clear();
    }
    return found;
}

std::vector<GlslVariable> GlslText::variablesIn(std::span<const std::size_t> statement) const
{
    GlslVariable common{.beginToken = statement.front(), .endToken = statement.back() + 1};
    StatementReader reader(m_tokens, statement.first(statement.size() - 1));
    reader.takeQualifiers(common);
    common.type = reader.take();
    common.array = reader.takeGroup("[", "]");

    std::vector<GlslVariable> found;
    while (!reader.done() && m_tokens[reader.index()].isWord()) {
        GlslVariable& variable = found.emplace_back(common);
        variable.nameToken = reader.index();
        variable.line = m_tokens[reader.index()].line;
        variable.name = reader.take();
        variable.array += reader.takeGroup("[", "]");
        // Two words in a row are a missing semicolon, which the driver must see to report it.
        if (!reader.done() && !isOneOf(reader.peek(), {",", "="}))
            return {};
        variable.initialiser = reader.takeToComma().erase(0, 1);
    }
    for (GlslVariable& variable : found)
        variable.alone = found.size() == 1;
    return found;
}

std::optional<GlslVariable> GlslText::find(std::string_view storage, std::string_view name) const
{
    const std::vector<GlslVariable> all = variables(storage);
    const auto found = std::ranges::find(all, name, &GlslVariable::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

int GlslText::mentions(std::string_view word) const
{
    return static_cast<int>(std::ranges::count(m_tokens, word, &GlslToken::text));
}

bool GlslText::reads(std::string_view name) const
{
    return mentions(name) > std::ranges::count(variables("in"), name, &GlslVariable::name);
}

bool GlslText::surelyUses(std::string_view name) const
{
    const auto isSureMention = [name](const GlslToken& token) {
        return token.text == name && !token.underCondition && !token.inDirective;
    };
    return std::ranges::count_if(m_tokens, isSureMention) > 1;
}

int GlslText::lineOf(std::string_view word) const
{
    const auto found = std::ranges::find(m_tokens, word, &GlslToken::text);
    return found == m_tokens.end() ? 0 : found->line;
}

bool GlslText::declares(std::string_view word) const
{
    const auto isDeclaration = [word](const GlslToken& type, const GlslToken& name) {
        return name.text == word && type.isWord() && !type.inDirective && !name.inDirective
               && !isOneOf(type.text, {"return", "else", "do"});
    };
    return std::ranges::adjacent_find(m_tokens, isDeclaration) != m_tokens.end();
}

void GlslText::rename(std::string_view word, std::string_view replacement)
{
    for (GlslToken& token : m_tokens) {
        if (token.text == word)
            token.text = replacement;
    }
}

void GlslText::renameVariable(std::string_view word, std::string_view replacement)
{
    for (std::size_t index = 0; index + 1 < m_tokens.size(); ++index) {
        if (m_tokens[index].text == word && m_tokens[index + 1].text != "(")
            m_tokens[index].text = replacement;
    }
}

void GlslText::removeBefore(std::string_view word, std::string_view next)
{
    for (std::size_t index = 0; index + 1 < m_tokens.size(); ++index) {
        if (m_tokens[index].text == word && m_tokens[index + 1].text == next && !m_tokens[index].inDirective)
            m_tokens[index].text.clear();
    }
}

void GlslText::undeclare(const GlslVariable& variable)
{
    if (!variable.alone) {
        m_tokens[variable.nameToken].text = concat("kiln_unused", variable.nameToken, '_', variable.storage);
        return;
    }
    for (std::size_t index = variable.beginToken; index < variable.endToken; ++index) {
        if (!m_tokens[index].inDirective)
            m_tokens[index].text.clear();
    }
}

void GlslText::declare(std::string_view declarations)
{
    m_tokens.push_back({.space = "\n", .text = ""});
    for (GlslToken& token : tokenizeGlsl(declarations)) {
        token.line = 0;
        m_tokens.push_back(std::move(token));
    }
}

std::string GlslText::assemble(std::string_view before, std::string_view after) const
{
    std::string added;
    std::string own;
    for (const GlslToken& token : m_tokens)
        (token.line == 0 ? added : own).append(token.space).append(token.text);
    const std::string addedLines = concat("#line ", firstAddedLine, '\n');
    return concat("#version ", std::max(m_version, 330), " core\n", m_extensions, addedLines, before, added,
                  "\n#line 1\n", own, '\n', after.empty() ? "" : addedLines, after);
}

} // namespace kiln
