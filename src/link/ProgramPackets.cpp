#include "link/ProgramPackets.h"

#include <nlohmann/json.hpp>

// As CBOR, which takes a driver's messages and users' sources as they are, even if they are not UTF-8.

namespace kiln {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProgramInfo, id, names, stages, variant, users, isInUse, isPinned, isFromCache,
                                   milliseconds, fault)

namespace {

std::string toCbor(const nlohmann::json& value)
{
    std::string bytes;
    nlohmann::json::to_cbor(value, bytes);
    return bytes;
}

/// Empty if it is damaged, as a game's own code may leave it. That must not end the editor.
template <class T> std::vector<T> listIn(const Packet& packet, int part)
{
    try {
        return nlohmann::json::from_cbor(packet.text(part)).get<std::vector<T>>();
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

} // namespace

Packet programsPacket(const std::vector<ProgramInfo>& programs)
{
    return Packet{Packet::Kind::Programs}.add(toCbor(programs));
}

std::vector<ProgramInfo> programsIn(const Packet& packet)
{
    return listIn<ProgramInfo>(packet, 0);
}

Packet programDetailsPacket(int id, const ProgramDetails& details)
{
    Packet packet{Packet::Kind::ProgramDetails, static_cast<quint64>(id)};
    packet.add(toCbor(details.texts));
    for (const ObjectId user : details.users)
        packet.add(user.text());
    return packet;
}

ProgramDetails programDetailsIn(const Packet& packet)
{
    ProgramDetails details{listIn<std::string>(packet, 0), {}};
    for (int part = 1; part < packet.parts.size(); ++part)
        details.users.emplace_back(packet.text(part));
    return details;
}

} // namespace kiln
