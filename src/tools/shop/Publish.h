#pragma once

#include "tools/shop/Job.h"
#include "tools/shop/SourceFolder.h"

namespace kiln::shop {

/// Tries a package as its users will, by installing it in an empty project and running `kiln check` there, and then
/// adds it to the shop in a folder. Its code is not run, but for plugins if `runsPlugins`.
Result<Entry> publish(const std::filesystem::path& source, const std::filesystem::path& shop, bool runsPlugins,
                      const Job& job);

/// The second half of that. The index is written last, so it never names what is not there. A version that is in the
/// shop already is left alone, and is a fault if its files differ.
Result<Entry> addToShop(const SourceFolder& package, const std::filesystem::path& shop, const Job& job);

} // namespace kiln::shop
