#pragma once

#include "tools/merge/RecordMeaning.h"

namespace kiln::merging {

inline constexpr std::string_view addedTwice = "both sides added it";

/// By key, with a note for each conflict. With no `base`, every difference is one.
Record mergeRecords(const Record* base, const Record& ours, const Record& theirs, const RecordMeaning& meaning);

} // namespace kiln::merging
