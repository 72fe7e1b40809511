#pragma once

#include <optional>
#include <string>

namespace kiln {

/// Joins two versions of a file that people have made at the same time, with nobody there to ask: by meaning where it
/// isMergeable(), point by point for a terrain, and by lines for a graph or a clip. Empty if no file that loads comes
/// of that.
std::optional<std::string> reconcile(const std::string& path, const std::string& base, const std::string& earlier,
                                     const std::string& later);

} // namespace kiln
