#pragma once

#include "tools/git/Repository.h"
#include "tools/merge/Changes.h"

namespace kiln::git {

struct ChangedFile {
    std::string path;
    Change::Kind kind = Change::Kind::Changed;

    bool operator==(const ChangedFile&) const = default;
};

/// The files on disk, at or below `within`, that differ from a revision's. New files count unless they are ignored.
Result<std::vector<ChangedFile>> filesChangedSince(const Repository& repository, const std::string& revision,
                                                   const std::string& within);
Result<std::vector<ChangedFile>> filesChangedBetween(const Repository& repository, const std::string& from,
                                                     const std::string& to, const std::string& within);

bool isBinary(std::string_view bytes);

/// The hunks of a unified diff. Line ends make no difference.
Result<std::string> lineDiff(std::string_view before, std::string_view after);

/// How two versions of a file differ.
struct Difference {
    std::vector<Change> changes; ///< If it isMergeable().
    std::string lines;           ///< For other text, and where `changes` has nothing to tell.
    bool isBinary = false;
};

/// A file that is not there is empty. Fails if the file isMergeable() and a version cannot be read.
Result<Difference> differenceBetween(const std::string& path, std::string_view before, std::string_view after);

/// As `kiln diff` prints it, with the path on the first line.
std::string readableText(const ChangedFile& file, const Difference& difference);

} // namespace kiln::git
