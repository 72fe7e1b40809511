#pragma once

#include "core/input/Message.h"
#include "core/scene/Edit.h"

// Edits, messages and records as one line of TOML each, for input files and the live link.
// Comments and line numbers are left out. Errors have no location.

namespace kiln {

std::string encode(const Edit& edit);
std::string encode(const Message& message);
std::string encode(const Record& record);

Result<Edit> decodeEdit(std::string_view text);
Result<Message> decodeMessage(std::string_view text);
Result<Record> decodeRecord(std::string_view text);

} // namespace kiln
