#include "fuzz/Target.h"
#include "net/Decoding.h"

namespace kiln::fuzz {
namespace {

bool runPacket(std::string_view bytes)
{
    require(test::decodesSoundly(bytes), "a packet reads back the same");
    return net::decodePacket(bytes) || net::decodeNews(bytes);
}

StringList packetSeeds(const std::filesystem::path& /*root*/)
{
    const net::Edition edition{"0.1.0", "Game", "1", 42};
    const net::Changes values{{FieldKey::property("score"), 3.5}, {{"Transform", "position"}, glm::vec3(1, 2, 3)}};
    const std::string news = net::encode(net::News{7, {{net::Item::Kind::Values, 1, {}, values}}});
    return {news,
            net::encode(net::Batch{3, news}),
            net::encode(net::Hello{edition, "Guest", "proof"}),
            net::encode(net::Advert{edition, "Host", 3, 8, true}),
            net::encode(net::Letter{1, "subject", "body"}),
            net::encode(net::Bindings{{{"W", "Up"}, {}}}),
            net::encode(net::Inputs{{4, 1}, 2, 1, {{}, {}}}),
            net::encode(net::Poses{1, 2, 3, {{.object = 1}}, {{2, {}, {1, 2, 3}}}})};
}

} // namespace

Target packetTarget()
{
    return {"packet", runPacket, packetSeeds};
}

} // namespace kiln::fuzz
