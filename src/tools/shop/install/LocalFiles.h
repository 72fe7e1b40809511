#pragma once

#include "tools/shop/format/Formats.h"

namespace kiln::shop {

/// What is in a package's folder now, which may hold the user's own work.
class LocalFiles {
public:
    /// What replacing the folder does to files that are not as the package has them. Paths are within the folder.
    struct Fate {
        StringList kept;
        StringList lost;
    };

    /// Empty if there is no such folder. Fails if it is a link, so that nothing outside the project is touched.
    static Result<LocalFiles> of(const std::filesystem::path& project, const std::string& name);

    bool lacksFilesOf(const Installed& package) const;
    /// The package's files that are here with other content.
    StringList changedFrom(const Installed& package) const;
    /// Otherwise the folder is of another version, as after a pull that has changed only the lock file.
    bool isVersionOf(const Installed& package) const;

    /// Either may be null. A file is kept if the user has changed or added it, and `after` has nothing new for its
    /// place. With `revertsChanges`, only added ones are.
    Fate fate(const Installed* before, const Installed* after, bool revertsChanges) const;

    bool operator==(const LocalFiles&) const = default;

private:
    std::map<std::string, std::string> m_hashes; ///< Empty for a link or a special file.
};

} // namespace kiln::shop
