#include "tools/shop/format/Version.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::shop {
namespace {

/// The first version that differs in this part or an earlier one.
Version nextIn(Version version, std::size_t part)
{
    ++version.parts.at(part);
    std::fill(version.parts.begin() + part + 1, version.parts.end(), 0);
    return version;
}

} // namespace

std::optional<Version> Version::parse(std::string_view text)
{
    constexpr std::size_t mostDigits = 8;
    Version version;
    for (std::size_t index = 0; const std::string_view digits : split(text, '.')) {
        if (index == version.parts.size() || digits.empty() || digits.size() > mostDigits
            || digits.find_first_not_of("0123456789") != std::string_view::npos)
            return std::nullopt;
        version.parts.at(index++) = static_cast<int>(parseInteger(digits).value_or(0));
    }
    return text.empty() ? std::nullopt : std::optional(version);
}

Version Version::ofKiln()
{
    return *parse(KILN_VERSION);
}

std::string Version::text() const
{
    return concat(parts[0], '.', parts[1], '.', parts[2]);
}

std::optional<VersionRange> VersionRange::parse(std::string_view text)
{
    VersionRange range;
    std::vector<std::string> terms;
    for (const std::string_view term : split(text, ',')) {
        if (!range.narrow(terms.emplace_back(trim(term))))
            return std::nullopt;
    }
    range.m_text = join(terms, ", ");
    return terms.empty() ? std::nullopt : std::optional(range);
}

bool VersionRange::narrow(std::string_view term)
{
    if (term == "*")
        return true;
    const std::string_view sign = term.substr(0, term.find_first_not_of("<>=^"));
    const std::optional<Version> named = Version::parse(trim(term.substr(sign.size())));
    if (!named)
        return false;
    const auto last = static_cast<std::size_t>(std::ranges::count(term, '.'));
    const auto keepFrom = [this](const Version& bound) { m_from = std::max(m_from, bound); };
    const auto keepBelow = [this](const Version& bound) { m_below = std::min(m_below.value_or(bound), bound); };

    if (sign == ">=") {
        keepFrom(*named);
    } else if (sign == ">") {
        keepFrom(nextIn(*named, last));
    } else if (sign == "<") {
        keepBelow(*named);
    } else if (sign == "<=") {
        keepBelow(nextIn(*named, last));
    } else if (sign.empty() || sign == "=" || sign == "^") {
        const std::size_t firstNotZero = named->parts[0] > 0 ? 0 : named->parts[1] > 0 ? 1 : 2;
        keepFrom(*named);
        keepBelow(nextIn(*named, sign == "^" ? std::min(firstNotZero, last) : last));
    } else {
        return false;
    }
    return true;
}

} // namespace kiln::shop
