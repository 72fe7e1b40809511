#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

namespace kiln {

/// The entries of a registry, to which projects add their own and from which they take them back.
/// Nothing that it has given is ever changed or freed, so any thread may read it with no lock.
///
/// T has `bool hides(const T&) const`. Of two entries for which that holds, only the later is listed.
template <class T> class Catalogue {
public:
    using List = std::vector<std::reference_wrapper<const T>>;

    const List& all() const { return *m_listed; }

    const T& add(T entry)
    {
        const std::scoped_lock lock(m_mutex);
        const T& added = m_entries.emplace_back(std::move(entry));
        m_present.emplace_back(added);
        List list = all();
        append(list, added);
        m_listed = &m_lists.emplace_back(std::move(list));
        return added;
    }

    void retire(const T& entry)
    {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_present, [&entry](const T& each) { return &each == &entry; });
        List list;
        for (const T& each : m_present)
            append(list, each);
        m_listed = &m_lists.emplace_back(std::move(list));
    }

private:
    static void append(List& list, const T& entry)
    {
        std::erase_if(list, [&entry](const T& each) { return entry.hides(each); });
        list.emplace_back(entry);
    }

    std::mutex m_mutex;
    std::deque<T> m_entries;
    List m_present;
    std::deque<List> m_lists{1};
    std::atomic<const List*> m_listed = &m_lists.front();
};

} // namespace kiln
