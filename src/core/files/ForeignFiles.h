#pragma once

#include "core/base/Result.h"

#include <filesystem>

// What to ask of a file that comes from someone else, as in a package or from a team mate.

namespace kiln {

/// Windows opens a device for "nul" and its like, whatever follows the dot.
bool namesDevice(std::string_view name);

/// Refuses a path that could leave the folder that it is put in, or that some system cannot hold: one that is absolute,
/// has a backslash, a colon, a control character or a device's name, or has a part that is empty or starts with a dot.
/// The last also keeps others out of `.git`.
Result<> checkForeignPath(std::string_view path);

/// Where `path` lies below `folder`. Fails as checkForeignPath() does, or if a symbolic link is on the way.
Result<std::filesystem::path> placeInside(const std::filesystem::path& folder, std::string_view path);

/// False only for the kinds of file that are known to be data. Logic and shaders count as data, as neither can reach
/// beyond the game.
bool mayHoldCode(std::string_view path);

/// readsAsQml() needs no more of a file than this. If it is all comments, the answer is yes.
inline constexpr std::size_t qmlOpeningSize = std::size_t{64} << 10;

/// A scene can have a file of any name loaded as QML, which has to begin with one of two words.
bool readsAsQml(std::string_view bytes);

} // namespace kiln
