#pragma once

#include "tools/bake/trace/WorldMesh.h"

namespace kiln::bake {

class RayScene;
struct AtlasPlan;

/// A texel of the lightmap that lies on a surface.
struct Texel {
    glm::ivec2 place{0};
    SurfacePoint point;
    glm::mat2x3 steps{0.0f};     ///< To where the next texels along X and Y would be on its triangle.
    std::uint8_t joined = 0;     ///< A bit for each of TexelSheet::around that is on its surface with nothing between,
    std::uint8_t walledOff = 0;  ///< and for each that is on its surface behind something.
    bool isBuried = false;       ///< Inside a solid, so its light means nothing.
    const Texel* twin = nullptr; ///< At a chart's rim, the one of another chart in which the surface goes on.
    glm::vec3 light{0.0f};
    float variance = 0.0f; ///< Of that light's luminance, as an estimate.
};

/// The texels of a lightmap, where they are in the world.
class TexelSheet {
public:
    /// The first four share a side.
    static constexpr std::array<glm::ivec2, 8> around{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

    explicit TexelSheet(const AtlasPlan& plan);

    glm::ivec2 size() const { return m_size; }
    std::span<Texel> texels() { return m_texels; }
    std::span<const Texel> texels() const { return m_texels; }
    /// Null if it is on no surface.
    const Texel* at(glm::ivec2 place) const;

    /// Finds which of its neighbours are joined to a texel. It changes nothing else, so threads may call it at once.
    void link(Texel& texel, const RayScene& scene) const;
    /// Once all are linked and traced. It joins meshes that are laid end to end, such as the tiles of a floor.
    void findTwins(const RayScene& scene);

private:
    static constexpr std::uint32_t none = ~0U;

    void cover(const WorldMesh& mesh, std::uint32_t triangle, const std::array<glm::vec2, 3>& corners,
               std::vector<float>& gaps);

    glm::ivec2 m_size;
    std::vector<Texel> m_texels;
    std::vector<std::uint32_t> m_indices; ///< By row and column.
};

} // namespace kiln::bake
