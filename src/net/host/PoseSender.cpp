#include "net/host/PoseSender.h"

#include "core/components/Velocity.h"
#include "net/Limits.h"
#include "net/share/Networked.h"
#include "physics/characters/Cast.h"

namespace kiln::net {
namespace {

constexpr std::size_t packetBits = 8 * 1150; ///< With all headers, it stays within any network's datagram.
constexpr std::size_t ownStateBits = 8 * 48;

OwnState ownStateOf(NetId id, Object object)
{
    OwnState state{id, object.read<Transform>()};
    const auto* velocity = object.find<Velocity>();
    if (const Predictable* character = object.world().service<Cast>().find(object)) {
        state.momentum = character->momentum();
    } else if (velocity) {
        state.linear = velocity->linear;
        state.angular = velocity->angular;
    }
    return state;
}

} // namespace

void PoseSender::hear(Receipt receipt)
{
    for (std::uint64_t age = 32; age > 0; --age) {
        if ((receipt.earlier >> (age - 1) & 1U) != 0 && receipt.latest > age)
            acknowledge(receipt.latest - age);
    }
    acknowledge(receipt.latest);
}

void PoseSender::acknowledge(std::uint64_t serial)
{
    Sent& sent = m_sent[serial % m_sent.size()];
    if (serial == 0 || sent.serial != serial)
        return;
    sent.serial = 0;
    for (const NetId id : sent.objects) {
        auto& [later, earlier] = m_baselines[id];
        if (sent.snapshot > later)
            earlier = std::exchange(later, sent.snapshot);
        else if (sent.snapshot < later)
            earlier = std::max(earlier, sent.snapshot);
    }
}

std::vector<Poses> PoseSender::write(std::uint64_t snapshot, const Movers& movers, std::span<const Roll::Entry> owned,
                                     Traffic& traffic)
{
    if (snapshot % oldestBaseline == 0)
        std::erase_if(m_baselines, [snapshot](const auto& each) { return each.second[0] + oldestBaseline < snapshot; });

    std::vector<Poses> packets;
    std::vector<OwnState> own = ownStates(snapshot, owned, traffic);
    std::size_t inPacket = own.size() * ownStateBits;
    std::size_t spent = std::min(inPacket, packetBits);
    if (!own.empty())
        packets.push_back({.own = std::move(own)});

    auto next = movers.all().lower_bound(std::exchange(m_resumeAt, 0));
    for (std::size_t left = movers.all().size(); left > 0; --left, ++next) {
        next = next == movers.all().end() ? movers.all().begin() : next;
        const auto& [id, mover] = *next;
        if (predicts(mover.object))
            continue;
        ++traffic.posesDue;
        if (spent >= 8 * budgetBytes) {
            m_resumeAt = m_resumeAt == 0 ? id : m_resumeAt;
            continue;
        }
        if (packets.empty() || inPacket >= packetBits
            || (!packets.back().others.empty() && packets.back().others.back().object > id)) {
            packets.emplace_back();
            inPacket = 0;
        }
        std::vector<PoseChange>& others = packets.back().others;
        const PoseChange change = changeOf(id, mover, snapshot);
        const std::size_t bits = bitsOf(change, others.empty() ? PoseChange() : others.back());
        others.push_back(change);
        inPacket += bits;
        spent += bits;
        traffic.add(id, bits);
        ++traffic.posesSent;
    }
    return packets;
}

void PoseSender::stamp(Poses& poses)
{
    poses.serial = ++m_serial;
    Sent& sent = m_sent[m_serial % m_sent.size()];
    sent.serial = m_serial;
    sent.snapshot = poses.tick / ticksPerSnapshot;
    sent.objects.clear();
    for (const PoseChange& change : poses.others)
        sent.objects.push_back(change.object);
}

bool PoseSender::predicts(Object object) const
{
    return object.standing().player == m_player && Networked::of(object).predict;
}

std::vector<OwnState> PoseSender::ownStates(std::uint64_t snapshot, std::span<const Roll::Entry> owned,
                                            Traffic& traffic)
{
    std::vector<OwnState> states;
    std::map<NetId, Own> before = std::exchange(m_own, {});
    for (const auto& [object, id] : owned) {
        if (!predicts(object) || !Networked::sharesPose(object))
            continue;
        Own& own = m_own[id] = before[id];
        if (const OwnState now = ownStateOf(id, object); now != own.state)
            own = {now, snapshot};
        if (snapshot < own.changed + Movers::lingering) {
            states.push_back(own.state);
            traffic.add(id, ownStateBits);
        }
    }
    return states;
}

PoseChange PoseSender::changeOf(NetId id, const Movers::Mover& mover, std::uint64_t snapshot) const
{
    PoseChange change{id};
    if (const auto found = m_baselines.find(id); found != m_baselines.end()) {
        for (const std::size_t index : {0, 1}) {
            const std::uint64_t had = found->second[index];
            if (had >= mover.first && had + oldestBaseline >= snapshot)
                change.ages[index] = static_cast<int>(snapshot - had);
        }
    }
    const Steps foretold =
        foretell(change.ages, mover.at(snapshot - change.ages[0]), mover.at(snapshot - change.ages[1]));
    change.error = difference(mover.at(snapshot), foretold);
    return change;
}

} // namespace kiln::net
