#include "core/formats/toml/TomlValues.h"

#include "core/base/Text.h"
#include "core/files/TextSlips.h"
#include "core/formats/toml/TomlScanner.h"
#include "core/reflect/TomlText.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace kiln {
namespace {

/// Empty if toml++'s own words are the best there are.
std::string_view adviceFor(std::string_view cause, std::string_view line)
{
    const auto holds = [line](std::string_view part) { return line.find(part) != std::string_view::npos; };
    if (holds("\\") && (cause.find("escape") != std::string_view::npos || cause.starts_with("expected hex digit")))
        return backslashAdvice;
    if (!cause.starts_with("could not determine value") && !cause.starts_with("expected '"))
        return {};
    if (const std::string lower = lowerCase(trim(line)); lower.ends_with("true") || lower.ends_with("false"))
        return "true and false are in small letters";
    if (holds("= ("))
        return "a list goes in square brackets";
    return line.find_first_of("\"'[") == std::string_view::npos ? "text goes in quotes" : "";
}

Error explain(const toml::parse_error& fault, std::string_view text, const std::string& file)
{
    const auto line = static_cast<int>(fault.source().begin.line);
    const std::vector<std::string_view> lines = split(text, '\n');
    const std::string_view written = line >= 1 && line <= std::ssize(lines) ? lines[line - 1] : std::string_view();
    if (const std::optional<Diagnostic> slip = findSlip(written, {file, line}, CommentStyle::Hash))
        return {slip->location, slip->message};
    std::string_view cause = fault.description();
    if (cause.find("utf-8") != std::string_view::npos)
        return {{file, line}, "this is not UTF-8 text; save the file as UTF-8"};
    if (const std::size_t colon = cause.find(": "); cause.starts_with("Error while") && colon != std::string_view::npos)
        cause.remove_prefix(colon + 2);
    if (cause.starts_with("cannot redefine"))
        return {{file, line}, concat("an id or a key is given twice: ", cause)};
    const std::string_view advice = adviceFor(cause, written);
    return {{file, line}, concat("this is not TOML: ", cause, advice.empty() ? "" : "; ", advice)};
}

/// toml++ limits how deep brackets go, but a key of very many parts would overflow its stack.
Result<> checkKeyDepth(std::string_view text, const std::string& file)
{
    constexpr int mostParts = 16;
    int parts = 1;
    for (TomlScanner scanner(text); !scanner.atEnd();) {
        const char first = scanner.next().front();
        if (first == '=' || first == ',' || first == '\n')
            parts = 1;
        else if (first == '.' && ++parts > mostParts)
            return Error{{file, scanner.line()}, concat("a key may have at most ", mostParts, " parts")};
    }
    return {};
}

Value arrayValue(const toml::array& array)
{
    if (std::ranges::all_of(array, [](const toml::node& each) { return each.is_string(); })) {
        StringList texts;
        for (const toml::node& each : array)
            texts.push_back(each.as_string()->get());
        return texts;
    }
    if (array.size() < 2 || array.size() > 4)
        return toRawValue(array);
    glm::vec4 numbers(0.0f);
    for (int i = 0; i < std::ssize(array); ++i) {
        const std::optional<double> number = array[i].is_number() ? toValue(array[i]).number() : std::nullopt;
        if (!number || std::abs(*number) > std::numeric_limits<float>::max())
            return toRawValue(array);
        numbers[i] = static_cast<float>(*number);
    }
    if (array.size() == 2)
        return glm::vec2(numbers);
    return array.size() == 3 ? Value(glm::vec3(numbers)) : Value(numbers);
}

} // namespace

Result<toml::table> parseToml(std::string_view text, const std::string& file)
{
    if (const Result<> depth = checkKeyDepth(text, file); !depth)
        return depth.error();
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& fault) {
        return explain(fault, text, file);
    }
}

Value toValue(const toml::node& node)
{
    if (const auto* flag = node.as_boolean())
        return flag->get();
    if (const auto* whole = node.as_integer())
        return whole->get();
    if (const auto* real = node.as_floating_point(); real && std::isfinite(real->get()))
        return real->get();
    if (const auto* text = node.as_string())
        return text->get();
    if (const toml::array* array = node.as_array())
        return arrayValue(*array);
    return toRawValue(node);
}

RawValue toRawValue(const toml::node& node)
{
    StringList parts;
    if (const toml::array* array = node.as_array()) {
        for (const toml::node& each : *array)
            parts.push_back(toRawValue(each).toml);
        return {concat('[', join(parts, ", "), ']')};
    }
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, member] : inFileOrder(*table))
            parts.push_back(concat(tomlKey(key->str()), " = ", toRawValue(*member).toml));
        return {concat('{', join(parts, ", "), '}')};
    }
    if (const auto* real = node.as_floating_point())
        return {tomlFloat(real->get())};
    if (const auto* text = node.as_string())
        return {tomlString(text->get())};
    std::ostringstream stream;
    stream << toml::toml_formatter(node);
    return {stream.str()};
}

std::vector<std::pair<const toml::key*, const toml::node*>> inFileOrder(const toml::table& table)
{
    std::vector<std::pair<const toml::key*, const toml::node*>> members;
    members.reserve(table.size());
    for (const auto& [key, node] : table)
        members.emplace_back(&key, &node);
    std::ranges::sort(members,
                      [](const auto& a, const auto& b) { return a.first->source().begin < b.first->source().begin; });
    return members;
}

} // namespace kiln
