#pragma once

#include <map>
#include <memory>

namespace kiln {

/// Hands out one shared T for each key, and forgets it when its last user lets go. It must outlive them all.
template <class Key, class T> class SharedStore {
public:
    SharedStore() = default;
    SharedStore(const SharedStore&) = delete;
    SharedStore& operator=(const SharedStore&) = delete;

    /// `make()` returns a T, and is called only if there is none for `key`.
    template <class Make> std::shared_ptr<T> obtain(const Key& key, const Make& make)
    {
        const auto [place, added] = m_entries.try_emplace(key);
        if (!added)
            return place->second.lock();
        std::shared_ptr<T> made(new T(make()), [this, place](T* unused) {
            delete unused;
            m_entries.erase(place);
        });
        place->second = made;
        return made;
    }

    std::size_t size() const { return m_entries.size(); }

private:
    std::map<Key, std::weak_ptr<T>> m_entries;
};

} // namespace kiln
