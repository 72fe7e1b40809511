#include "import/WorkerProcess.h"

#include <algorithm>
#include <utility>

namespace kiln {

void WorkerChannel::send(const WorkerMessage& message) const
{
    const Header header{message.kind, message.payload.size()};
    sendAll({reinterpret_cast<const char*>(&header), sizeof header});
    sendAll(message.payload);
}

WorkerChannel::Status WorkerChannel::noteReceived(std::size_t count)
{
    m_received += count;
    const bool complete = m_received >= sizeof m_header && m_received - sizeof m_header == m_header.size;
    return complete ? Status::Complete : Status::Partial;
}

std::span<char> WorkerChannel::vacancy()
{
    if (m_received < sizeof m_header)
        return std::span(reinterpret_cast<char*>(&m_header), sizeof m_header).subspan(m_received);

    // Grows with what arrives, so that a wrong size in the header costs no memory.
    constexpr std::uint64_t firstSize = 1 << 20;
    const std::uint64_t filled = m_received - sizeof m_header;
    if (filled == m_payload.size())
        m_payload.resize(std::min(m_header.size, std::max(firstSize, filled * 8)));
    return std::span(m_payload).subspan(filled);
}

WorkerMessage WorkerChannel::take()
{
    m_received = 0;
    return {m_header.kind, std::exchange(m_payload, {})};
}

WorkerProcess::~WorkerProcess()
{
    stop();
}

} // namespace kiln
