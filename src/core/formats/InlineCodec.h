#pragma once

#include "core/input/InputEvent.h"

// Edits, messages and records as one line of TOML each, for input files and the live link.
// Comments and line numbers are left out. Errors have no location.

namespace kiln {

std::string encode(const Edit& edit);
std::string encode(const Message& message);
std::string encode(const PropertyEvent& event);
std::string encode(const Record& record);

Result<Edit> decodeEdit(std::string_view text);
Result<Message> decodeMessage(std::string_view text);
Result<PropertyEvent> decodePropertyEvent(std::string_view text);
Result<Record> decodeRecord(std::string_view text);
Result<Value> decodeValue(std::string_view text);

} // namespace kiln
