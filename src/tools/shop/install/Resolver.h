#pragma once

#include "tools/shop/Stock.h"

namespace kiln::shop {

struct Wishes {
    Ranges ranges; ///< These have to be there, beside what the lock has as requested.
    /// These get the newest version that fits. Any other that is installed stays as it is, if that fits.
    std::set<std::string> renewed;
    /// Where `ranges` and new dependencies are looked for first. May be empty.
    std::string shop;
};

/// One version of each package that is wished for or needed, or why there is no such set.
///
/// All versions of a package come from one shop: the one that it was installed from, or else its user's. So a second
/// shop cannot take a package over by offering a higher version.
Result<std::map<std::string, Entry>> resolve(const Wishes& wishes, const Lock& lock, const Stock& stock);

} // namespace kiln::shop
