#pragma once

#include "core/base/Result.h"
#include "logic/model/BrickGraph.h"

namespace kiln::logic {

/// Why no wire can lead from one piece to the other. The error has no location.
Result<> checkWire(const BrickGraph& graph, PieceIndex from, PieceIndex to);

/// The wire must pass checkWire(). One from a sensor straight to an actuator gets an And between them.
void addWire(BrickGraph& graph, PieceIndex from, PieceIndex to);

/// Does nothing if there is no such wire.
void removeWire(BrickGraph& graph, PieceIndex from, PieceIndex to);

/// Keeps the wires, and drops the fields.
void setControllerType(Piece& controller, const std::string& type);

/// Takes a formula such as "1 and not 2", which must use each of the controller's sensors.
Result<> setFormula(Piece& controller, std::string_view text);

} // namespace kiln::logic
