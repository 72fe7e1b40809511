#include "import/legacy/assets/mesh/Copies.h"

#include "core/base/Bounds.h"
#include "import/legacy/assets/mesh/Normals.h"

#include <numeric>

namespace kiln::legacy::assets {
namespace {

constexpr std::uint32_t unmerged = std::numeric_limits<std::uint32_t>::max();

/// Stays finite, however often it is applied.
glm::vec3 placed(const glm::mat4& matrix, glm::vec3 point)
{
    const glm::vec3 moved(matrix * glm::vec4(point, 1.0f));
    return glm::all(glm::lessThan(glm::abs(moved), glm::vec3(1e12f))) ? moved : point;
}

/// `places` has the vertex of `whole` that each of `part` merges with, or `unmerged`, and is left with where all went.
void appendCopy(Polygons& whole, const Polygons& part, const glm::mat4& matrix, std::vector<std::uint32_t>& places,
                bool turnsOver = false)
{
    for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
        if (places[vertex] != unmerged)
            continue;
        places[vertex] = whole.weights.size();
        whole.weights.push_back(part.weights[vertex]);
        for (std::size_t shape = 0; shape < part.shapes.size(); ++shape)
            whole.shapes[shape].push_back(placed(matrix, part.shapes[shape][vertex]));
    }
    const bool isReversed = turnsOver || glm::determinant(glm::mat3(matrix)) < 0;
    for (const Face& face : part.faces) {
        whole.faces.emplace_back(face).first = whole.corners.size();
        std::uint32_t corner = face.first;
        for (std::uint32_t index = 0; index < face.count; ++index) {
            whole.corners.push_back(places[part.corners[corner]]);
            for (std::size_t layer = 0; layer < part.layers.size(); ++layer)
                whole.layers[layer].push_back(part.layers[layer][corner]);
            corner = isReversed ? face.before(corner) : face.after(corner);
        }
    }
    for (const auto& [edge, mark] : part.marks)
        whole.marks[edgeBetween(places[edge.first], places[edge.second])] = mark;
}

/// Swaps left and right in all but its positions.
void swapSides(Polygons& image, const Mirror& settings)
{
    for (std::vector<Weight>& weights : image.weights) {
        for (Weight& weight : weights) {
            if (static_cast<std::size_t>(weight.group) < settings.groups.size())
                weight.group = settings.groups[weight.group];
        }
    }
    for (Points& layer : std::span(image.layers).first(image.uvNames.size())) {
        for (glm::vec3& uv : layer)
            uv = glm::mix(uv, 1.0f - uv, glm::bvec3(settings.flipsUv, false));
    }
}

glm::mat4 stepOf(const Polygons& polygons, const Row& settings)
{
    Bounds bounds;
    for (const glm::vec3 position : polygons.positions())
        bounds.add(position);
    const glm::vec3 size = bounds.empty() ? glm::vec3(0.0f) : bounds.max - bounds.min;
    glm::mat4 step(1.0f);
    step[3] = glm::vec4(settings.offset + settings.relativeOffset * size, 1.0f);
    return step * settings.step;
}

/// For each vertex of a copy, the one of the copy before that it lands on, or `unmerged`.
std::vector<std::uint32_t> overlapsOf(const Points& points, const glm::mat4& step, float distance)
{
    std::vector<std::uint32_t> overlaps(points.size(), unmerged);
    if (distance <= 0)
        return overlaps;
    // Whatever is within reach of a point is in the cell of one of the corners of a box around it.
    const double reach = std::max(distance, 1e-6f);
    const auto cellOf = [reach](glm::dvec3 point) {
        const glm::dvec3 cell = glm::floor(point / (2 * reach));
        return std::array{cell.x, cell.y, cell.z};
    };
    std::map<std::array<double, 3>, std::uint32_t> cells;
    for (std::uint32_t vertex = 0; vertex < points.size(); ++vertex)
        cells.try_emplace(cellOf(points[vertex]), vertex);
    for (std::uint32_t vertex = 0; vertex < points.size(); ++vertex) {
        const glm::vec3 point = placed(step, points[vertex]);
        for (int corner = 0; corner < 8; ++corner) {
            const glm::dvec3 side = glm::dvec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0 - 1.0;
            const auto cell = cells.find(cellOf(glm::dvec3(point) + side * reach));
            if (cell != cells.end() && glm::distance(points[cell->second], point) <= distance)
                overlaps[vertex] = cell->second;
        }
    }
    return overlaps;
}

/// Joins each open edge of the first `count` faces to the vertices that `places` gives.
void addRim(Polygons& polygons, std::size_t count, const std::vector<std::uint32_t>& places)
{
    const std::vector<Face> faces(polygons.faces.begin(), polygons.faces.begin() + static_cast<std::ptrdiff_t>(count));
    std::map<Edge, int> uses;
    for (const Face& face : faces) {
        for (std::uint32_t corner = face.first; corner < face.end(); ++corner)
            ++uses[polygons.edgeAfter(face, corner)];
    }
    for (const Face& face : faces) {
        for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
            if (uses[polygons.edgeAfter(face, corner)] != 1)
                continue;
            const std::uint32_t next = face.after(corner);
            const std::uint32_t from = polygons.corners[corner];
            const std::uint32_t to = polygons.corners[next];
            polygons.faces.push_back(
                {static_cast<std::uint32_t>(polygons.corners.size()), 4, face.slot, face.isSmooth, face.look});
            polygons.corners.insert(polygons.corners.end(), {to, from, places[from], places[to]});
            for (Points& layer : polygons.layers)
                layer.insert(layer.end(), {layer[next], layer[corner], layer[corner], layer[next]});
        }
    }
}

} // namespace

