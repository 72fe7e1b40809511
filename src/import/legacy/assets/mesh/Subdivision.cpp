#include "import/legacy/assets/mesh/Subdivision.h"

#include <numeric>
#include <unordered_map>

namespace kiln::legacy::assets {
namespace {

using Indices = std::vector<std::uint32_t>;

/// One level of subdivision for faces that are joined in some way: by their vertices, or in a UV map.
/// The new points are those of the old points, then those of the edges, and then those of the faces.
class Refinement {
public:
    enum class Rule { Linear, Smooth, SmoothWithinBorders };

    struct Link {
        Edge ends;
        float sharpness = 0.0f;
        int faces = 0;
    };

    /// `pointOf` and `sharpness`, which is that of the edge that follows, are by corner.
    Refinement(const std::vector<Face>& faces, Indices pointOf, std::size_t count, const std::vector<float>& sharpness)
        : m_faces(&faces)
        , m_pointOf(std::move(pointOf))
        , m_linkOf(m_pointOf.size())
        , m_count(count)
    {
        std::unordered_map<std::uint64_t, std::uint32_t> known(m_pointOf.size());
        for (const Face& face : faces) {
            for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
                const Edge ends = edgeBetween(m_pointOf[corner], m_pointOf[face.after(corner)]);
                const auto [place, isNew] =
                    known.try_emplace(std::uint64_t{ends.first} << 32 | ends.second, m_links.size());
                if (isNew)
                    m_links.push_back({ends, sharpness[corner]});
                m_linkOf[corner] = place->second;
                ++m_links[place->second].faces;
            }
        }
    }

    const std::vector<Link>& links() const { return m_links; }

    /// The new point of each new corner.
    Indices corners() const
    {
        Indices made;
        made.reserve(4 * m_pointOf.size());
        const auto firstLink = static_cast<std::uint32_t>(m_count);
        auto middle = static_cast<std::uint32_t>(m_count + m_links.size());
        for (const Face& face : *m_faces) {
            for (std::uint32_t corner = face.first; corner < face.end(); ++corner)
                made.insert(made.end(), {m_pointOf[corner], firstLink + m_linkOf[corner], middle,
                                         firstLink + m_linkOf[face.before(corner)]});
            ++middle;
        }
        return made;
    }

    Points refine(const Points& old, Rule rule) const
    {
        Points made = old;
        made.reserve(m_count + m_links.size() + m_faces->size());
        for (const Link& link : m_links)
            made.push_back((old[link.ends.first] + old[link.ends.second]) * 0.5f);
        for (const Face& face : *m_faces) {
            glm::vec3 sum(0.0f);
            for (std::uint32_t corner = face.first; corner < face.end(); ++corner)
                sum += old[m_pointOf[corner]];
            made.push_back(sum / static_cast<float>(face.count));
        }
        if (rule != Rule::Linear)
            smooth(old, rule, made);
        return made;
    }

private:
    struct Mean {
        glm::vec3 sum{0.0f};
        int count = 0;

        void add(glm::vec3 point)
        {
            sum += point;
            ++count;
        }
        glm::vec3 value() const { return sum / static_cast<float>(count); }
    };

    /// What is around an old point.
    struct Ring {
        Mean middles;
        Mean neighbours;
        Mean border;
        Mean creases;
        float sharpness = 0.0f; ///< The creases' sum.

        void add(const Link& link, glm::vec3 neighbour)
        {
            neighbours.add(neighbour);
            if (link.faces == 1)
                border.add(neighbour);
            if (link.sharpness > 0)
                creases.add(neighbour);
            sharpness += link.sharpness;
        }

        glm::vec3 moved(glm::vec3 point, Rule rule) const
        {
            const auto along = [point](const Mean& line) {
                return line.count == 2 ? glm::mix(point, line.value(), 0.25f) : point;
            };
            if (middles.count == 0 || (border.count > 0 && rule == Rule::SmoothWithinBorders))
                return point;
            const auto valence = static_cast<float>(neighbours.count);
            const glm::vec3 smooth = border.count > 0
                                         ? along(border)
                                         : (point * (valence - 2) + neighbours.value() + middles.value()) / valence;
            if (creases.count < 2)
                return smooth;
            return glm::mix(smooth, along(creases), sharpness / static_cast<float>(creases.count));
        }
    };

    void smooth(const Points& old, Rule rule, Points& made) const
    {
        std::vector<Ring> rings(m_count);
        std::vector<Mean> besideLinks(m_links.size());
        for (std::size_t index = 0; index < m_faces->size(); ++index) {
            const Face& face = (*m_faces)[index];
            const glm::vec3 middle = made[m_count + m_links.size() + index];
            for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
                rings[m_pointOf[corner]].middles.add(middle);
                besideLinks[m_linkOf[corner]].add(middle);
            }
        }
        for (std::size_t index = 0; index < m_links.size(); ++index) {
            const Link& link = m_links[index];
            rings[link.ends.first].add(link, old[link.ends.second]);
            rings[link.ends.second].add(link, old[link.ends.first]);
            glm::vec3& point = made[m_count + index];
            if (link.faces > 1)
                point = glm::mix(point, besideLinks[index].value(), 0.5f * (1.0f - link.sharpness));
        }
        for (std::size_t index = 0; index < m_count; ++index)
            made[index] = rings[index].moved(old[index], rule);
    }

