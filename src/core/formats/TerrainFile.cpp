#include "core/formats/TerrainFile.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/formats/SettingsFile.h"
#include "core/reflect/TypeBuilder.h"

#include <bit>
#include <cmath>

namespace kiln {
namespace {

/// The keys of the file. A grid is text, since a TOML array of a million numbers takes too long to read.
struct TerrainKeys {
    int cells = Heightmap::usualCells;
    std::string heights;
    std::string layer2;
    std::string layer3;
    std::string layer4;

    static void describe(TypeBuilder<TerrainKeys>& type)
    {
        type.name("A terrain");
        type.field("cells", &TerrainKeys::cells).min(1).max(Heightmap::mostCells).alwaysWritten();
        type.field("heights", &TerrainKeys::heights).hint(FieldHint::Code);
        type.field("layer_2", &TerrainKeys::layer2).hint(FieldHint::Code);
        type.field("layer_3", &TerrainKeys::layer3).hint(FieldHint::Code);
        type.field("layer_4", &TerrainKeys::layer4).hint(FieldHint::Code);
    }
};

struct GridFormat {
    const char* key;
    float lowest;
    float highest;
    double stepsPerUnit;
};

constexpr GridFormat heightsFormat{"heights", -Heightmap::highest, Heightmap::highest, 1000};
constexpr std::array shareFormats{GridFormat{"layer_2", 0, 1, 100}, GridFormat{"layer_3", 0, 1, 100},
                                  GridFormat{"layer_4", 0, 1, 100}};

/// Its errors have no place yet.
Result<> readRow(std::string_view text, const GridFormat& format, std::span<float> row)
{
    std::int64_t count = 0;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, std::ranges::find_first_of(text, " \t") - text.begin());
        text = trim(text.substr(word.size()));
        const std::size_t star = word.find('*');
        const bool isRun = star != std::string_view::npos;
        const std::int64_t times = isRun ? parseInteger(word.substr(0, star)).value_or(0) : 1;
        const std::optional<double> number = parseNumber(isRun ? word.substr(star + 1) : word);
        if (!number || times < 1 || times > Heightmap::mostCells + 1)
            return Error{{},
                         concat(format.key, " needs numbers, or runs such as 4*0.5, not '", word.substr(0, 40), "'")};
        if (*number < format.lowest || *number > format.highest)
            return Error{
                {},
                concat(format.key, " needs numbers from ", format.lowest, " to ", format.highest, ", not ", *number)};
        if (count + times <= std::ssize(row))
            std::ranges::fill(row.subspan(count, times), static_cast<float>(*number));
        count += times;
    }
    if (count != std::ssize(row))
        return Error{{}, concat("a row of ", format.key, " needs ", row.size(), " numbers, not ", count)};
    return {};
}

Result<> readGrid(const Record& record, const std::string& file, const GridFormat& format, int side,
                  Heightmap::Grid& grid)
{
    const FieldKey key = FieldKey::bare(format.key);
    const Value* value = record.find(key);
    if (!value)
        return {};
    int line = record.lineOf(key) - 1;
    int rows = 0;
    for (const std::string_view text : split(value->get<std::string>(), '\n')) {
        ++line;
        if (trim(text).empty() || ++rows > side)
            continue;
        const std::span<float> row = std::span(grid).subspan((side - rows) * side, side);
        if (const Result<> read = readRow(trim(text), format, row); !read)
            return Error{{file, line}, read.error().message};
    }
    if (rows != 0 && rows != side)
        return Error{{file, record.lineOf(key)},
                     concat(format.key, " needs ", side, " rows, one more than there are cells, not ", rows)};
    return {};
}

/// Empty if it is all 0. The north row comes first, as on a map.
std::string gridText(const Heightmap::Grid& grid, const GridFormat& format, int side)
{
    constexpr int shortestRun = 3;
    std::string text;
    bool isBlank = true;
    for (int y = side - 1; y >= 0; --y) {
        const auto stepsAt = [&](int x) {
            return std::llround(std::clamp(grid[y * side + x], format.lowest, format.highest) * format.stepsPerUnit);
        };
        for (int x = 0; x < side;) {
            const auto steps = stepsAt(x);
            int run = 1;
            while (x + run < side && stepsAt(x + run) == steps)
                ++run;
            if (run >= shortestRun)
                text += concat(run, '*');
            text += formatNumber(static_cast<double>(steps) / format.stepsPerUnit);
            x += run >= shortestRun ? run : 1;
            text += x < side ? ' ' : '\n';
            isBlank = isBlank && steps == 0;
        }
    }
    return isBlank ? std::string() : text;
}

} // namespace

Result<Heightmap> parseTerrain(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    Diagnostics faults;
    const Result<SettingsFile> settings = SettingsFile::parse(typeOf<TerrainKeys>(), text, file, faults);
    if (!settings)
        return settings.error();
    for (const Diagnostic& fault : faults.all()) {
        if (fault.severity == Severity::Error)
            return Error{fault.location, fault.message};
        diagnostics.report(fault);
    }

    const Record& record = settings->record;
    const Value* given = record.find(FieldKey::bare("cells"));
    const int cells = given ? static_cast<int>(given->get<std::int64_t>()) : Heightmap::usualCells;
    if (!std::has_single_bit(static_cast<unsigned>(cells)))
        return Error{{file, record.lineOf(FieldKey::bare("cells"))},
                     concat("cells needs a power of two, such as 64 or 128, not ", cells)};

    Heightmap map(cells);
    Result<> read = readGrid(record, file, heightsFormat, cells + 1, map.heights);
    for (std::size_t layer = 0; read && layer < map.shares.size(); ++layer)
        read = readGrid(record, file, shareFormats[layer], cells + 1, map.shares[layer]);
    if (!read)
        return read.error();
    return map;
}

std::string terrainText(const Heightmap& map, std::string_view previous)
{
    Diagnostics ignored;
    Result<SettingsFile> old = SettingsFile::parse(typeOf<TerrainKeys>(), previous, {}, ignored);
    SettingsFile file = old ? std::move(*old) : SettingsFile{&typeOf<TerrainKeys>()};
    const auto write = [&](const Heightmap::Grid& grid, const GridFormat& format) {
        file.record.exchange(FieldKey::bare(format.key), gridText(grid, format, map.cells + 1));
    };
    file.record.exchange(FieldKey::bare("cells"), map.cells);
    write(map.heights, heightsFormat);
    for (std::size_t layer = 0; layer < map.shares.size(); ++layer)
        write(map.shares[layer], shareFormats[layer]);
    return file.canonicalText();
}

} // namespace kiln
