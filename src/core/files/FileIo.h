#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <string_view>

// Errors from here name the file by the path given. Paths in std::string are UTF-8.

namespace kiln {

Result<std::string> readBytes(const std::filesystem::path& file);

/// UTF-8 with "\n" line ends, from UTF-8 or UTF-16, with or without a byte order mark, with any line ends.
std::string decodeText(std::string_view bytes);
Result<std::string> readText(const std::filesystem::path& file);

/// Writes through a temporary file and a rename, so that the file is either as it was or complete, even after a
/// power cut. Follows a symbolic link, and keeps its permissions except on Windows, where it gets its folder's.
/// A device or a pipe is written directly.
Result<> writeAtomically(const std::filesystem::path& file, std::string_view bytes);

/// Whether `path` is `folder` or lies below it, by their names alone.
bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder);

/// How findFile() words a miss. Errors are quoted in other errors, so the words are what stays to know one by.
inline constexpr std::string_view noSuchFile = "there is no such file";

/// Finds `path` below `base` as someone on another system meant it: either slash and any letter case.
/// Fails if nothing matches, or if several do and none exactly.
Result<std::filesystem::path> findFile(const std::filesystem::path& base, std::string_view path);

} // namespace kiln
