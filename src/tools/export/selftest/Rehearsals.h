#pragma once

#include "tools/export/selftest/Recital.h"

#include <filesystem>

class QProcess;

namespace kiln {
struct ExportOptions;
}

namespace kiln::shipping {

struct Job;

/// Plays games with no window, all with the same seed and input, and each with no saved game and no settings.
class Rehearsals {
public:
    Rehearsals(const ExportOptions& options, const Job& job);

    std::uint64_t ticks() const { return m_ticks; }

    /// `words` start the game whose files are in `game`. They get the options of `kiln play`.
    Recital play(StringList words, const std::filesystem::path& game, bool draws);

private:
    std::string await(QProcess& process) const;

    const Job* m_job;
    std::uint64_t m_ticks = 60;
    StringList m_options;
    int m_count = 0;
};

} // namespace kiln::shipping
