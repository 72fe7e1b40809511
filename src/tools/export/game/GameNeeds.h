#pragma once

namespace kiln::shipping {

class GameFiles;
class Shipment;
struct Needs;

/// Adds what the game's text and its shipped files ask for: interfaces, QML modules, fonts, picture formats, patches.
/// Code can add any component in play, so it goes by words, and errs towards more.
void addTextNeeds(const GameFiles& files, const Shipment& game, bool isServer, Needs& needs);

} // namespace kiln::shipping
