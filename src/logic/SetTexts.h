#pragma once

#include <map>
#include <string>

namespace kiln {

class World;

/// A service of the game's own World: the texts of the logic sets in play, by ProjectFiles::identify().
struct SetTexts {
    explicit SetTexts(World& /*world*/) {}

    std::map<std::string, std::string> read;   ///< As each file was when it was last read.
    std::map<std::string, std::string> edited; ///< These run in place of the files.
    std::size_t revision = 0;                  ///< Count it up after changing `edited`.
};

} // namespace kiln
