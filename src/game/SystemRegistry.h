#pragma once

#include "core/world/Tick.h"

#include <map>
#include <memory>

namespace kiln {

struct SceneContext;

/// The systems that every running scene gets, beside logic. Each folder adds its own
/// at start-up. Within a phase they run in the order in which they were added, and logic is first in its phase.
class SystemRegistry {
public:
    using Maker = std::unique_ptr<System> (*)(const SceneContext& context);

    static SystemRegistry& instance();

    /// T is made from a SceneContext.
    template <class T> void add(Phase phase)
    {
        m_all.emplace(
            phase, [](const SceneContext& context) -> std::unique_ptr<System> { return std::make_unique<T>(context); });
    }

    const std::multimap<Phase, Maker>& all() const { return m_all; }

private:
    SystemRegistry() = default;

    std::multimap<Phase, Maker> m_all;
};

} // namespace kiln
