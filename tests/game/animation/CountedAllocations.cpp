#include "game/animation/CountedAllocations.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<int> count = 0;

} // namespace

int kiln::test::allocationsSoFar()
{
    return count;
}

void* operator new(std::size_t size)
{
    ++count;
    return std::malloc(std::max<std::size_t>(size, 1));
}

/// A sanitizer has its own, whose blocks free() must not get.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    return operator new(size);
}

void operator delete(void* block) noexcept
{
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept
{
    std::free(block);
}
