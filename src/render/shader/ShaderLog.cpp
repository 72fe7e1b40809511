#include "render/shader/ShaderLog.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

/// How drivers begin an error. '@' is the line, and '*' any other number.
constexpr std::string_view spellings[] = {
    "*:@(*): error:",              // Mesa
    "*:@(*): preprocessor error:", // Mesa
    "*(@) : error C*:",            // NVIDIA
    "*(@) : fatal error C*:",      // NVIDIA
    "(*) : error C*:",             // NVIDIA, linking
    "ERROR: *:@: error(#*)",       // AMD
    "ERROR: *:@:",                 // Apple, Intel, newer AMD
    "ERROR: error(#*)",            // AMD, linking
    "ERROR:",                      // Apple, linking
    "error:",                      // Mesa, linking
};

std::optional<ShaderFault> match(std::string_view text, std::string_view spelling)
{
    ShaderFault fault;
    for (const char expected : spelling) {
        std::size_t length = text.starts_with(expected) ? 1 : 0;
        if (expected == '*' || expected == '@')
            length = std::min(text.find_first_not_of("0123456789"), text.size());
        if (length == 0)
            return {};
        if (expected == '@')
            fault.line = static_cast<int>(parseInteger(text.substr(0, length)).value_or(0));
        text.remove_prefix(length);
    }
    fault.message = trim(text);
    return fault;
}

} // namespace

ShaderFault firstFault(std::string_view log)
{
    for (const std::string_view line : split(log, '\n')) {
        for (const std::string_view spelling : spellings) {
            if (std::optional<ShaderFault> fault = match(trim(line), spelling))
                return *fault;
        }
    }
    std::string whole(trim(log));
    std::ranges::replace(whole, '\n', ' ');
    return {.message = whole.empty() ? "the graphics driver refuses this shader and gives no reason" : whole};
}

} // namespace kiln
