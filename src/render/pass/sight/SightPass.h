#pragma once

#include "core/draw/Sighting.h"
#include "render/batch/DrawQueue.h"

namespace kiln {

class Painter;
class ShaderManager;

/// Measures what becomes of one owner's items in a picture, by drawing them alone, among the rest, and not at all.
/// It lasts for one measurement, and draws into the bound target, which has 8-bit colour, depth and one sample.
class SightPass {
public:
    SightPass(Gl& gl, ShaderManager& shaders, Painter& painter, glm::ivec2 size, std::uint32_t owner);

    Result<Sighting> measure();

private:
    using Items = std::vector<std::uint32_t>;
    using Pixels = std::vector<std::uint8_t>; ///< RGBA.

    std::vector<Error> findFaults() const;
    Result<> traceUndrawn(Sighting& sighting);
    void compareWithRest(Sighting& sighting);

    /// The pixels in which the owner's items end up in front. Those of other owners that are blended hide nothing.
    int countInFront(const Items& items);
    /// The most that leaving out the owner's items changes a picture of these.
    int contrastAmong(Items items);
    /// The owner of the item that lies in front of the owner's in the most samples.
    std::optional<std::uint32_t> findCover(const Items& others);

    Pixels paint(const Items& items, glm::vec4 background);
    void draw(const Items& items);
    void beginMask();
    int endMask();
    void clear(glm::vec4 color, double depth = 1.0);
    Pixels read();
    bool isOwn(std::uint32_t item) const;
    bool isBlended(std::uint32_t item) const;

    Gl* m_gl;
    ShaderManager* m_shaders;
    Painter* m_painter;
    glm::ivec2 m_size;
    std::uint32_t m_owner;
    Items m_own;
    DrawQueue m_queue;
};

} // namespace kiln
