#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <filesystem>

namespace kiln {

/// The endings of the files that Kiln merges by their meaning, such as ".scene".
const StringList& mergeableEndings();
bool isMergeable(std::string_view path);

struct Merged {
    std::string text;             ///< It loads, conflicts or not. Both values of each conflict are in it.
    std::vector<Error> conflicts; ///< With their lines in `text`.
};

/// If `path` has none of the endings, as with Git's temporary files, the texts tell the kind. `base` is empty if both
/// sides added the file. Fails if one of the three cannot be read.
Result<Merged> mergeTexts(const std::string& path, std::string_view base, std::string_view ours,
                          std::string_view theirs);

/// What `kiln merge` does: replaces `ours`, and returns the conflicts or why it could not merge. `name` may be empty.
/// If a version cannot be read and the three are temporary copies, `ours` becomes their merge by lines, since it is
/// all that the user will see.
std::vector<Error> mergeFiles(const std::filesystem::path& base, const std::filesystem::path& ours,
                              const std::filesystem::path& theirs, const std::string& name);

/// The conflicts of a merge that a file still holds.
std::vector<Error> conflictsIn(const std::string& path, std::string_view text);

} // namespace kiln
