#pragma once

#include "net/guest/PoseReceiver.h"
#include "net/host/InputQueue.h"
#include "net/wire/News.h"

namespace kiln::test {

/// Gives any bytes to both decoders, and what they make of them to those who use it first. What is taken must come out
/// the same when it is written and read again. Returns whether all that held.
inline bool decodesSoundly(std::string_view bytes)
{
    using namespace net;
    if (const std::optional<News> news = decodeNews(bytes); news && decodeNews(encode(*news)) != news)
        return false;
    const std::optional<net::Packet> packet = decodePacket(bytes);
    if (!packet)
        return true;
    if (const auto* poses = std::get_if<Poses>(&*packet))
        PoseReceiver().read(*poses);
    if (const auto* inputs = std::get_if<Inputs>(&*packet)) {
        InputQueue queue;
        queue.receive(inputs->first, inputs->frames);
        for (std::size_t tick = 0; tick <= inputs->frames.size(); ++tick)
            queue.advance();
    }
    const std::string written = encode(*packet);
    const std::optional<net::Packet> again = decodePacket(written);
    return again && again->index() == packet->index() && encode(*again) == written;
}

} // namespace kiln::test
