#include "net/host/Gate.h"

#include "net/Limits.h"
#include "net/share/Digest.h"
#include "net/share/Edition.h"

namespace kiln::net {

Packet Gate::greet(const Transport::Event& connected)
{
    if (connected.protocol != protocol)
        return Farewell{"the host has a different version of Kiln: " + m_edition.engine};
    const Waiting& waiting =
        m_waiting[connected.peer] = {connected.from.machine, makeNonce(), std::chrono::steady_clock::now()};
    return Challenge{waiting.nonce};
}

std::string Gate::judge(Transport::Peer peer, const Hello& hello)
{
    constexpr std::size_t guessesAMinute = 5;
    const Waiting waiting = m_waiting.extract(peer).mapped();
    if (std::string mismatch = findMismatch(hello.edition, m_edition); !mismatch.empty() || !isLocked())
        return mismatch;

    const Time now = std::chrono::steady_clock::now();
    std::erase_if(m_wrongGuesses, [now](const auto& each) { return now > each.second + std::chrono::minutes(1); });
    if (m_wrongGuesses.count(waiting.machine) >= guessesAMinute)
        return "there have been too many wrong passwords; try again in a minute";
    if (isProofOf(hello.proof, m_password, waiting.nonce))
        return {};
    m_wrongGuesses.emplace(waiting.machine, now);
    return isProofOf(hello.proof, {}, waiting.nonce) ? "the game needs a password" : "the password is wrong";
}

std::vector<Transport::Peer> Gate::takeOverdue()
{
    std::vector<Transport::Peer> overdue;
    std::erase_if(m_waiting, [&overdue](const auto& each) {
        const bool isLate = std::chrono::steady_clock::now() > each.second.since + std::chrono::seconds(10);
        if (isLate)
            overdue.push_back(each.first);
        return isLate;
    });
    return overdue;
}

} // namespace kiln::net
