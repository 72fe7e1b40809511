#include "tools/ProgramReport.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace kiln {
namespace {

/// Unique by its id, and safe to type in any shell.
std::string dumpStem(const ProgramInfo& info)
{
    constexpr std::size_t longestName = 60;
    std::string name = std::filesystem::path(split(info.names.front(), ' ').back()).filename().string();
    name.resize(std::min(name.size(), longestName));
    constexpr std::string_view safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    std::ranges::replace_if(name, [safe](char each) { return safe.find(each) == std::string_view::npos; }, '_');
    return concat(info.id < 10 ? "0" : "", info.id, '-', name);
}

double inTenths(double number)
{
    return std::round(number * 10.0) / 10.0;
}

} // namespace

void ProgramReport::add(const ProgramInfo& info, const std::function<std::vector<std::string>()>& texts)
{
    Row& row = m_rows[info.id];
    const int earlierUsers = row.info.users;
    row.info = info;
    row.info.users += earlierUsers;
    if (row.texts.empty())
        row.texts = texts();
}

Result<> ProgramReport::dump(const std::filesystem::path& folder)
{
    std::error_code ignored; // Writing then fails, and says why.
    std::filesystem::create_directories(folder, ignored);
    for (auto& [id, row] : m_rows) {
        for (std::size_t stage = 0; stage < row.texts.size(); ++stage) {
            const std::filesystem::path file = folder / concat(dumpStem(row.info), '.', row.info.stages[stage]);
            if (Result<> written = writeAtomically(file, row.texts[stage]); !written)
                return written;
            row.files.push_back(file.string());
        }
    }
    return {};
}

std::string ProgramReport::table() const
{
    if (m_rows.empty())
        return {};
    using Line = std::array<std::string, 7>;
    std::vector<Line> lines{{"Id", "Name", "Stages", "Users", "ms", "State", "Variant"}};
    for (const auto& [id, row] : m_rows) {
        const ProgramInfo& info = row.info;
        const char* state = !info.fault.empty() ? "failed" : info.isFromCache ? "from cache" : "compiled";
        lines.push_back({concat(id), join(info.names, ", "), join(info.stages, " "), concat(info.users),
                         concat(inTenths(info.milliseconds)), concat(state, info.isPinned ? ", pinned" : ""),
                         info.variant});
    }
    for (std::size_t column = 0; column < std::tuple_size_v<Line>; ++column) {
        std::size_t width = 0;
        for (const Line& line : lines)
            width = std::max(width, line[column].size());
        for (Line& line : lines)
            line[column].resize(width, ' ');
    }
    std::string text;
    for (const Line& line : lines)
        text += concat(trim(join(line, "  ")), '\n');
    return text;
}

std::string ProgramReport::json() const
{
    using Json = nlohmann::ordered_json;
    Json programs = Json::array();
    for (const auto& [id, row] : m_rows) {
        const ProgramInfo& info = row.info;
        programs.push_back({{"id", id},
                            {"names", info.names},
                            {"stages", info.stages},
                            {"variant", info.variant},
                            {"users", info.users},
                            {"milliseconds", inTenths(info.milliseconds)},
                            {"from_cache", info.isFromCache},
                            {"pinned", info.isPinned},
                            {"fault", info.fault.empty() ? Json() : Json(info.fault)},
                            {"files", row.files}});
    }
    return Json{{"programs", programs}}.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace kiln
