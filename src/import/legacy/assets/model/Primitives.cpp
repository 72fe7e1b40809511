#include "import/legacy/assets/model/Primitives.h"

#include "core/base/Text.h"
#include "import/Triangulation.h"
#include "import/legacy/assets/mesh/Normals.h"
#include "import/legacy/assets/model/GlbMaterial.h"

#include <bit>
#include <numeric>

namespace kiln::legacy::assets {
namespace {

/// Less `base`, if that is given.
std::vector<float> gathered(const Points& points, const std::vector<std::uint32_t>& corners,
                            const Points* base = nullptr)
{
    std::vector<float> numbers;
    numbers.reserve(3 * corners.size());
    for (const std::uint32_t corner : corners) {
        const glm::vec3 point = base ? points[corner] - (*base)[corner] : points[corner];
        numbers.insert(numbers.end(), {point.x, point.y, point.z});
    }
    return numbers;
}

/// By joint in place of group, the strongest first, and adding up to 1.
std::vector<Weight> jointWeights(const std::vector<Weight>& weights, const Binding& binding)
{
    std::vector<Weight> joints;
    for (const Weight& weight : weights) {
        const auto group = static_cast<std::size_t>(weight.group);
        if (group < binding.joints.size() && binding.joints[group] >= 0 && weight.amount > 1e-5f)
            joints.push_back({binding.joints[group], weight.amount});
    }
    if (joints.empty())
        return {{binding.stillJoint, 1.0f}};
    std::ranges::stable_sort(joints, std::greater(), &Weight::amount);
    joints.resize(std::min<std::size_t>(joints.size(), 8));
    float sum = 0.0f;
    for (const Weight& joint : joints)
        sum += joint.amount;
    for (Weight& joint : joints)
        joint.amount /= sum;
    return joints;
}

} // namespace

Primitives::Primitives(Glb& glb, const Polygons& polygons, Struct mesh, const Binding* binding, Workshop& workshop)
    : m_glb(&glb)
    , m_polygons(&polygons)
    , m_mesh(mesh)
    , m_binding(binding)
    , m_workshop(&workshop)
{
    const Indices fans = fansOf(polygons);
    for (const Points& shape : polygons.shapes) {
        m_normals.push_back(normalsOf(polygons, shape, fans));
        Points& places = m_places.emplace_back(polygons.corners.size());
        std::ranges::transform(polygons.corners, places.begin(),
                               [&shape](std::uint32_t vertex) { return shape[vertex]; });
    }
}

Primitives::Indices Primitives::cornersOf(std::span<const Face* const> faces, bool asLines)
{
    Indices corners;
    Indices polygon;
    for (const Face* face : faces) {
        polygon.resize(face->count);
        std::iota(polygon.begin(), polygon.end(), face->first);
        const std::uint64_t count = std::min(face->count, 1U << 20);
        if (asLines) {
            for (const std::uint32_t corner : polygon)
                corners.insert(corners.end(), {corner, face->after(corner)});
        } else if (m_workshop->clipping.take(count * count * count)) {
            triangulate(polygon, m_places.front(), corners);
        } else {
            m_workshop->conversion.report.approximated(concat("mesh '", m_mesh.name(), '\''), "",
                                                       "a face with very many corners is taken to be convex");
            for (std::uint32_t corner = face->first + 2; corner < face->end(); ++corner)
                corners.insert(corners.end(), {face->first, corner - 1, corner});
        }
    }
    return corners;
}

Primitives::Indices Primitives::weld(Indices& corners) const
{
    const auto isBefore = [this](std::uint32_t a, std::uint32_t b) {
        if (m_polygons->corners[a] != m_polygons->corners[b])
            return m_polygons->corners[a] < m_polygons->corners[b];
        for (const std::vector<Points>* attributes : {&m_normals, &m_polygons->layers}) {
            for (const Points& values : *attributes) {
                using Bits = std::array<std::uint32_t, 3>; // Unlike floats, they are in order even with NaN.
                if (const auto order = std::bit_cast<Bits>(values[a]) <=> std::bit_cast<Bits>(values[b]); order != 0)
                    return order < 0;
            }
        }
        return false;
    };
    std::map<std::uint32_t, std::uint32_t, decltype(isBefore)> known(isBefore);
    Indices vertices;
    for (std::uint32_t& corner : corners) {
        const auto [place, isNew] = known.try_emplace(corner, vertices.size());
        if (isNew)
            vertices.push_back(corner);
        corner = place->second;
    }
    return vertices;
}

std::vector<float> Primitives::uvsOf(const Indices& vertices, const Mapping& mapping) const
{
    const StringList& names = m_polygons->uvNames;
    const auto named = std::ranges::find(names, mapping.uvName);
    const bool isBounded = mapping.source == Mapping::Source::Bounds;
    const glm::vec3 middle = isBounded ? m_mesh.vec3("loc") : glm::vec3(0.0f);
    const glm::vec3 halfSize = isBounded ? m_mesh.vec3("size", glm::vec3(1.0f)) : glm::vec3(1.0f);
    std::vector<float> numbers;
    numbers.reserve(2 * vertices.size());
    for (const std::uint32_t corner : vertices) {
        glm::vec2 uv(0.0f);
        if (mapping.source != Mapping::Source::Uv) {
            const glm::vec4 place(0.0f, (m_places.front()[corner] - middle) / halfSize);
            uv = glm::vec2(place[mapping.axes.x], place[mapping.axes.y]) * 0.5f + 0.5f;
        } else if (!names.empty()) {
            uv = m_polygons->layers[named == names.end() ? 0 : named - names.begin()][corner];
        }
        numbers.insert(numbers.end(), {uv.x, 1.0f - uv.y});
    }
    return numbers;
}

void Primitives::addSkinning(const Indices& vertices, Glb::Json& attributes) const
{
    std::array<std::vector<std::uint16_t>, 2> joints;
    std::array<std::vector<float>, 2> amounts;
    std::size_t most = 0;
    for (const std::uint32_t corner : vertices) {
        std::vector<Weight> weights = jointWeights(m_polygons->weights[m_polygons->corners[corner]], *m_binding);
        most = std::max(most, weights.size());
        weights.resize(8);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            joints[index / 4].push_back(weights[index].group);
            amounts[index / 4].push_back(weights[index].amount);
        }
    }
    for (std::size_t set = 0; 4 * set < most; ++set) {
        attributes[concat("JOINTS_", set)] = m_glb->addJoints(joints[set]);
        attributes[concat("WEIGHTS_", set)] = m_glb->addFloats(amounts[set], 4);
    }
}

