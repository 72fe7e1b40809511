#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace kiln {
namespace {

template <class Number> std::string shortest(Number number)
{
    if (number == 0)
        return "0"; // Not "-0".
    std::array<char, 32> digits{};
    char* const last = digits.data() + digits.size();
    // Huge numbers need an exponent, or they would read back as integers that overflow.
    const bool ordinary = std::abs(number) >= Number(1e-4) && std::abs(number) < Number(1e15);
    const auto format = ordinary ? std::chars_format::fixed : std::chars_format::scientific;
    return {digits.data(), std::to_chars(digits.data(), last, number, format).ptr};
}

template <class Number> std::optional<Number> parseWhole(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number number{};
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string formatNumber(double number)
{
    return shortest(number);
}

std::string formatNumber(float number)
{
    return shortest(number);
}

double widen(float number)
{
    return parseNumber(formatNumber(number)).value_or(number);
}

std::optional<double> parseNumber(std::string_view text)
{
    const std::optional<double> number = parseWhole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    return parseWhole<std::int64_t>(text);
}

std::string_view trim(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view takeWord(std::string_view& text)
{
    const auto isSpace = [](char each) { return each == ' ' || (each >= '\t' && each <= '\r'); };
    const auto begin = std::ranges::find_if_not(text, isSpace);
    const auto end = std::find_if(begin, text.end(), isSpace);
    text = {end, text.end()};
    return {begin, end};
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    }
    return lower;
}

std::string percentDecoded(std::string_view uri)
{
    std::string result;
    while (!uri.empty()) {
        unsigned char byte = 0;
        const bool isEscape =
            uri.size() >= 3 && uri[0] == '%' && std::from_chars(&uri[1], &uri[1] + 2, byte, 16).ptr == &uri[1] + 2;
        result += isEscape ? static_cast<char>(byte) : uri[0];
        uri.remove_prefix(isEscape ? 3 : 1);
    }
    return result;
}

std::string didYouMean(std::string_view word, std::span<const std::string> candidates)
{
    const std::string lower = lowerCase(word);
    const std::string* nearest = nullptr;
    std::size_t limit = std::min<std::size_t>((word.size() + 1) / 3, 4) + 1;
    for (const std::string& candidate : candidates) {
        if (const std::size_t distance = editDistance(lower, lowerCase(candidate)); distance < limit) {
            limit = distance;
            nearest = &candidate;
        }
    }
    return nearest ? concat("; did you mean '", *nearest, "'?") : std::string();
}

} // namespace kiln
