#pragma once

#include "core/draw/DrawLight.h"
#include "core/draw/View.h"

#include <span>
#include <vector>

namespace kiln {

struct LightingBlock;

/// A lamp that may light something in a picture.
struct SeenLamp {
    const DrawLight* light = nullptr;
    glm::vec3 middle{0.0f}; ///< Of a sphere around all that it lights. A sun has none.
    float radius = 0.0f;
    glm::vec4 shadow{0.0f}; ///< See LampShadows::assign().

    /// Replaces `seen` with those of the lights, without `firstSun`.
    static void findAmong(std::span<const DrawLight> lights, const DrawLight* firstSun, const glm::mat4& worldToClip,
                          std::vector<SeenLamp>& seen);
};

/// Cuts a view into clusters, which are tiles of the picture at slices of depth, and lists the lamps that reach each.
/// It makes no GL call.
class LampGrid {
public:
    /// The clusters() will have at most `mostEntries`, if that is more than there are clusters.
    void build(std::span<const SeenLamp> lamps, const View& view, glm::ivec2 size, std::size_t mostEntries,
               LightingBlock& block);

    /// Four for each lamp: its place from the eye with 1 / range^2, or the way to a sun with 0; its intensity; the way
    /// against its beam, and its flatness; and its shadow. That way's length and the intensity's fourth number are a
    /// scale and an offset that map a spot's cosine to 0 at the outer angle and 1 at the inner one. The lamps that
    /// count in all clusters come first, and there is at least one lamp.
    std::span<const glm::vec4> texels() const { return m_texels; }
    /// Where each cluster's entries begin and the last one's end, and then those entries, which number lamps.
    std::span<const std::uint32_t> clusters() const { return m_clusters; }

private:
    /// Clusters side by side that one lamp reaches.
    struct Row {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        std::uint32_t listed = 0; ///< The lamp's place in m_listed.
    };

    void appendTexels(const SeenLamp& lamp, glm::vec3 eye);
    void sortEntries(std::size_t clusterCount, std::uint32_t firstListed);

    std::vector<glm::vec4> m_texels;
    std::vector<std::uint32_t> m_clusters;

    // Kept for their memory.
    std::vector<Row> m_rows;
    std::vector<const SeenLamp*> m_listed;
};

} // namespace kiln
