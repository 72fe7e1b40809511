#pragma once

#include "tools/export/Shipment.h"

namespace kiln {
class Importer;
struct Project;
} // namespace kiln

namespace kiln::shipping {

class GameFiles;
struct Job;

/// The game's files as they are shipped, by their paths in the project: models and images cooked, converted sounds
/// converted, and all else as it is. A file that serves only as part of a model is left out.
Shipment cookGame(const Project& project, const GameFiles& files, Importer& importer, const Job& job);

} // namespace kiln::shipping
