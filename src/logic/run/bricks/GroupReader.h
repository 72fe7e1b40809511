#pragma once

#include "logic/compile/Program.h"

namespace kiln::logic {

/// Reads a sensor whose target is not its owner: once for each target, and makes one reading of those.
class GroupReader {
public:
    explicit GroupReader(const SensorSpec& spec) : m_spec(spec) {}

    /// `hits` gets what the targets found that are its sources, unless it is null.
    Reading read(BrickCall& call, Row row, bool restarted, std::vector<Hit>* hits);

    /// Whether a test is positive for a row now, whatever its target. Nothing is remembered.
    static bool peek(const SensorSpec& spec, BrickCall& call, Row row);

    /// Adds the targets that triggered the sensor in this tick or, if none did or it pulses, all that are positive.
    void findSources(Row row, std::uint64_t tick, std::vector<Object>& sources) const;
    void findPositives(Row row, std::vector<Object>& positives) const;

private:
    struct Member {
        Object object;
        Value memory;
        bool isNew = true;
        bool positive = false;
        std::uint64_t triggeredAt = 0; ///< The last tick on which it gave a positive trigger.
    };

    template <class Visit>
    void forEachSource(std::span<const Member> members, std::uint64_t tick, const Visit& visit) const;
    void updateMembers(std::vector<Member>& members, BrickCall& call, Row row);
    Reading combine(std::span<Member> members, std::uint64_t tick) const;

    const SensorSpec& m_spec;
    std::vector<std::vector<Member>> m_members; ///< By row, and then by rising slot.

    // Kept for their capacity.
    std::vector<Object> m_targets;
    std::vector<Member> m_previous;
    std::vector<Probe> m_probes;
    std::vector<std::vector<Hit>> m_hits; ///< For each probe.
};

} // namespace kiln::logic
