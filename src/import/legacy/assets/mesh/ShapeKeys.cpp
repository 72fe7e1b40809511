#include "import/legacy/assets/mesh/ShapeKeys.h"

#include "core/base/Text.h"

namespace kiln::legacy::assets {
namespace {

/// Empty unless it has `count` vertices.
Points pointsOfKey(Struct block, std::size_t count)
{
    Points points;
    if (!std::cmp_equal(block.integer("totelem"), count))
        return points;
    const std::vector<float> numbers = block.floats("data", static_cast<std::int64_t>(3 * count));
    points.reserve(count);
    for (std::size_t index = 0; index < numbers.size(); index += 3)
        points.push_back(glm::clamp(glm::vec3(numbers[index], numbers[index + 1], numbers[index + 2]), -1e9f, 1e9f));
    return points;
}

/// The basis, moved as `block` is from `relative`. Empty if either does not fit the mesh.
Points shapeOfKey(Struct block, Struct relative, const StringList& groups, const Polygons& polygons)
{
    Points shape = pointsOfKey(block, polygons.positions().size());
    const Points from = pointsOfKey(relative, shape.size());
    if (from.empty())
        return {};
    const auto group = std::ranges::find(groups, block.text("vgroup")) - groups.begin();
    for (std::size_t vertex = 0; vertex < shape.size(); ++vertex) {
        const std::vector<Weight>& weights = polygons.weights[vertex];
        const auto weight = std::ranges::find(weights, group, &Weight::group);
        const float inGroup = weight == weights.end() ? 0.0f : weight->amount;
        const float share = group == std::ssize(groups) ? 1.0f : inGroup;
        shape[vertex] = polygons.positions()[vertex] + (shape[vertex] - from[vertex]) * share;
    }
    return shape;
}

} // namespace

std::vector<ShapeKey> readShapeKeys(Struct mesh, const StringList& groups, Polygons& polygons, ImportReport& report)
{
    constexpr std::uint64_t mostCost = 16'000'000;
    constexpr std::size_t mostKeys = 256;
    const Struct key = mesh.follow("key");
    const std::vector<Struct> blocks = key.list("block");
    const std::string title = concat("mesh '", mesh.name(), '\'');
    if (blocks.empty() || polygons.positions().empty())
        return {};
    if (Points basis = pointsOfKey(blocks.front(), polygons.positions().size()); !basis.empty())
        polygons.shapes.front() = std::move(basis);
    if (key.integer("type", 1) != 1) {
        report.leftOut(title, "shape keys", "they are absolute, and only relative ones are converted");
        return {};
    }
    if (!key.follow("adt").list("drivers").empty())
        report.leftOut(title, "drivers of shape keys", "the keys keep their saved values unless an action plays");

    std::vector<ShapeKey> keys;
    for (const Struct block : std::span(blocks).subspan(1)) {
        if (block.flag("flag", 1)) // Muted.
            continue;
        const auto relative = static_cast<std::size_t>(block.integer("relative"));
        const bool hasRoom = keys.size() < mostKeys && polygons.cost() < mostCost;
        Points shape =
            hasRoom ? shapeOfKey(block, blocks[relative < blocks.size() ? relative : 0], groups, polygons) : Points();
        if (shape.empty()) {
            report.leftOut(title, concat("shape key '", block.name(), '\''),
                           hasRoom ? "it does not fit the mesh" : "the mesh has too many");
            continue;
        }
        polygons.shapes.push_back(std::move(shape));
        const float least = block.number("slidermin");
        const float most = block.number("slidermax");
        keys.push_back({block.name(), block.number("curval"), least, most > least ? most : least + 1.0f});
    }
    return keys;
}

} // namespace kiln::legacy::assets
