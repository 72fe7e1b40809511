#include "app/cli/Figures.h"

#include "core/base/Text.h"

#include <cmath>

namespace kiln {

std::string describe(std::string_view workload, const Figures& figures, bool json)
{
    std::string text = json ? concat(R"({"workload": ")", workload, '"') : std::string(workload);
    for (const auto& [name, exact] : figures) {
        const double value = std::round(exact * 1e4) / 1e4;
        text += json ? concat(", \"", name, "\": ", value) : concat("  ", name, ' ', value);
    }
    return json ? text + '}' : text;
}

} // namespace kiln
