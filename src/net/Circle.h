#pragma once

#include <map>
#include <string>
#include <vector>

namespace kiln::net {

struct Happening {
    enum class Kind { Started, Stopped, Joined, Left, Letter };

    Kind kind = Kind::Started;
    int player = 0;
    std::string text; ///< The player's name, why it stopped, or a letter's body.
    std::string subject;
};

/// Who plays a shared game, as one machine knows it.
struct Circle {
    std::map<int, std::string> players; ///< Their names, by their numbers from 1.
    int me = 0;                         ///< 0 on a dedicated server, and when playing alone.
    std::vector<Happening> coming;      ///< For the next tick to tell.
};

} // namespace kiln::net