void thicken(Polygons& polygons, const Shell& settings)
{
    Polygons back = polygons;
    for (std::size_t shape = 0; shape < polygons.shapes.size(); ++shape) {
        const Points normals = vertexNormalsOf(polygons, polygons.shapes[shape]);
        for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
            polygons.shapes[shape][vertex] += normals[vertex] * settings.front;
            back.shapes[shape][vertex] += normals[vertex] * settings.back;
        }
    }
    std::vector<std::uint32_t> places(back.positions().size(), unmerged);
    appendCopy(polygons, back, glm::mat4(1.0f), places, true);
    if (settings.hasRim)
        addRim(polygons, back.faces.size(), places);
}

void mirror(Polygons& polygons, const Mirror& settings)
{
    Polygons image = polygons;
    swapSides(image, settings);
    std::vector<std::uint32_t> places(polygons.positions().size(), unmerged);
    for (std::uint32_t vertex = 0; vertex < places.size(); ++vertex) {
        const glm::vec3 position = polygons.positions()[vertex];
        if (glm::distance(position, placed(settings.reflection, position)) >= settings.mergeDistance)
            continue;
        places[vertex] = vertex;
        for (Points& shape : polygons.shapes)
            shape[vertex] = (shape[vertex] + placed(settings.reflection, shape[vertex])) * 0.5f;
        // It belongs to both sides alike.
        std::vector<Weight>& weights = polygons.weights[vertex];
        for (const Weight& weight : image.weights[vertex]) {
            if (std::ranges::count(weights, weight.group, &Weight::group) == 0)
                weights.push_back(weight);
        }
    }
    appendCopy(polygons, image, settings.reflection, places);
}

int copiesIn(const Polygons& polygons, const Row& settings)
{
    constexpr int most = 1'000'000;
    if (settings.length <= 0)
        return std::clamp(settings.count, 1, most);
    const double distance = glm::length(glm::dvec3(stepOf(polygons, settings)[3]));
    return distance > 1e-6 ? static_cast<int>(std::min<double>(settings.length / distance + 1.000001, most)) : 1;
}

void repeat(Polygons& polygons, const Row& settings)
{
    const Polygons part = polygons;
    const int count = copiesIn(part, settings);
    const glm::mat4 step = stepOf(part, settings);
    const std::vector<std::uint32_t> overlaps = overlapsOf(part.positions(), step, settings.mergeDistance);
    std::vector<std::uint32_t> before(overlaps.size());
    std::iota(before.begin(), before.end(), 0);
    glm::mat4 matrix(1.0f);
    for (int copy = 1; copy < count; ++copy) {
        std::vector<std::uint32_t> places = overlaps;
        for (std::uint32_t& place : places)
            place = place == unmerged ? unmerged : before[place];
        matrix *= step;
        appendCopy(polygons, part, matrix, places);
        before = std::move(places);
    }
}

} // namespace kiln::legacy::assets
