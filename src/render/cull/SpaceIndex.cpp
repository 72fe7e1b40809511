#include "render/cull/SpaceIndex.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace kiln {
namespace {

/// Puts two zeros after each of 21 bits.
std::uint64_t everyThirdBit(std::uint64_t bits)
{
    bits = (bits | bits << 32) & 0x001F00000000FFFF;
    bits = (bits | bits << 16) & 0x001F0000FF0000FF;
    bits = (bits | bits << 8) & 0x100F00F00F00F00F;
    bits = (bits | bits << 4) & 0x10C30C30C30C30C3;
    return (bits | bits << 2) & 0x1249249249249249;
}

/// Cells are half a metre wide. What is beyond 350 km counts as at the edge, and is found all the same.
std::uint64_t cellOf(glm::vec3 point)
{
    constexpr float origin = 0xAAAAA; // Far from where the curve makes its long jumps, as the ground tends to be at 0.
    constexpr float last = 0x1FFFFF;
    std::uint64_t cell = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const float steps = 2.0f * point[axis] + origin;
        cell |= everyThirdBit(static_cast<std::uint32_t>(steps > 0.0f ? std::min(steps, last) : 0.0f)) << axis;
    }
    return cell;
}

template <class Visit> void forEachLane(std::uint64_t bits, const Visit& visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
}

} // namespace

SpaceIndex::SpaceIndex()
{
    m_order.push_back(makeLeaf({{}, {~std::uint64_t{0}}}));
}

void SpaceIndex::place(std::uint32_t item, const Bounds& bounds)
{
    if (item >= m_seats.size())
        m_seats.resize(item + 1);
    const Key key{cellOf(bounds.center()), item};
    Seat seat = m_seats[item];
    if (seat.leaf == Seat().leaf || key < m_ranges[seat.leaf].first || key >= m_ranges[seat.leaf].end) {
        remove(item);
        std::size_t place = placeInOrder(key);
        if (m_leaves[m_order[place]].count == BoxBlock::size) {
            split(place);
            place = placeInOrder(key);
        }
        seat = takeSeat(m_order[place], item);
    }
    m_leaves[seat.leaf].boxes.set(seat.lane, bounds);
    markStale(seat.leaf);
}

void SpaceIndex::remove(std::uint32_t item)
{
    if (item >= m_seats.size() || m_seats[item].leaf == Seat().leaf)
        return;
    const Seat seat = std::exchange(m_seats[item], {});
    vacate(seat);
    if (m_leaves[seat.leaf].count < BoxBlock::size / 4)
        mergeIfSparse(placeInOrder(m_ranges[seat.leaf].first));
}

void SpaceIndex::settle()
{
    for (const std::uint32_t index : m_stale) {
        Leaf& leaf = m_leaves[index];
        m_around[index / BoxBlock::size].set(index % BoxBlock::size, leaf.boxes.around(leaf.count));
        leaf.isStale = false;
    }
    m_stale.clear();
}

void SpaceIndex::find(const Frustum& frustum, std::vector<std::uint32_t>& items) const
{
    assert(m_stale.empty());
    for (std::size_t first = 0; first < m_leaves.size(); first += BoxBlock::size) {
        const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(m_leaves.size() - first, BoxBlock::size));
        forEachLane(m_around[first / BoxBlock::size].mayBeIn(frustum, count), [&](std::uint32_t index) {
            const Leaf& leaf = m_leaves[first + index];
            if (leaf.count > 0)
                forEachLane(leaf.boxes.mayBeIn(frustum, leaf.count),
                            [&](std::uint32_t lane) { items.push_back(leaf.items[lane]); });
        });
    }
}

std::size_t SpaceIndex::placeInOrder(const Key& key) const
{
    const auto firstOf = [this](std::uint32_t leaf) { return m_ranges[leaf].first; };
    return std::ranges::upper_bound(m_order, key, {}, firstOf) - m_order.begin() - 1;
}

