#pragma once

#include "core/base/Text.h"
#include "core/reflect/TypeInfo.h"

namespace kiln::audio {

inline bool isPatchFile(std::string_view path)
{
    return path.size() >= 3 && lowerCase(path.substr(path.size() - 3)) == ".pd";
}

/// A Pure Data patch, as far as Kiln needs to know it. Reading one runs nothing.
struct Patch {
    /// A receiver that nothing in the patch sends to, or the clip's duration.
    struct Parameter {
        Name name;
        std::optional<double> initial; ///< From a comment such as "pitch = 440 (100..2000) What it is for".
        std::optional<std::pair<double, double>> range;
        std::string doc;

        bool operator==(const Parameter&) const = default;
    };

    static constexpr double longest = 120.0; ///< Seconds.

    /// The error has no location.
    static Result<Patch> parse(std::string_view text);

    std::vector<Parameter> parameters; ///< `duration` is first.
    std::string rerouted;              ///< Its text, with kiln-dac~ in the place of each dac~.
};

} // namespace kiln::audio