    const std::vector<Face>* m_faces;
    Indices m_pointOf;
    Indices m_linkOf;
    std::vector<Link> m_links;
    std::size_t m_count;
};

/// A crease of 1 lasts through all levels, and a lesser one through its share of them.
std::vector<float> sharpnessByCorner(const Polygons& polygons, int levels, int done)
{
    std::vector<float> sharpness(polygons.corners.size());
    for (const Face& face : polygons.faces) {
        for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
            const auto mark = polygons.marks.find(polygons.edgeAfter(face, corner));
            if (mark == polygons.marks.end())
                continue;
            const float crease = mark->second.isSplit ? 1.0f : mark->second.crease;
            sharpness[corner] = std::clamp(crease * static_cast<float>(levels) - static_cast<float>(done), 0.0f, 1.0f);
        }
    }
    return sharpness;
}

Points refinedLayer(const Polygons& polygons, const Points& layer, const std::vector<float>& sharpness,
                    Refinement::Rule rule)
{
    // Corners are one point where they share both their vertex and their value.
    Indices order(layer.size());
    std::iota(order.begin(), order.end(), 0);
    const auto keyOf = [&](std::uint32_t corner) {
        return std::tuple(polygons.corners[corner], layer[corner].x, layer[corner].y, layer[corner].z);
    };
    std::ranges::sort(order, {}, keyOf);
    Points points;
    Indices pointOf(layer.size());
    for (std::size_t index = 0; index < order.size(); ++index) {
        if (index == 0 || keyOf(order[index]) != keyOf(order[index - 1]))
            points.push_back(layer[order[index]]);
        pointOf[order[index]] = points.size() - 1;
    }

    const Refinement refinement(polygons.faces, std::move(pointOf), points.size(), sharpness);
    points = refinement.refine(points, rule);
    Points made;
    made.reserve(4 * layer.size());
    for (const std::uint32_t point : refinement.corners())
        made.push_back(points[point]);
    return made;
}

std::vector<Weight> meanWeights(const Polygons& polygons, std::span<const std::uint32_t> vertices)
{
    constexpr std::size_t mostGroups = 64;
    std::vector<Weight> mean;
    for (const std::uint32_t vertex : vertices) {
        for (const Weight& weight : polygons.weights[vertex]) {
            const float share = weight.amount / static_cast<float>(vertices.size());
            if (const auto known = std::ranges::find(mean, weight.group, &Weight::group); known != mean.end())
                known->amount += share;
            else if (mean.size() < mostGroups)
                mean.push_back({weight.group, share});
        }
    }
    return mean;
}

Polygons subdividedOnce(const Polygons& old, const Subdivision& settings, int done)
{
    using Rule = Refinement::Rule;
    const std::vector<float> sharpness = sharpnessByCorner(old, settings.levels, done);
    const Refinement refinement(old.faces, old.corners, old.positions().size(), sharpness);
    Polygons made{.shapes = {}, .weights = old.weights, .corners = refinement.corners(), .uvNames = old.uvNames};
    for (const Points& shape : old.shapes)
        made.shapes.push_back(refinement.refine(shape, settings.isSmooth ? Rule::Smooth : Rule::Linear));
    for (const Points& layer : old.layers) {
        const bool isSmooth = settings.isSmooth && settings.smoothsUvs && made.layers.size() < old.uvNames.size();
        made.layers.push_back(refinedLayer(old, layer, sharpness, isSmooth ? Rule::SmoothWithinBorders : Rule::Linear));
    }
    for (const Refinement::Link& link : refinement.links()) {
        const auto middle = static_cast<std::uint32_t>(made.weights.size());
        made.weights.push_back(meanWeights(old, std::array{link.ends.first, link.ends.second}));
        if (const auto mark = old.marks.find(link.ends); mark != old.marks.end()) {
            made.marks[{link.ends.first, middle}] = mark->second;
            made.marks[{link.ends.second, middle}] = mark->second;
        }
    }
    made.faces.reserve(old.corners.size());
    for (const Face& face : old.faces) {
        made.weights.push_back(meanWeights(old, std::span(old.corners).subspan(face.first, face.count)));
        for (std::uint32_t corner = 0; corner < face.count; ++corner)
            made.faces.push_back(
                {static_cast<std::uint32_t>(4 * made.faces.size()), 4, face.slot, face.isSmooth, face.look});
    }
    return made;
}

} // namespace

void subdivide(Polygons& polygons, const Subdivision& settings)
{
    for (int done = 0; done < settings.levels; ++done)
        polygons = subdividedOnce(polygons, settings, done);
}

} // namespace kiln::legacy::assets
