#pragma once

#include <filesystem>
#include <vector>

namespace kiln::shipping {

class Shipment;
struct Job;
struct Needs;

/// Adds the player, and what it needs of the libraries and run times that are installed here. Only Linux has this.
/// Returns the folders that the export must now do without.
std::vector<std::filesystem::path> addSystemRuntime(Shipment& shipment, const Needs& needs, const Job& job);

} // namespace kiln::shipping
