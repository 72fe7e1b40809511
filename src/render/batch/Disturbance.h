#pragma once

#include "core/base/Bounds.h"

#include <vector>

namespace kiln {

/// Boxes around the places in which something has changed.
struct Disturbance {
    std::vector<Bounds> boxes;
    bool isEverywhere = false;

    void clear()
    {
        boxes.clear();
        isEverywhere = false;
    }

    /// After the first few hundred, the last box grows, so that testing them all stays cheap.
    void add(const Bounds& box)
    {
        constexpr std::size_t most = 256;
        if (boxes.size() < most)
            boxes.push_back(box);
        else
            boxes.back().add(box);
    }
};

} // namespace kiln
