#pragma once

#include "core/formats/MergeConflict.h"
#include "tools/merge/Statements.h"

#include <set>

namespace kiln::merging {

/// By property, brick, state and rule, as canonical text. Each conflict is a pair of marks above its statement.
std::string mergeLogic(logic::Syntax base, logic::Syntax ours, logic::Syntax theirs);

/// Gives the conflicts at these MergeConflict::index one side's version.
Result<std::string> settleLogic(std::string_view text, const std::string& file, const std::set<int>& indices,
                                MergeSide side);

} // namespace kiln::merging
