#pragma once

#include <cstddef>
#include <cstdint>

namespace kiln::legacy {

/// How the machine that saved a file stored numbers.
struct Encoding {
    std::size_t pointerSize = 8;
    bool isBigEndian = false;

    /// Of `size` bytes, at most 8.
    std::uint64_t read(const char* bytes, std::size_t size) const
    {
        std::uint64_t value = 0;
        for (std::size_t index = 0; index < size; ++index)
            value = value << 8 | static_cast<unsigned char>(bytes[isBigEndian ? index : size - 1 - index]);
        return value;
    }
};

} // namespace kiln::legacy
