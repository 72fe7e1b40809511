#pragma once

#include "core/draw/DrawLine.h"

#include <functional>
#include <memory>
#include <vector>

namespace kiln {

class World;

/// The service through which anything adds lines to a World's DrawList. Painters are called for each picture and never
/// by a tick, so they must change nothing that a tick reads.
class DebugLines {
public:
    using Painter = std::function<void(std::vector<DrawLine>& lines)>;
    /// The painter is called for as long as this is kept.
    using Ticket = std::shared_ptr<const Painter>;

    explicit DebugLines(World& /*world*/) {}

    [[nodiscard]] Ticket add(Painter painter)
    {
        std::erase_if(m_painters, [](const auto& each) { return each.expired(); });
        Ticket ticket = std::make_shared<const Painter>(std::move(painter));
        m_painters.push_back(ticket);
        return ticket;
    }

    /// Replaces what `lines` holds.
    void paint(std::vector<DrawLine>& lines) const
    {
        lines.clear();
        for (const auto& each : m_painters) {
            if (const Ticket painter = each.lock())
                (*painter)(lines);
        }
    }

private:
    std::vector<std::weak_ptr<const Painter>> m_painters;
};

} // namespace kiln
