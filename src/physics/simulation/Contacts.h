#pragma once

#include "core/world/World.h"

namespace kiln {

/// What each object touched in the last step.
class Contacts {
public:
    struct Touch {
        Object object;
        Object other;            ///< It may have ended since.
        glm::vec3 point{0.0f};   ///< In the world.
        glm::vec3 normal{0.0f};  ///< Out of the other's surface.
        std::uint64_t since = 0; ///< The tick in which the two met.
        std::size_t serial = 0;  ///< Counts the step's reports.
    };

    /// Nothing is recorded until this is called.
    void want() { m_wanted = true; }
    bool isWanted() const { return m_wanted; }

    /// Tells both objects of a contact in the running step. Report it in every step for as long as it lasts.
    /// `normal` points out of `other`. Of several reports of one pair, the first counts.
    void report(Object object, Object other, glm::vec3 point, glm::vec3 normal);
    /// Ends the step.
    void publish(std::uint64_t tick);

    /// In the order of the others' slots.
    std::span<const Touch> of(Object object) const;
    /// Marks each object that began or ceased to touch something.
    const ChangeSet& changes() const { return m_changes; }
    /// Marks those that touch the object too, as when its tags have changed.
    void markAround(Object object);

private:
    bool m_wanted = false;
    std::vector<Touch> m_reported;
    std::vector<Touch> m_published; ///< Sorted by both slots.
    ChangeSet m_changes;
};

} // namespace kiln
