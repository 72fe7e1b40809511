#pragma once

#include "tools/merge/Changes.h"

class QIcon;
class QString;

namespace kiln {

/// How each object that is marked in the tree differs from the last commit's.
using ObjectMarks = std::unordered_map<ObjectId, Change>;

QIcon changeIcon(Change::Kind kind);
/// The summary and the first few details, as plain text.
QString markToolTip(const Change& change);

} // namespace kiln