Glb::Json Primitives::add(std::span<const Face* const> faces, const Finish& finish, bool asLines)
{
    Indices indices = cornersOf(faces, asLines);
    const Indices vertices = weld(indices);
    Glb::Json primitive{{"mode", asLines ? 1 : 4}, {"indices", m_glb->addIndices(indices)}};
    Glb::Json attributes;
    attributes["POSITION"] = m_glb->addFloats(gathered(m_places.front(), vertices), 3, true);
    attributes["NORMAL"] = m_glb->addFloats(gathered(m_normals.front(), vertices), 3);
    if (finish.usesVertexColors)
        attributes["COLOR_0"] = m_glb->addFloats(gathered(m_polygons->layers.back(), vertices), 3);
    if (m_binding)
        addSkinning(vertices, attributes);

    // The first two UV maps are always there, for the game's own shaders.
    std::vector<std::vector<float>> uvSets;
    for (std::size_t map = 0; map < std::min<std::size_t>(m_polygons->uvNames.size(), 2); ++map)
        uvSets.push_back(uvsOf(vertices, {.uvName = m_polygons->uvNames[map]}));
    primitive["material"] = addMaterial(*m_glb, finish, [&](const Mapping& mapping) {
        std::vector<float> uvs = uvsOf(vertices, mapping);
        const auto set = std::ranges::find(uvSets, uvs) - uvSets.begin();
        if (set == std::ssize(uvSets))
            uvSets.push_back(std::move(uvs));
        return static_cast<int>(set);
    });
    for (std::size_t set = 0; set < uvSets.size(); ++set)
        attributes[concat("TEXCOORD_", set)] = m_glb->addFloats(std::move(uvSets[set]), 2);
    primitive["attributes"] = std::move(attributes);

    for (std::size_t shape = 1; shape < m_places.size(); ++shape) {
        const int positions = m_glb->addFloats(gathered(m_places[shape], vertices, &m_places.front()), 3, true);
        const int normals = m_glb->addFloats(gathered(m_normals[shape], vertices, &m_normals.front()), 3);
        primitive["targets"].push_back({{"POSITION", positions}, {"NORMAL", normals}});
    }
    return primitive;
}

} // namespace kiln::legacy::assets
