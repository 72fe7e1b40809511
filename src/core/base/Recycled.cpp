#include "core/base/Recycled.h"

#include <memory_resource>
#include <mutex>

namespace kiln {
namespace {

/// The standard's synchronised pool is one for each thread, and slow for what another thread gives back.
struct RecyclingPool {
    static constexpr std::size_t largestBlock = 65'536;

    std::mutex mutex;
    std::pmr::unsynchronized_pool_resource blocks{{.largest_required_pool_block = largestBlock}};
};

RecyclingPool& recyclingPool()
{
    static auto* const pool = new RecyclingPool; // Never destroyed, since a static object may hold a block.
    return *pool;
}

} // namespace

void* takeRecycled(std::size_t bytes, std::size_t alignment)
{
    const std::scoped_lock lock(recyclingPool().mutex);
    return recyclingPool().blocks.allocate(bytes, alignment);
}

void recycle(void* memory, std::size_t bytes, std::size_t alignment)
{
    const std::scoped_lock lock(recyclingPool().mutex);
    recyclingPool().blocks.deallocate(memory, bytes, alignment);
}

} // namespace kiln
