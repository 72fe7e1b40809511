#pragma once

#include <cstddef>
#include <cstdint>

// Far above what a game needs, and low enough that a wrong or hostile file is refused before memory, the stack or
// patience runs out. docs/limits.md states them.

namespace kiln::limits {

inline constexpr std::uintmax_t mebibyte = 1 << 20;

inline constexpr std::uintmax_t textFileBytes = 1024 * mebibyte;
inline constexpr std::uintmax_t binaryFileBytes = 4096 * mebibyte;
/// Of a pipe or a device, which tells its size only by ending.
inline constexpr std::uintmax_t streamBytes = 256 * mebibyte;

/// Objects in a line of parents within one file. Much walks up that line for each object.
inline constexpr std::size_t parentLevels = 1000;
/// Prefabs that each hold the next.
inline constexpr std::size_t prefabLevels = 64;

} // namespace kiln::limits
