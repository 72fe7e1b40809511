#include "net/guest/PoseReceiver.h"

#include "net/Limits.h"
#include "net/wire/PoseSteps.h"

#include <algorithm>

namespace kiln::net {

std::optional<std::vector<std::pair<NetId, Transform>>> PoseReceiver::read(const Poses& poses)
{
    if (has(poses.serial))
        return std::nullopt;
    const std::uint64_t snapshot = poses.tick / ticksPerSnapshot;
    std::vector<std::pair<NetId, Transform>> all;
    for (const PoseChange& change : poses.others) {
        History& history = m_histories[change.object];
        const auto at = [&](int age) -> Past& { return history[(snapshot - age) % history.size()]; };
        const auto lacks = [&](int age) { return age != 0 && at(age).snapshot != snapshot - age; };
        if (std::ranges::any_of(change.ages, lacks) || at(0).snapshot > snapshot)
            return std::nullopt;
        at(0) = {snapshot,
                 sum(change.error, foretell(change.ages, at(change.ages[0]).steps, at(change.ages[1]).steps))};
        all.emplace_back(change.object, transformOf(at(0).steps));
    }
    note(poses.serial);

    if (snapshot > m_sweptAt + History().size()) {
        const auto isOld = [since = std::exchange(m_sweptAt, snapshot)](const Past& each) {
            return each.snapshot < since;
        };
        std::erase_if(m_histories, [&](const auto& each) { return std::ranges::all_of(each.second, isOld); });
    }
    return all;
}

bool PoseReceiver::has(std::uint64_t serial) const
{
    if (serial >= m_receipt.latest)
        return serial == m_receipt.latest;
    const std::uint64_t age = m_receipt.latest - serial;
    return age > 32 || (m_receipt.earlier >> (age - 1) & 1U) != 0;
}

void PoseReceiver::note(std::uint64_t serial)
{
    if (serial < m_receipt.latest) {
        m_receipt.earlier |= 1U << (m_receipt.latest - serial - 1);
        return;
    }
    const std::uint64_t lead = serial - std::exchange(m_receipt.latest, serial);
    const std::uint64_t known = std::uint64_t{m_receipt.earlier} << 1U | 1U;
    m_receipt.earlier = lead > 32 ? 0 : static_cast<std::uint32_t>(known << (lead - 1));
}

} // namespace kiln::net
