#pragma once

#include "render/batch/GpuScene.h"

namespace kiln {

class Vantage;

/// An opaque item's turn to be drawn in one picture. It packs into a number, and those sort into the order of drawing:
/// batch by batch, cut by cut, and then from near to far, so that fewer hidden pixels are shaded.
struct DrawTicket {
    std::uint32_t batch = 0; ///< Its rank.
    Cut cut = 0;
    std::uint32_t depth = 0; ///< In steps of a quarter of an octave.
    std::uint32_t placeInBatch = 0;

    /// `drawnBy` is the item's batch, or that one's depth twin. With `keepsOrder`, neither depth nor facing counts.
    static DrawTicket of(const GpuScene& scene, const GpuScene::Item& item, const Batch& drawnBy,
                         const Vantage& vantage, bool keepsOrder);

    std::uint64_t packed() const;
    static DrawTicket unpacked(std::uint64_t bits);

    /// `spare` is scratch.
    static void sort(std::vector<std::uint64_t>& tickets, std::vector<std::uint64_t>& spare);
};

} // namespace kiln
