#include "core/glsl/ShaderParameter.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/glsl/GlslText.h"
#include "core/glsl/ShaderSource.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

/// What a uniform of this type is without an initialiser. Empty if no value fits the type.
std::optional<Value> zeroOf(std::string_view type)
{
    if (type == "float")
        return 0.0;
    if (type == "int" || type == "uint")
        return 0;
    if (type == "bool")
        return false;
    if (type == "sampler2D")
        return "";
    if (type.starts_with("ivec") || type.starts_with("uvec") || type.starts_with("bvec"))
        type.remove_prefix(1);
    if (type == "vec2")
        return glm::vec2(0.0f);
    if (type == "vec3")
        return glm::vec3(0.0f);
    return type == "vec4" ? std::optional<Value>(glm::vec4(0.0f)) : std::nullopt;
}

/// "1, 0.5f, true". Empty unless every part is a literal.
std::vector<double> readLiterals(std::string_view list)
{
    std::vector<double> numbers;
    for (std::string_view part : split(list, ',')) {
        part = trim(part);
        if (part.find_last_of("fFuU") + 1 == part.size() && !part.empty())
            part.remove_suffix(1);
        const bool isOctal = part.size() > 1 && part[0] == '0' && part.find_first_of(".eE") == std::string_view::npos;
        const std::optional<double> number = part == "true" ? 1.0 : part == "false" ? 0.0 : parseNumber(part);
        if (!number || isOctal)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Value> readInitialiser(const GlslVariable& uniform, const Value& zero)
{
    std::string_view text = uniform.initialiser;
    const std::size_t size = numbersIn(zero).size();
    if (text.starts_with(uniform.type + '(') && text.ends_with(')'))
        text = text.substr(uniform.type.size() + 1, text.size() - uniform.type.size() - 2);
    else if (size != 1)
        return {};
    std::vector<double> numbers = readLiterals(text);
    if (numbers.size() != 1 && numbers.size() != size)
        return {};
    numbers.resize(4, numbers.front());
    const glm::vec4 vector(numbers[0], numbers[1], numbers[2], numbers[3]);
    switch (zero.type()) {
    case Value::Type::Bool: return numbers[0] != 0.0;
    case Value::Type::Int:
        return numbers[0] == std::trunc(numbers[0]) && std::abs(numbers[0]) < 0x1p32
                   ? std::optional<Value>(static_cast<std::int64_t>(numbers[0]))
                   : std::nullopt;
    case Value::Type::Vec2: return glm::vec2(vector);
    case Value::Type::Vec3: return glm::vec3(vector);
    case Value::Type::Vec4: return vector;
    default: return numbers[0];
    }
}

/// The `//` comment at the end of a line, or else one that has the line above to itself.
std::string_view commentFor(std::span<const std::string_view> lines, int line)
{
    std::string_view text = lines[line - 1];
    if (text.find("//") == std::string_view::npos && line > 1 && trim(lines[line - 2]).starts_with("//"))
        text = lines[line - 2];
    const std::size_t start = text.find_first_not_of('/', text.find("//"));
    return start == std::string_view::npos ? std::string_view() : trim(text.substr(start));
}

/// Returns what is wrong with the hint, or nothing.
std::string applyHint(ShaderParameter& parameter, std::string_view hint, std::string_view argument)
{
    FieldInfo& field = parameter.field;
    if (hint == "range") {
        const std::vector<double> limits = readLiterals(argument);
        if (limits.size() != 2 || limits[0] >= limits[1])
            return "@range needs a lower and a higher number, as in @range(0, 1)";
        field.slider = {limits[0], limits[1]};
    } else if (hint == "color" || hint == "colour") {
        if (parameter.glslType != "vec3" && parameter.glslType != "vec4" && !parameter.isSampler())
            return "@color is for a vec3, a vec4 or a sampler2D";
        field.hint = FieldHint::Color;
    } else if (hint == "property") {
        if (numbersIn(field.defaultValue).size() != 1)
            return "@property is for a float, an int or a bool";
        parameter.property = argument.empty() ? field.name : Name(argument);
    } else if (hint == "image") {
        if (!parameter.isSampler() || argument.empty())
            return R"(@image is for a sampler2D, and needs a path, as in @image("textures/wood.png"))";
        field.defaultValue = std::string(argument);
    } else if (const std::string nearest = didYouMean(hint, StringList{"range", "color", "property", "image"});
               !nearest.empty()) {
        return concat("there is no hint '", hint, '\'', nearest);
    }
    return {};
}

/// Takes `(text)` or `("text")` off the start of `rest`, if it is there.
std::string_view takeHintArgument(std::string_view& rest)
{
    if (!rest.starts_with('('))
        return {};
    const std::size_t quotes = rest.starts_with("(\"") ? 1 : 0;
    const std::size_t end = std::min(rest.find(quotes ? "\")" : ")", 1 + quotes), rest.size());
    const std::string_view argument = rest.substr(1 + quotes, end - 1 - quotes);
    rest.remove_prefix(std::min(end + 1 + quotes, rest.size()));
    return trim(argument);
}

void readComment(ShaderParameter& parameter, std::string_view rest, std::vector<Error>& warnings)
{
    std::string doc;
    while (!rest.empty()) {
        const bool isHint = rest.starts_with('@');
        const std::string_view word = rest.substr(0, rest.find_first_of(isHint ? " \t(" : " \t"));
        rest.remove_prefix(word.size());
        if (!isHint)
            doc.append(doc.empty() ? "" : " ").append(word);
        else if (std::string fault = applyHint(parameter, word.substr(1), takeHintArgument(rest)); !fault.empty())
            warnings.push_back({parameter.location, std::move(fault)});
        rest = trim(rest);
    }
    parameter.field.doc = std::move(doc);
}

bool isSetByKiln(const GlslVariable& uniform)
{
    return uniform.name == "time" || uniform.name == "qt_Color" || uniform.name.starts_with("kiln_");
}

} // namespace

Result<glm::vec4> ShaderParameter::numbersOf(const Value& value) const
{
    std::vector<double> numbers = numbersIn(value);
    const std::size_t size = numbersIn(field.defaultValue).size();
    if (glslType == "vec4" && numbers.size() == 3)
        numbers = {numbers[0], numbers[1], numbers[2], 1.0}; // A colour with no alpha.
    const bool isWhole = !glslType.starts_with('v') && glslType != "float";
    const auto fits = [&](double number) {
        return std::isfinite(number) && (!isWhole || number == std::trunc(number))
               && (!glslType.starts_with('u') || number >= 0);
    };
    if (numbers.size() != size || !std::ranges::all_of(numbers, fits))
        return Error{{}, concat("needs ", describe(field.type), ", not ", value.toml())};
    numbers.resize(4);
    return glm::vec4(numbers[0], numbers[1], numbers[2], numbers[3]);
}

std::vector<ShaderParameter> findParameters(const ShaderSource& source, std::vector<Error>& warnings)
{
    const std::string text = withPlainLines(source.text);
    const std::vector<std::string_view> lines = split(text, '\n');
    std::vector<ShaderParameter> found;
    for (const GlslVariable& uniform : GlslText(text).variables("uniform")) {
        const std::optional<Value> zero = zeroOf(uniform.type);
        if (!zero || !uniform.array.empty() || isSetByKiln(uniform))
            continue;
        const std::optional<Value> initial = uniform.initialiser.empty() ? zero : readInitialiser(uniform, *zero);
        ShaderParameter& parameter = found.emplace_back();
        parameter.field.name = uniform.name;
        parameter.field.type = zero->type();
        parameter.field.defaultValue = initial.value_or(*zero);
        parameter.field.asset = parameter.isSampler() ? AssetKind::Image : AssetKind::None;
        parameter.glslType = uniform.type;
        parameter.location = source.locate(uniform.line);
        parameter.defaultIsKnown = initial.has_value();
        readComment(parameter, commentFor(lines, uniform.line), warnings);
    }
    return found;
}

std::vector<double> numbersIn(const Value& value)
{
    using Numbers = std::vector<double>;
    return std::visit(Overloaded{[](bool flag) { return Numbers{flag ? 1.0 : 0.0}; },
                                 [](std::int64_t number) { return Numbers{static_cast<double>(number)}; },
                                 [](double number) { return Numbers{number}; },
                                 [](glm::vec2 vector) { return Numbers{vector.x, vector.y}; },
                                 [](glm::vec3 vector) { return Numbers{vector.x, vector.y, vector.z}; },
                                 [](glm::vec4 vector) { return Numbers{vector.x, vector.y, vector.z, vector.w}; },
                                 [](const auto&) { return Numbers{}; }},
                      value.variant());
}

} // namespace kiln
