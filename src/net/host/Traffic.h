#pragma once

#include "net/wire/Packets.h"

#include <unordered_map>

namespace kiln::net {

/// The bits that each object has cost, summed over all guests. It counts only while someone asks.
struct Traffic {
    void add(NetId object, std::size_t bits)
    {
        if (isCounted)
            byObject[object] += bits;
    }

    bool isCounted = false;
    std::unordered_map<NetId, std::size_t> byObject;
    std::uint64_t posesDue = 0; ///< These two always count.
    std::uint64_t posesSent = 0;
};

} // namespace kiln::net
