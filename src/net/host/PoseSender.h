#pragma once

#include "net/host/Movers.h"
#include "net/host/Traffic.h"

namespace kiln::net {

/// Writes one guest's snapshots. Each object is told as its difference from what that guest is known to have.
class PoseSender {
public:
    /// Of one snapshot. Objects for which there is no room go first in the next.
    static constexpr std::size_t budgetBytes = 2700;

    explicit PoseSender(int player) : m_player(player) {}

    void hear(Receipt receipt);

    /// Empty if there is nothing to tell. `owned` are the guest's objects.
    std::vector<Poses> write(std::uint64_t snapshot, const Movers& movers, std::span<const Roll::Entry> owned,
                             Traffic& traffic);
    /// Numbers a packet, and notes what it holds.
    void stamp(Poses& poses);

private:
    struct Sent {
        std::uint64_t serial = 0; ///< 0 once it has been acknowledged.
        std::uint64_t snapshot = 0;
        std::vector<NetId> objects;
    };

    struct Own {
        OwnState state;
        std::uint64_t changed = 0;
    };

    bool predicts(Object object) const;
    std::vector<OwnState> ownStates(std::uint64_t snapshot, std::span<const Roll::Entry> owned, Traffic& traffic);
    PoseChange changeOf(NetId id, const Movers::Mover& mover, std::uint64_t snapshot) const;
    void acknowledge(std::uint64_t serial);

    int m_player;
    std::uint64_t m_serial = 0;
    std::array<Sent, 256> m_sent;
    /// The latest two snapshots of each object that the guest has, the later first.
    std::unordered_map<NetId, std::array<std::uint64_t, 2>> m_baselines;
    NetId m_resumeAt = 0;
    std::map<NetId, Own> m_own;
};

} // namespace kiln::net
