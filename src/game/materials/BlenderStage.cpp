#include "game/materials/BlenderStage.h"

#include "core/base/Text.h"
#include "core/glsl/GlslFunctions.h"
#include "core/glsl/GlslText.h"

#include <algorithm>

namespace kiln {
namespace {

/// Works on a second copy of the tokens, as a GlslText drops `#version` and cannot give its text back.
class StageAdapter {
public:
    explicit StageAdapter(std::string_view text) : m_parsed(text), m_tokens(tokenizeGlsl(text))
    {
        m_parsed.rename("attribute", "in");
    }

    void supply(const std::string& name, const std::string& expression)
    {
        std::optional<GlslVariable> variable = m_parsed.find("uniform", name);
        variable = variable ? variable : m_parsed.find("in", name);
        if (!variable)
            return;
        undeclare(*variable);
        const std::string value = concat(variable->type, '(', expression, ')');
        if (!m_parsed.declares(name))
            return renameUses(name, value);
        // A parameter or a local has the name too, so the compiler must tell them apart.
        m_tokens[variable->endToken - 1].text += concat(' ', variable->type, ' ', name, ';');
        beginMainWith(concat(' ', name, " = ", value, ';'));
    }

    void renameTime()
    {
        if (!m_parsed.find("uniform", "time"))
            return;
        for (GlslToken& token : m_tokens) {
            if (token.text == "time")
                token.text = blenderTimeUniform;
        }
    }

    std::string text() const
    {
        std::string joined;
        for (const GlslToken& token : m_tokens)
            joined.append(token.space).append(token.text);
        return joined + "\n#pragma kiln_blender\n";
    }

private:
    void undeclare(const GlslVariable& variable)
    {
        m_parsed.undeclare(variable);
        for (std::size_t index = variable.beginToken; index < variable.endToken; ++index) {
            if (variable.alone ? !m_tokens[index].inDirective : index == variable.nameToken)
                m_tokens[index].text = m_parsed.tokens()[index].text;
        }
    }

    void renameUses(const std::string& name, const std::string& replacement)
    {
        for (std::size_t index = 1; index < m_tokens.size(); ++index) {
            if (m_tokens[index].text == name && m_tokens[index - 1].text != ".")
                m_tokens[index].text = replacement;
        }
    }

    void beginMainWith(const std::string& statement)
    {
        const std::span<const GlslToken> parsed = m_parsed.tokens();
        for (const GlslFunction& function : findFunctions(parsed)) {
            const auto body = parsed.first(function.endToken).subspan(function.beginToken);
            const auto brace = std::ranges::find(body, "{", &GlslToken::text);
            if (function.name == "main" && brace != body.end())
                m_tokens[function.beginToken + (brace - body.begin())].text += statement;
        }
    }

    GlslText m_parsed;
    std::vector<GlslToken> m_tokens;
};

} // namespace

std::string adaptBlenderStage(std::string_view text, const std::map<std::string, std::string>& supplied)
{
    StageAdapter adapter(text);
    for (const auto& [name, expression] : supplied)
        adapter.supply(name, expression);
    adapter.renameTime();
    return adapter.text();
}

} // namespace kiln
