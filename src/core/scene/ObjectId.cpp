#include "core/scene/ObjectId.h"

#include <random>

namespace kiln {

ObjectId generateObjectId()
{
    thread_local std::mt19937_64 random = [] {
        std::random_device device;
        std::seed_seq seeds{device(), device(), device(), device()};
        return std::mt19937_64(seeds);
    }();
    std::string digits;
    for (std::uint64_t bits = random(); digits.size() < 16; bits >>= 4)
        digits += "0123456789abcdef"[bits & 15];
    return digits;
}

} // namespace kiln
