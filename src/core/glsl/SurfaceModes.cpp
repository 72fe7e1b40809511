#include "core/glsl/SurfaceModes.h"

#include "core/base/Text.h"
#include "core/components/Material.h"
#include "core/glsl/GlslTokens.h"
#include "core/glsl/ShaderSource.h"

#include <algorithm>
#include <span>

namespace kiln {
namespace {

/// Each pragma is the field of Material that has its name.
const StringList modeNames{"alpha_mode", "shading", "draw_as", "double_sided"};

/// Whether the tokens begin with ".alpha =", or with ".alpha *=" or its like.
bool setsAlpha(std::span<const GlslToken> tokens)
{
    if (tokens.size() < 4 || tokens[0].text != "." || tokens[1].text != "alpha")
        return false;
    return tokens[2].text == "=" ? tokens[3].text != "="
                                 : tokens[2].text.find_first_of("+-*/") == 0 && tokens[3].text == "=";
}

/// `words` are those after `#pragma`. GLSL has every compiler pass over the pragmas that it does not know.
Result<> readPragma(std::span<const std::string> words, Material& modes)
{
    if (std::ranges::count(modeNames, words[0]) == 0) {
        const std::string nearest = didYouMean(words[0], modeNames);
        return nearest.empty() ? Result<>() : Error{{}, concat("there is no pragma '", words[0], '\'', nearest)};
    }
    const FieldInfo& field = *typeOf<Material>().find(words[0]);
    const std::string word = words.size() > 1 ? words[1] : "";
    const bool isFlag = field.type == Value::Type::Bool && (word.empty() || word == "true" || word == "false");
    const Result<Value> value = field.coerce(isFlag ? Value(word != "false") : Value(word));
    if (!value)
        return Error{{}, concat(words[0], ' ', value.error().message)};
    typeOf<Material>().assign(&modes, field, &*value);
    return {};
}

/// Gives each mode of `material` that is as in `from` the value that it has in `to`.
void exchangeModes(Surface& material, const SurfaceModes& from, const SurfaceModes& to)
{
    const auto exchange = [&](auto& value, auto mode) { value = value == from.*mode ? to.*mode : value; };
    exchange(material.alphaMode, &SurfaceModes::alphaMode);
    exchange(material.shading, &SurfaceModes::shading);
    exchange(material.drawAs, &SurfaceModes::drawAs);
    exchange(material.doubleSided, &SurfaceModes::doubleSided);
}

} // namespace

SurfaceModes SurfaceModes::of(const ShaderSource& source, std::vector<Error>& warnings)
{
    Material modes;
    const std::vector<GlslToken> tokens = tokenizeGlsl(source.text);
    for (std::span rest = tokens; rest.size() > 2; rest = rest.subspan(1)) {
        if (setsAlpha(rest) && !typeOf<Material>().isAssigned(&modes, *typeOf<Material>().find("alpha_mode")))
            modes.alphaMode = AlphaMode::Blend;
        if (!rest[0].beginsDirective || rest[1].text != "pragma")
            continue;
        StringList words;
        for (auto token = rest.begin() + 2; token != rest.end() && token->line == rest[0].line; ++token) {
            if (token->isWord())
                words.push_back(token->text);
        }
        if (const Result<> read = words.empty() ? Result<>() : readPragma(words, modes); !read)
            warnings.push_back({source.locate(rest[0].line), read.error().message});
    }
    return {modes.alphaMode, modes.shading, modes.drawAs, modes.doubleSided};
}

void SurfaceModes::applyTo(Surface& material) const
{
    exchangeModes(material, {}, *this);
}

void SurfaceModes::removeFrom(Surface& material) const
{
    exchangeModes(material, *this, {});
}

} // namespace kiln
