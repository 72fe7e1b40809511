#include "tools/bake/Retouch.h"

#include "core/base/Jobs.h"
#include "core/light/SharedExponent.h"
#include "tools/bake/TexelSheet.h"
#include "tools/bake/unwrap/AtlasPlan.h"
#include "tools/bake/unwrap/Charts.h"

namespace kiln::bake {
namespace {

/// Gives each texel the light that `next(texel)` finds from how they all were before.
template <class Next> void changeAll(TexelSheet& sheet, Jobs& jobs, const Next& next)
{
    const std::span<Texel> texels = sheet.texels();
    std::vector<glm::vec3> lights(texels.size());
    jobs.parallelFor(texels.size(), 4096, [&](std::size_t begin, std::size_t end) {
        std::ranges::transform(texels.subspan(begin, end - begin), lights.begin() + begin, next);
    });
    for (std::size_t index = 0; index < texels.size(); ++index)
        texels[index].light = lights[index];
}

/// Calls `visit(neighbour)` for those of the `ways` that are not buried.
template <class Visit>
void forEachNeighbour(const TexelSheet& sheet, const Texel& texel, unsigned ways, const Visit& visit)
{
    for (std::size_t way = 0; way < TexelSheet::around.size(); ++way) {
        const Texel* other = (ways >> way & 1U) != 0 ? sheet.at(texel.place + TexelSheet::around[way]) : nullptr;
        if (other && !other->isBuried)
            visit(*other);
    }
}

/// In each channel, the mean of those neighbours that are about as dark as the darkest; nothing if there are none.
std::optional<glm::vec3> darkSide(const TexelSheet& sheet, const Texel& texel, unsigned ways)
{
    glm::vec3 darkest(std::numeric_limits<float>::max());
    forEachNeighbour(sheet, texel, ways, [&](const Texel& other) { darkest = glm::min(darkest, other.light); });
    glm::vec3 sum(0.0f);
    glm::vec3 count(0.0f);
    forEachNeighbour(sheet, texel, ways, [&](const Texel& other) {
        const glm::vec3 isDark(glm::lessThanEqual(other.light, 1.3f * darkest));
        sum += other.light * isDark;
        count += isDark;
    });
    return count.r > 0.0f ? std::optional(sum / count) : std::nullopt;
}

/// Those that are walled off with no way round by another neighbour, as there is at the corner of a box.
unsigned waysThroughWalls(const TexelSheet& sheet, const Texel& texel)
{
    unsigned ways = texel.walledOff;
    forEachNeighbour(sheet, texel, ways != 0 ? texel.joined : 0, [&](const Texel& between) {
        forEachNeighbour(sheet, between, between.joined, [&](const Texel& other) {
            ways &= ~(
                1U << (std::ranges::find(TexelSheet::around, other.place - texel.place) - TexelSheet::around.begin()));
        });
    });
    return ways;
}

/// The four texels that smoothing reads at a point.
class Taps {
public:
    Taps(glm::vec2 uv, int width)
    {
        const glm::ivec2 first = glm::floor(uv - 0.5f);
        const glm::vec2 share = uv - 0.5f - glm::vec2(first);
        const int index = first.y * width + first.x;
        m_indices = {index, index + 1, index + width, index + width + 1};
        m_weights = glm::vec4(1 - share.x, share.x, 1 - share.x, share.x)
                    * glm::vec4(1 - share.y, 1 - share.y, share.y, share.y);
    }

    glm::vec3 read(const std::vector<glm::vec3>& picture) const
    {
        return glm::mat4x3(picture[m_indices.x], picture[m_indices.y], picture[m_indices.z], picture[m_indices.w])
               * m_weights;
    }

