#pragma once

#include "core/formats/MergeConflict.h"
#include "core/scene/Edit.h"

namespace kiln {

class Document;

/// Those of the document's scene, or of any other mergeable file as the document has it.
std::vector<MergeConflict> conflictsOf(const Document& document, const std::string& path);

/// Those of a mergeable file's text.
std::vector<MergeConflict> conflictsOfFile(const std::string& path, std::string_view text);

/// The Edits that give conflicts one side's version and remove their notes. They must come from conflictsOf() with the
/// document as it is now, and be of no other scene than its own. Conflicts of parents that could not stand otherwise,
/// as in a cycle, go the same way.
Result<Edits> settleConflicts(const Document& document, std::span<const MergeConflict> conflicts, MergeSide side);

} // namespace kiln
