#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace kiln::shop {

/// MAJOR.MINOR.PATCH.
struct Version {
    std::array<int, 3> parts{};

    /// Missing parts are 0.
    static std::optional<Version> parse(std::string_view text);
    static Version ofKiln();
    std::string text() const;

    auto operator<=>(const Version&) const = default;
};

/// The versions that all of its terms allow, as in "1.2", "^1.2.3" or ">=1.4, <3". By default, any.
class VersionRange {
public:
    static std::optional<VersionRange> parse(std::string_view text);
    static VersionRange exactly(const Version& version) { return *parse(version.text()); }

    const std::string& text() const { return m_text; }
    bool holds(const Version& version) const { return version >= m_from && (!m_below || version < *m_below); }

    bool operator==(const VersionRange&) const = default;

private:
    bool narrow(std::string_view term);

    std::string m_text = "*";
    Version m_from;
    std::optional<Version> m_below;
};

} // namespace kiln::shop
