#include "core/formats/InlineCodec.h"
#include "fuzz/Target.h"
#include "fuzz/targets/Sandbox.h"
#include "link/Channel.h"
#include "link/ProgramPackets.h"

#include <QLocalSocket>

#include <sys/socket.h>
#include <unistd.h>

// The bytes on the socket between the editor and a game. The target "codec" goes deeper into the texts in them.

namespace kiln::fuzz {
namespace {

/// Less than a socket holds, so that no write waits for a reader.
constexpr std::size_t mostLinkBytes = 1 << 16;

/// A Channel whose other end is a plain socket.
class Line {
public:
    Line()
    {
        std::array<int, 2> ends{};
        require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) == 0, "there is a pair of sockets");
        auto* socket = new QLocalSocket;
        socket->setSocketDescriptor(ends[0]);
        m_channel.emplace(socket);
        m_farEnd = ends[1];
    }
    ~Line() { close(m_farEnd); }
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;

    std::vector<Packet> packetsIn(std::string_view bytes)
    {
        require(write(m_farEnd, bytes.data(), bytes.size()) == std::ssize(bytes), "the socket takes the input");
        m_channel->poll();
        std::vector<Packet> packets;
        while (std::optional<Packet> packet = m_channel->take())
            packets.push_back(std::move(*packet));
        return packets;
    }

    std::string bytesOf(const Packet& packet)
    {
        m_channel->send(packet);
        std::string bytes(mostLinkBytes, '\0');
        bytes.resize(std::max<ssize_t>(read(m_farEnd, bytes.data(), bytes.size()), 0));
        return bytes;
    }

private:
    std::optional<Channel> m_channel;
    int m_farEnd = -1;
};

void readParts(const Packet& packet)
{
    switch (packet.kind) {
    case Packet::Kind::Start: packet.rect(2); break;
    case Packet::Kind::Edit: (void)decodeEdit(packet.text(0)); break;
    case Packet::Kind::Set: (void)decodePropertyEvent(packet.text(0)); break;
    case Packet::Kind::Values: (void)decodeRecord(packet.text(1)); break;
    case Packet::Kind::Programs: programsIn(packet); break;
    case Packet::Kind::ProgramDetails: programDetailsIn(packet); break;
    default: break;
    }
}

bool runLink(std::string_view bytes)
{
    bytes = bytes.substr(0, mostLinkBytes);
    const std::vector<Packet> packets = Line().packetsIn(bytes);
    for (const Packet& packet : packets)
        readParts(packet);

    Line slow;
    const std::size_t early = slow.packetsIn(bytes.substr(0, bytes.size() / 2)).size();
    const std::size_t late = slow.packetsIn(bytes.substr(bytes.size() / 2)).size();
    require(early + late == packets.size(), "bytes that come in two pieces give the same packets");
    return !packets.empty();
}

StringList linkSeeds(const std::filesystem::path& /*root*/)
{
    Line line;
    return {line.bytesOf(Packet{Packet::Kind::Start}.add("folder").add("main.scene").add(QRect(0, 0, 640, 480))),
            line.bytesOf(Packet{Packet::Kind::Edit}.add(encode(sampleEdits().front()))) + line.bytesOf({}),
            line.bytesOf(Packet{Packet::Kind::Values, 1}.add("Far").add(encode(sandboxScene().find("Far")->record))),
            line.bytesOf(programsPacket({{1, {"a.frag"}, {"vert", "frag"}, "pbr"}})),
            line.bytesOf(programDetailsPacket(1, {{"void main() {}"}, {"Cube"}}))};
}

} // namespace

Target linkTarget()
{
    return {"link", runLink, linkSeeds};
}

} // namespace kiln::fuzz
