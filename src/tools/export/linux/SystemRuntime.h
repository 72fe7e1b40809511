#pragma once

#include <filesystem>
#include <vector>

namespace kiln::shipping {

class Shipment;
struct Job;
struct Needs;

/// Files and folders of the system that an export has its own copies of, and so must do without.
struct SystemPlaces {
    std::vector<std::filesystem::path> homes; ///< Of Qt's plugins and the run times.
    std::vector<std::filesystem::path> fonts;
};

/// Adds the player, and what it needs of the libraries and run times that are installed here. Only Linux has this.
SystemPlaces addSystemRuntime(Shipment& shipment, const Needs& needs, const Job& job);

} // namespace kiln::shipping
