#pragma once

#include "core/assets/Importer.h"

// A cooked model or image is the form of AssetBinary.h in one Zstandard frame. It loses nothing, and loads with no
// format library. Only the release that cooked it is sure to read it, and an export holds that release's player.

namespace kiln {

std::string cookModel(const Model& model);
std::string cookImage(const Image& image);

/// The importer of an exported game. A cooked file has taken the original's place, or else lies beside it.
class CookedImporter final : public Importer {
public:
    Result<ImportedModel> importModel(const std::filesystem::path& file, ImportProgress& progress) override;
    Result<Image> importImage(const std::filesystem::path& file, ImportProgress& progress) override;
};

} // namespace kiln