std::uint32_t SpaceIndex::makeLeaf(const Range& range)
{
    if (m_free.empty()) {
        m_free.push_back(static_cast<std::uint32_t>(m_leaves.size()));
        m_leaves.emplace_back();
        m_ranges.emplace_back();
        m_around.resize((m_leaves.size() + BoxBlock::size - 1) / BoxBlock::size);
    }
    const std::uint32_t leaf = m_free.back();
    m_free.pop_back();
    m_ranges[leaf] = range;
    return leaf;
}

SpaceIndex::Seat SpaceIndex::takeSeat(std::uint32_t leaf, std::uint32_t item)
{
    const std::uint32_t lane = m_leaves[leaf].count++;
    m_leaves[leaf].items[lane] = item;
    markStale(leaf);
    return m_seats[item] = {leaf, lane};
}

/// The leaf's last item moves into the seat.
void SpaceIndex::vacate(Seat seat)
{
    Leaf& leaf = m_leaves[seat.leaf];
    if (const std::uint32_t last = --leaf.count; seat.lane != last) {
        leaf.items[seat.lane] = leaf.items[last];
        leaf.boxes.copy(seat.lane, leaf.boxes, last);
        m_seats[leaf.items[last]] = seat;
    }
    markStale(seat.leaf);
}

void SpaceIndex::transfer(Seat seat, std::uint32_t leaf)
{
    const Leaf& from = m_leaves[seat.leaf];
    m_leaves[leaf].boxes.copy(takeSeat(leaf, from.items[seat.lane]).lane, from.boxes, seat.lane);
    vacate(seat);
}

/// Near its middle, where the curve jumps farthest, so that neither half has a box that spans the jump.
void SpaceIndex::split(std::size_t place)
{
    const std::uint32_t full = m_order[place];
    std::array<Key, BoxBlock::size> keys;
    for (std::uint32_t lane = 0; lane < BoxBlock::size; ++lane)
        keys[lane] = {cellOf(m_leaves[full].boxes.center(lane)), m_leaves[full].items[lane]};
    std::ranges::sort(keys);
    const auto jumpBefore = [&keys](std::size_t at) { return keys[at - 1].cell ^ keys[at].cell; };
    std::size_t cut = keys.size() / 2;
    for (std::size_t at = keys.size() / 4; at <= keys.size() * 3 / 4; ++at)
        cut = jumpBefore(at) > jumpBefore(cut) ? at : cut;

    // The new leaf begins where the jump lands, and so also gets what later comes between there and its first item.
    const std::uint64_t jump = std::bit_floor(jumpBefore(cut));
    const Key first = jump == 0 ? keys[cut] : Key{keys[cut].cell & ~(jump - 1)};
    const std::uint32_t added = makeLeaf({first, std::exchange(m_ranges[full].end, first)});
    m_order.insert(m_order.begin() + static_cast<std::ptrdiff_t>(place) + 1, added);
    for (std::size_t at = cut; at < keys.size(); ++at)
        transfer(m_seats[keys[at].item], added);
}

/// With a neighbour, if the two would be no more than half full.
void SpaceIndex::mergeIfSparse(std::size_t place)
{
    const auto areSparse = [this](std::size_t second) {
        return second > 0 && second < m_order.size()
               && m_leaves[m_order[second - 1]].count + m_leaves[m_order[second]].count <= BoxBlock::size / 2;
    };
    if (!areSparse(place))
        ++place;
    if (!areSparse(place))
        return;
    const std::uint32_t kept = m_order[place - 1];
    const std::uint32_t emptied = m_order[place];
    while (m_leaves[emptied].count > 0)
        transfer({emptied, m_leaves[emptied].count - 1}, kept);
    m_ranges[kept].end = m_ranges[emptied].end;
    m_order.erase(m_order.begin() + static_cast<std::ptrdiff_t>(place));
    m_free.push_back(emptied);
}

void SpaceIndex::markStale(std::uint32_t leaf)
{
    if (!std::exchange(m_leaves[leaf].isStale, true))
        m_stale.push_back(leaf);
}

} // namespace kiln
