#pragma once

#include "net/wire/Packets.h"

namespace kiln {
class Game;
}

namespace kiln::net {

/// Its fingerprint is of the scenes, prefabs and logic sets that the start scene and the project lead to, so a
/// project and its exports have the same.
Edition editionOf(const Game& game);

/// Why a guest with one cannot join a host with the other. Empty if it can.
std::string findMismatch(const Edition& guest, const Edition& host);

} // namespace kiln::net
