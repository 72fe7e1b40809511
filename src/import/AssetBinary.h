#pragma once

#include "core/assets/Importer.h"

#include <string_view>

// The binary form of imported assets: a tag and a version, then little-endian fields. A mesh, material or image that
// is shared is written once, and is shared again when read.
//
// Unpacking trusts nothing: any bytes give either an asset that has been validated, or an error with no location.

namespace kiln {

/// How images are written. As differences from the row above, they compress to about the size of a PNG file.
enum class PixelRows { Plain, Differences };

/// Leaves out custom shaders and uniforms, which no model format has.
std::string packModel(const ImportedModel& imported, PixelRows rows = PixelRows::Plain);
Result<ImportedModel> unpackModel(std::string_view bytes, PixelRows rows = PixelRows::Plain);

std::string packImage(const Image& image, PixelRows rows = PixelRows::Plain);
Result<Image> unpackImage(std::string_view bytes, PixelRows rows = PixelRows::Plain);

std::string packError(const Error& error);
Error unpackError(std::string_view bytes);

} // namespace kiln
