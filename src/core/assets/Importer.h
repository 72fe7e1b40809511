#pragma once

#include "core/assets/Model.h"

#include <atomic>
#include <filesystem>

namespace kiln {

/// Shared between an import and the thread that waits for it.
struct ImportProgress {
    std::atomic<float> done = 0.0f; ///< From 0 to 1.
    std::atomic<bool> cancelled = false;
};

struct ImportedModel {
    Model model;
    /// What was replaced or left out, such as a missing texture. Locations hold absolute paths.
    std::vector<Error> warnings;
    /// The other files that it names, found or not: buffers, material libraries and textures.
    std::vector<std::filesystem::path> dependencies;
};

/// Reads the formats of other programs. `src/import` implements it, so that `core` knows none of them.
/// Several threads may call it at once. Paths are absolute, in calls and in errors.
class Importer {
public:
    virtual ~Importer() = default;

    virtual Result<ImportedModel> importModel(const std::filesystem::path& file, ImportProgress& progress) = 0;
    virtual Result<Image> importImage(const std::filesystem::path& file, ImportProgress& progress) = 0;
};

} // namespace kiln
