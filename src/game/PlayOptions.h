#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace kiln {

struct PixelSize {
    int width = 0;
    int height = 0;
};

/// The options of `kiln play`. An empty file name means that the option was not given.
struct PlayOptions {
    std::string path;
    bool headless = false;
    bool drawsColliders = false;
    bool addsToMenu = false;   ///< An exported game does this in place of playing,
    bool showsVersion = false; ///< or this.
    std::optional<std::uint64_t> ticks;
    std::optional<std::uint64_t> seed;
    std::string inputFile;
    std::string recordFile;
    std::string stateFile; ///< "-" is standard output.
    std::string screenshotFile;
    std::string profileFile;
    std::optional<PixelSize> size;
    std::optional<std::string> host; ///< "[ADDRESS:]PORT"
    std::optional<std::string> join; ///< "HOST[:PORT]"
    std::string password;
    std::string playerName;
    std::string link; ///< The editor's socket.
};

} // namespace kiln
