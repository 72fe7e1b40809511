#pragma once

#include "tools/shop/Job.h"
#include "tools/shop/format/Formats.h"

namespace kiln::shop {

/// What several shops offer.
struct Stock {
    std::vector<Entry> entries;          ///< By name, then by shop, and then the newest first.
    std::map<std::string, Error> faults; ///< Of the shops that could not be read, by address.

    /// Reads the built-in shop and these.
    static Stock of(std::set<std::string> addresses, const std::filesystem::path& project, const Job& job);

    /// The newest first.
    std::vector<Entry> versionsOf(const std::string& name, const std::string& shop) const;
    StringList shopsWith(const std::string& name) const;
    /// Of each package in each shop, the newest version that this Kiln can use, or else the newest.
    std::vector<Entry> newest() const;
};

} // namespace kiln::shop
