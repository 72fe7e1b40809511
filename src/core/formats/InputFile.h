#pragma once

#include "core/input/InputEvent.h"

namespace kiln {

/// One event a line, such as "3 down Space". Returns them by tick, and in the file's order within a tick.
Result<std::vector<TimedEvent>> parseInputFile(std::string_view text, const std::string& file);

std::string inputFileText(std::span<const TimedEvent> events);

} // namespace kiln