    /// Changes the texels by as little as makes read() give this much more.
    void add(std::vector<glm::vec3>& picture, glm::vec3 change) const
    {
        for (int tap = 0; tap < 4; ++tap) {
            glm::vec3& light = picture[m_indices[tap]];
            light = glm::max(light + change * (m_weights[tap] / glm::dot(m_weights, m_weights)), 0.0f);
        }
    }

private:
    glm::ivec4 m_indices{0};
    glm::vec4 m_weights{0.0f};
};

/// Pairs of a layout's UVs that are one point of a smooth surface.
std::vector<std::pair<glm::vec2, glm::vec2>> seamPointsOf(const LightmapLayout& layout, const MeshData& mesh)
{
    const auto uvOf = [&layout](std::uint32_t corner) { return layout.uvs[layout.indices[corner]]; };
    const std::vector<std::uint32_t> neighbours = smoothNeighbours(mesh);
    std::vector<std::pair<glm::vec2, glm::vec2>> points;
    for (std::uint32_t side = 0; side < neighbours.size(); ++side) {
        const std::uint32_t other = neighbours[side];
        if (other == noSide || other < side
            || (uvOf(side) == uvOf(nextCorner(other)) && uvOf(nextCorner(side)) == uvOf(other)))
            continue;
        const int count = 1 + static_cast<int>(3.0f * glm::distance(uvOf(side), uvOf(nextCorner(side))));
        for (int step = 0; step < count; ++step) {
            const float along = (step + 0.5f) / count;
            points.emplace_back(glm::mix(uvOf(side), uvOf(nextCorner(side)), along),
                                glm::mix(uvOf(nextCorner(other)), uvOf(other), along));
        }
    }
    return points;
}

} // namespace

void denoise(TexelSheet& sheet)
{
    constexpr int passes = 14;
    constexpr float flow = 0.1f;
    Jobs jobs;
    for (int pass = 0; pass < passes; ++pass) {
        const float tolerance = 8.0f / static_cast<float>(2 + pass); // Less grain is left each time.
        changeAll(sheet, jobs, [&](const Texel& texel) {
            glm::vec3 light = texel.light;
            forEachNeighbour(sheet, texel, texel.isBuried ? 0 : texel.joined, [&](const Texel& other) {
                const glm::vec3 step = other.light - texel.light;
                const float size = luminanceOf(glm::abs(step));
                // The flow levels off across an edge. If it fell instead, slopes would turn into terraces.
                light +=
                    step
                    * (flow / std::sqrt(1.0f + size * size / (tolerance * (texel.variance + other.variance) + 1e-20f)));
            });
            return light;
        });
        changeAll(sheet, jobs, [](const Texel& texel) {
            return texel.twin ? (texel.light + texel.twin->light) / 2.0f : texel.light;
        });
    }
}

void sealWalls(TexelSheet& sheet)
{
    Jobs jobs;
    changeAll(sheet, jobs, [&](const Texel& texel) {
        const glm::vec3 behind = darkSide(sheet, texel, waysThroughWalls(sheet, texel)).value_or(texel.light);
        return glm::min(texel.light, 1.2f * behind);
    });

    // Only the rim of what is buried is seen. But one may be deep inside an open shape, and still be drawn.
    constexpr int deepest = 16;
    for (int ring = 0; ring < deepest; ++ring) {
        std::vector<std::pair<Texel*, glm::vec3>> filled;
        for (Texel& texel : sheet.texels()) {
            if (const auto light =
                    texel.isBuried ? darkSide(sheet, texel, texel.joined | texel.walledOff) : std::nullopt)
                filled.emplace_back(&texel, *light);
        }
        for (const auto& [texel, light] : filled) {
            texel->light = light;
            texel->isBuried = false;
        }
    }
}

std::vector<glm::vec3> paddedPicture(const TexelSheet& sheet)
{
    const glm::ivec2 size = sheet.size();
    std::vector<glm::vec3> picture;
    picture.reserve(static_cast<std::size_t>(size.x) * size.y);
    for (int index = 0; index < size.x * size.y; ++index) {
        const glm::ivec2 place(index % size.x, index / size.x);
        const Texel* own = sheet.at(place);
        glm::vec4 sum(own ? own->light : glm::vec3(0.0f), own ? 1.0f : 0.0f);
        for (std::size_t way = 0; !own && way < TexelSheet::around.size(); ++way) {
            if (const Texel* other = sheet.at(place + TexelSheet::around[way]))
                sum += glm::vec4(other->light, 1.0f) * (way < 4 ? 1.0f : 0.01f);
        }
        picture.push_back(sum.w > 0.0f ? glm::vec3(sum) / sum.w : glm::vec3(0.0f));
    }
    return picture;
}

void stitchSeams(const AtlasPlan& plan, std::vector<glm::vec3>& picture)
{
    constexpr int passes = 24;
    constexpr float pull = 0.25f;
    std::vector<std::optional<std::vector<std::pair<glm::vec2, glm::vec2>>>> seams(plan.layouts.size());
    for (std::size_t index = 0; index < plan.places.size(); ++index) {
        const BakedLight::Place& place = plan.places[index];
        auto& points = seams[place.layout];
        if (!points)
            points = seamPointsOf(plan.layouts[place.layout], *plan.parts[index]->mesh);
        for (int pass = 0; pass < passes; ++pass) {
            for (const auto& [here, there] : *points) {
                const Taps one(here + glm::vec2(place.origin), plan.size.x);
                const Taps other(there + glm::vec2(place.origin), plan.size.x);
                const glm::vec3 change = (other.read(picture) - one.read(picture)) * pull;
                one.add(picture, change);
                other.add(picture, -change);
            }
        }
    }
}

} // namespace kiln::bake
