#pragma once

#include "core/base/Name.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Nothing here depends on the locale.

namespace kiln {

/// The shortest text that reads back as the same number: "0.1", "2", "1e+20".
std::string formatNumber(double number);
std::string formatNumber(float number);

/// The double that is written as this float is: 0.1f gives 0.1, not 0.10000000149.
double widen(float number);

/// Both accept only text that is one finite number and nothing else.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);

std::string_view trim(std::string_view text);
/// Removes and returns the first word; empty if there is none.
std::string_view takeWord(std::string_view& text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// Changes ASCII letters only.
std::string lowerCase(std::string_view text);

/// "a%20b" gives "a b". A % that starts no escape stays.
std::string percentDecoded(std::string_view uri);

/// The tail of a message, "; did you mean 'Keyboard'?", or nothing if no candidate is close.
std::string didYouMean(std::string_view word, std::span<const std::string> candidates);

/// Joins strings, characters, names and numbers.
template <class... Parts> std::string concat(const Parts&... parts)
{
    std::string text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::same_as<Part, Name>)
            text += part.text();
        else if constexpr (std::floating_point<Part>)
            text += formatNumber(part);
        else if constexpr (std::integral<Part> && !std::same_as<Part, char>)
            text += std::to_string(part);
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

} // namespace kiln
