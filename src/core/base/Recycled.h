#pragma once

#include <cstddef>
#include <vector>

namespace kiln {

/// From one pool for the whole program, which keeps what is given back for the next to ask. Any thread may use it.
void* takeRecycled(std::size_t bytes, std::size_t alignment);
void recycle(void* memory, std::size_t bytes, std::size_t alignment);

/// For what is made and dropped on every tick and has no owner to keep it, so that a steady tick leaves the heap alone.
template <class T> struct Recycler {
    using value_type = T;

    Recycler() = default;
    template <class Other> Recycler(const Recycler<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(takeRecycled(count * sizeof(T), alignof(T))); }
    void deallocate(T* memory, std::size_t count)
    {
        recycle(static_cast<void*>(memory), count * sizeof(T), alignof(T));
    }

    bool operator==(const Recycler&) const = default;
};

template <class T> using RecycledVector = std::vector<T, Recycler<T>>;

} // namespace kiln
