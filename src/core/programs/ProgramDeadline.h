#pragma once

#include "core/base/Result.h"
#include "core/base/Text.h"

#include <atomic>
#include <chrono>

namespace kiln {

/// When runProgram() gives up on a program.
class ProgramDeadline {
public:
    ProgramDeadline(std::chrono::seconds patience, const std::atomic<bool>* cancelled)
        : m_patience(patience)
        , m_cancelled(cancelled)
    {}

    bool hasPassed() const { return isCancelled() || std::chrono::steady_clock::now() > m_start + m_patience; }

    Error error() const
    {
        return {{}, isCancelled() ? "was cancelled" : concat("did not end within ", m_patience.count(), " seconds")};
    }

private:
    bool isCancelled() const { return m_cancelled && *m_cancelled; }

    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::chrono::seconds m_patience;
    const std::atomic<bool>* m_cancelled;
};

} // namespace kiln
