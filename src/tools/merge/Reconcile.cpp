#include "tools/merge/Reconcile.h"

#include "core/base/Diagnostics.h"
#include "core/formats/ClipFile.h"
#include "core/formats/GraphFile.h"
#include "core/formats/TerrainFile.h"
#include "core/reflect/TypeInfo.h"
#include "tools/merge/Merge.h"
#include "tools/merge/mergers/LineMerge.h"

namespace kiln {
namespace {

/// Where both have changed a point, the later counts.
std::optional<std::string> reconcileTerrain(const merging::Three<std::string>& texts)
{
    Diagnostics ignored;
    const Result<Heightmap> base = parseTerrain(texts.base, {}, ignored);
    const Result<Heightmap> later = parseTerrain(texts.theirs, {}, ignored);
    Result<Heightmap> map = parseTerrain(texts.ours, {}, ignored);
    if (!base || !later || !map || map->cells != base->cells || later->cells != base->cells)
        return std::nullopt;
    for (std::size_t point = 0; point < map->heights.size(); ++point) {
        if (later->heights[point] != base->heights[point])
            map->heights[point] = later->heights[point];
        // A point's shares go together, as they must not add up to more than 1.
        const auto isRepainted = [&](const Heightmap::Grid& now, const Heightmap::Grid& was) {
            return now[point] != was[point];
        };
        if (std::ranges::equal(later->shares, base->shares, std::not_fn(isRepainted)))
            continue;
        for (std::size_t layer = 0; layer < map->shares.size(); ++layer)
            map->shares.at(layer)[point] = later->shares.at(layer)[point];
    }
    return terrainText(*map, texts.ours);
}

} // namespace

std::optional<std::string> reconcile(const std::string& path, const std::string& base, const std::string& earlier,
                                     const std::string& later)
{
    if (assetKindOf(path) == AssetKind::Terrain)
        return reconcileTerrain({base, earlier, later});
    if (isMergeable(path)) {
        Result<Merged> merged = mergeTexts(path, base, earlier, later);
        return merged ? std::optional(std::move(merged->text)) : std::nullopt;
    }
    std::string text = merging::mergeByLines({base, earlier, later});
    const bool loads = isGraphFile(path) ? static_cast<bool>(parseGraph(text, path))
                                         : static_cast<bool>(keyframes::parseClip(text, path));
    return loads ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace kiln
