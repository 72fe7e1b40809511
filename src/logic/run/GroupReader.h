#pragma once

#include "logic/compile/Program.h"

namespace kiln::logic {

/// Reads a sensor whose target is not its owner: once for each target, and makes one reading of those.
class GroupReader {
public:
    explicit GroupReader(const SensorSpec& spec) : m_spec(spec) {}

    Reading read(BrickCall& call, Row row, bool restarted);

    /// Adds the targets that triggered the sensor in this tick or, if none did or it pulses, all that are positive.
    void findSources(Row row, std::uint64_t tick, std::vector<Object>& sources) const;

private:
    struct Member {
        Object object;
        Value memory;
        bool isNew = true;
        bool positive = false;
        std::uint64_t triggeredAt = 0; ///< The last tick on which it gave a positive trigger.
    };

    void updateMembers(std::vector<Member>& members, Object owner);
    Reading combine(std::span<Member> members, std::uint64_t tick) const;

    const SensorSpec& m_spec;
    std::vector<std::vector<Member>> m_members; ///< By row, and then by rising slot.

    // Kept for their capacity.
    std::vector<Object> m_targets;
    std::vector<Member> m_previous;
    std::vector<Probe> m_probes;
};

} // namespace kiln::logic
