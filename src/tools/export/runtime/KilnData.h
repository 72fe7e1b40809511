#pragma once

namespace kiln::shipping {

class Shipment;
struct Needs;

/// Adds those of Kiln's own files that a game loads in play. They are the same on every system.
void addKilnData(Shipment& shipment, const Needs& needs);

} // namespace kiln::shipping
