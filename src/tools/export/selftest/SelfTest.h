#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kiln {
struct ExportOptions;
}

namespace kiln::shipping {

struct Job;

struct TestPlaces {
    std::filesystem::path project;
    std::filesystem::path exported;
    std::filesystem::path exportedGame;        ///< The project's folder within that.
    std::vector<std::filesystem::path> hidden; ///< What the export has to do without.
    std::vector<std::filesystem::path> fonts;  ///< Likewise, but a player may well have others that serve.
};

inline constexpr const char* selfTestFailed = "failed";

/// Plays a project and its export alike, and reports each difference in their states, their last frames and their
/// faults. Returns what was found, in a line.
std::string selfTest(const TestPlaces& places, const ExportOptions& options, const Job& job);

} // namespace kiln::shipping
