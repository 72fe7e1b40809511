#include "render/batch/DrawTicket.h"

#include "render/cull/Vantage.h"

#include <bit>
#include <numeric>

namespace kiln {
namespace {

constexpr int depthShift = 32;
constexpr int cutShift = depthShift + 8;
constexpr int batchShift = cutShift + MeshCuts::bits;

/// In pixels: how far a level of detail may be from its mesh.
constexpr float unseenError = 0.5f;
/// Facings take up to eight calls in place of one, which pays only for a crowd.
constexpr std::size_t fewestTrianglesToFace = 16'384;

/// A float's exponent and first two bits rise with its logarithm.
std::uint32_t depthStep(float depth)
{
    constexpr float nearest = 0x1p-16f;
    constexpr float farthest = 0x1p47f;
    const auto stepOf = [](float number) { return std::bit_cast<std::uint32_t>(number) >> 21; };
    return depth > nearest ? stepOf(std::min(depth, farthest)) - stepOf(nearest) : 0;
}

Cut facingOf(const glm::mat3x4& rows, const MeshCuts& cuts, const Vantage& vantage)
{
    const glm::mat3 linear(rows);
    const glm::mat3 adjugate(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                             glm::cross(linear[0], linear[1]));
    const float determinant = glm::dot(linear[0], adjugate[0]);
    const glm::vec3 way = adjugate * vantage.wayToEye(glm::vec4(cuts.middle(), 1.0f) * rows);
    return std::isnormal(determinant) ? MeshCuts::facing(determinant < 0.0f ? -way : way) : 0;
}

} // namespace

DrawTicket DrawTicket::of(const GpuScene& scene, const GpuScene::Item& item, const Batch& drawnBy,
                          const Vantage& vantage, bool keepsOrder)
{
    const MeshCuts& cuts = drawnBy.mesh().cuts();
    const glm::vec2 depths = vantage.depthsOf(item.bounds);
    // By its far end, so that a floor comes after what stands on it.
    DrawTicket ticket{item.batch->rank, 0, keepsOrder ? 0 : depthStep(depths.y), item.placeInBatch};
    if (drawnBy.takesLevels() && item.scale > 0.0f)
        ticket.cut = cuts.levelWithin(unseenError * vantage.pixelAt(depths.x) / item.scale);
    else if (!keepsOrder && drawnBy.takesFacings()
             && drawnBy.items.size() * drawnBy.mesh().triangles() >= fewestTrianglesToFace)
        ticket.cut = facingOf(scene.rowsOf(item), cuts, vantage);
    return ticket;
}

std::uint64_t DrawTicket::packed() const
{
    return std::uint64_t{batch} << batchShift | std::uint64_t{cut} << cutShift | std::uint64_t{depth} << depthShift
           | placeInBatch;
}

DrawTicket DrawTicket::unpacked(std::uint64_t bits)
{
    const auto between = [bits](int low, int high) {
        return static_cast<std::uint32_t>(bits << (64 - high) >> (64 - high + low));
    };
    return {between(batchShift, 64), between(cutShift, batchShift), between(depthShift, cutShift),
            between(0, depthShift)};
}

/// Byte by byte from the lowest, passing over those that are the same in all.
void DrawTicket::sort(std::vector<std::uint64_t>& tickets, std::vector<std::uint64_t>& spare)
{
    std::uint64_t differing = 0;
    for (const std::uint64_t ticket : tickets)
        differing |= ticket ^ tickets.front();
    spare.resize(tickets.size());
    for (int shift = 0; shift < 64; shift += 8) {
        const auto byteOf = [shift](std::uint64_t bits) { return bits >> shift & 0xFF; };
        if (byteOf(differing) == 0)
            continue;
        std::array<std::uint32_t, 256> starts{};
        for (const std::uint64_t ticket : tickets)
            ++starts[byteOf(ticket)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint64_t ticket : tickets)
            spare[starts[byteOf(ticket)]++] = ticket;
        tickets.swap(spare);
    }
}

} // namespace kiln
