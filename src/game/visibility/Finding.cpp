#include "game/visibility/Finding.h"

#include <nlohmann/json.hpp>

namespace kiln {

std::string findingsAsJson(std::span<const Finding> findings)
{
    using Json = nlohmann::ordered_json;
    Json list = Json::array();
    for (const Finding& each : findings) {
        list.push_back({{"id", each.object.text()},
                        {"name", each.name},
                        {"cause", each.cause},
                        {"value", each.value},
                        {"text", each.text},
                        {"fix", each.fix},
                        {"other_id", each.other.text()},
                        {"other_name", each.otherName}});
    }
    return Json{{"findings", list}}.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::vector<Finding> findingsFromJson(std::string_view text)
{
    std::vector<Finding> findings;
    try {
        const auto report = nlohmann::ordered_json::parse(text);
        for (const auto& each : report.at("findings")) {
            const auto word = [&each](const char* key) { return each.at(key).template get<std::string>(); };
            const double value = each.at("value").is_number() ? each.at("value").get<double>() : 0.0;
            findings.push_back({word("cause"), value, word("text"), word("fix"), word("other_id"), word("other_name"),
                                word("id"), word("name")});
        }
    } catch (const nlohmann::ordered_json::exception&) {
        return {};
    }
    return findings;
}

} // namespace kiln
