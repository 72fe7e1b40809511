#include "Decoding.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it so.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    if (!kiln::test::decodesSoundly({reinterpret_cast<const char*>(bytes), size}))
        std::abort();
    return 0;
}
