#pragma once

#include "net/wire/Packets.h"

#include <unordered_map>

namespace kiln::net {

/// Undoes what a PoseSender does.
class PoseReceiver {
public:
    /// Empty for a packet that has come before, or too late to be of use.
    std::optional<std::vector<std::pair<NetId, Transform>>> read(const Poses& poses);

    Receipt receipt() const { return m_receipt; }

private:
    struct Past {
        std::uint64_t snapshot = 0;
        Steps steps{};
    };
    using History = std::array<Past, 64>;

    bool has(std::uint64_t serial) const;
    void note(std::uint64_t serial);

    Receipt m_receipt;
    std::unordered_map<NetId, History> m_histories;
    std::uint64_t m_sweptAt = 0;
};

} // namespace kiln::net
