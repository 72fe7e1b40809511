#pragma once

#include "tools/shop/Job.h"
#include "tools/shop/format/Package.h"

// Unlike an export's archives, these come from strangers. So they are read into memory, and never extracted.

namespace kiln::shop {

/// Refuses names that would leave the package's folder, or that are one name on some system.
Result<> checkPaths(const Files& files);

/// A tar archive that depends on nothing but the files' paths and bytes and, if it is compressed, on zlib.
Result<std::string> pack(const Files& files, bool compresses);

/// Takes only plain files and folders, and stops as soon as they would pass `mostBytes`.
Result<Files> unpack(std::string_view bytes, std::int64_t mostBytes, const Job& job);

} // namespace kiln::shop
