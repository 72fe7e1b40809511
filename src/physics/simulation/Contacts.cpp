#include "physics/simulation/Contacts.h"

#include <algorithm>

namespace kiln {
namespace {

std::uint64_t pairOf(const Contacts::Touch& touch)
{
    return std::uint64_t{touch.object.slot()} << 32 | touch.other.slot();
}

} // namespace

void Contacts::report(Object object, Object other, glm::vec3 point, glm::vec3 normal)
{
    if (!m_wanted || !object || !other)
        return;
    m_reported.push_back({object, other, point, normal, 0, m_reported.size()});
    m_reported.push_back({other, object, point, -normal, 0, m_reported.size()});
}

void Contacts::publish(std::uint64_t tick)
{
    std::ranges::sort(m_reported, {}, [](const Touch& touch) { return std::pair(pairOf(touch), touch.serial); });
    m_reported.erase(std::ranges::unique(m_reported, {}, pairOf).begin(), m_reported.end());

    auto old = m_published.begin();
    for (Touch& touch : m_reported) {
        for (; old != m_published.end() && pairOf(*old) < pairOf(touch); ++old)
            m_changes.mark(old->object.slot());
        if (old != m_published.end() && old->object == touch.object && old->other == touch.other) {
            touch.since = (old++)->since;
        } else {
            touch.since = tick;
            m_changes.mark(touch.object.slot());
        }
    }
    for (; old != m_published.end(); ++old)
        m_changes.mark(old->object.slot());

    std::swap(m_published, m_reported);
    m_reported.clear();
}

void Contacts::markAround(Object object)
{
    for (const Touch& touch : of(object))
        m_changes.mark(touch.other.slot());
}

std::span<const Contacts::Touch> Contacts::of(Object object) const
{
    const std::span<const Touch> found =
        std::ranges::equal_range(m_published, object.slot(), {}, [](const Touch& each) { return each.object.slot(); });
    const bool slotWasReused = !found.empty() && found.front().object != object;
    return slotWasReused ? std::span<const Touch>() : found;
}

} // namespace kiln
