#include "link/ProgramPackets.h"

#include "core/base/Text.h"

// Each value is a part of its own, and a list is its length and then its elements. Parts take a driver's messages and
// users' sources as they are, even if they are not UTF-8. Nothing nests, so no packet can make the reader recurse.

namespace kiln {
namespace {

void addList(Packet& packet, const std::vector<std::string>& list)
{
    packet.add(static_cast<int>(list.size()));
    for (const std::string& element : list)
        packet.add(element);
}

/// Takes a packet's parts in order.
class PartReader {
public:
    explicit PartReader(const Packet& packet) : m_packet(&packet) {}

    bool hasMore() const { return m_next < m_packet->parts.size(); }
    /// Whether more has been taken than there is.
    bool isCutShort() const { return m_next > m_packet->parts.size(); }

    std::string text() { return m_packet->text(m_next++); }
    int integer() { return m_packet->integer(m_next++); }

    std::vector<std::string> list()
    {
        std::vector<std::string> elements;
        for (int left = integer(); left > 0 && !isCutShort(); --left)
            elements.push_back(text());
        return elements;
    }

private:
    const Packet* m_packet;
    int m_next = 0;
};

} // namespace

Packet programsPacket(const std::vector<ProgramInfo>& programs)
{
    Packet packet{Packet::Kind::Programs};
    for (const ProgramInfo& info : programs) {
        packet.add(info.id);
        addList(packet, info.names);
        addList(packet, info.stages);
        packet.add(info.variant).add(info.users);
        for (const bool flag : {info.isInUse, info.isPinned, info.isFromCache})
            packet.add(flag ? 1 : 0);
        packet.add(formatNumber(info.milliseconds)).add(info.fault);
    }
    return packet;
}

std::vector<ProgramInfo> programsIn(const Packet& packet)
{
    PartReader parts(packet);
    std::vector<ProgramInfo> programs;
    while (parts.hasMore()) {
        programs.push_back({.id = parts.integer(),
                            .names = parts.list(),
                            .stages = parts.list(),
                            .variant = parts.text(),
                            .users = parts.integer(),
                            .isInUse = parts.integer() != 0,
                            .isPinned = parts.integer() != 0,
                            .isFromCache = parts.integer() != 0,
                            .milliseconds = parseNumber(parts.text()).value_or(0.0),
                            .fault = parts.text()});
    }
    return parts.isCutShort() ? std::vector<ProgramInfo>() : programs;
}

Packet programDetailsPacket(int id, const ProgramDetails& details)
{
    Packet packet{Packet::Kind::ProgramDetails, static_cast<quint64>(id)};
    addList(packet, details.texts);
    for (const ObjectId user : details.users)
        packet.add(user.text());
    return packet;
}

ProgramDetails programDetailsIn(const Packet& packet)
{
    PartReader parts(packet);
    ProgramDetails details{parts.list(), {}};
    while (parts.hasMore())
        details.users.emplace_back(parts.text());
    return parts.isCutShort() ? ProgramDetails() : details;
}

} // namespace kiln
