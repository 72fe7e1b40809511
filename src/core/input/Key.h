#pragma once

#include "core/base/Result.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace kiln {

/// A key or mouse button, as an index into the table of names.
/// A key is a place on the keyboard, named after what a US layout has there: `W` is the key above `S` everywhere.
enum class Key : std::uint8_t { None };

inline constexpr std::size_t keyLimit = 256;

/// Takes any letter case. The error has no location, and suggests a name.
Result<Key> parseKey(std::string_view name);
std::string_view nameOf(Key key);
std::vector<std::string> keyNames();

/// From the key code of X11 and Wayland. None if it has no name.
Key keyFromScanCode(unsigned code);
/// 0 for a mouse button.
unsigned scanCodeOf(Key key);

} // namespace kiln
