#pragma once

#include "render/cull/BoxBlock.h"

#include <compare>
#include <deque>
#include <vector>

namespace kiln {

/// Finds the items in a view without looking at most of the others. Items are lined up along a curve that winds through
/// all space (Morton's), and the line is cut into leaves of at most 64 neighbours. A query tests the leaves' boxes, and
/// then the items of those that pass. A change touches one or two leaves, so nothing is ever rebuilt.
class SpaceIndex {
public:
    SpaceIndex();

    /// Adds or moves an item. Its number should be small: there is an entry for each below it.
    void place(std::uint32_t item, const Bounds& bounds);
    /// Does nothing if it is not there.
    void remove(std::uint32_t item);
    /// Call it after changes, before the next query.
    void settle();

    /// Appends the items that Frustum::mayContain(), in no order.
    void find(const Frustum& frustum, std::vector<std::uint32_t>& items) const;

private:
    /// A place on the curve. The item parts those that are in one spot.
    struct Key {
        std::uint64_t cell = 0;
        std::uint32_t item = 0;

        auto operator<=>(const Key&) const = default;
    };

    struct Leaf {
        BoxBlock boxes;
        std::array<std::uint32_t, BoxBlock::size> items{};
        std::uint32_t count = 0;
        bool isStale = false; ///< Listed in m_stale.
    };

    struct Range {
        Key first;
        Key end;
    };

    struct Seat {
        std::uint32_t leaf = ~0U; ///< So for an item that is not there.
        std::uint32_t lane = 0;
    };

    std::size_t placeInOrder(const Key& key) const;
    std::uint32_t makeLeaf(const Range& range);
    Seat takeSeat(std::uint32_t leaf, std::uint32_t item);
    void vacate(Seat seat);
    void transfer(Seat seat, std::uint32_t leaf);
    void split(std::size_t place);
    void mergeIfSparse(std::size_t place);
    void markStale(std::uint32_t leaf);

    std::deque<Leaf> m_leaves;
    std::vector<Range> m_ranges;        ///< By leaf.
    std::vector<BoxBlock> m_around;     ///< By leaf, 64 to a block.
    std::vector<std::uint32_t> m_order; ///< The leaves in use, along the curve, which they cover.
    std::vector<std::uint32_t> m_free;
    std::vector<std::uint32_t> m_stale; ///< Those whose box in m_around is out of date.
    std::vector<Seat> m_seats;          ///< By item.
};

} // namespace kiln
