#pragma once

#include "core/draw/ProgramCatalog.h"
#include "link/Packet.h"

// A game's own code may damage a packet, which must not end the editor. One that lacks parts reads as empty.

namespace kiln {

Packet programsPacket(const std::vector<ProgramInfo>& programs);
std::vector<ProgramInfo> programsIn(const Packet& packet);

Packet programDetailsPacket(int id, const ProgramDetails& details);
ProgramDetails programDetailsIn(const Packet& packet);

} // namespace kiln
