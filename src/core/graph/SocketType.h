#pragma once

#include "core/reflect/Value.h"

#include <string_view>

namespace kiln {

/// What flows along a link. All but an Image turn into each other: see conversionPattern().
enum class SocketType {
    Float,
    Vec2,
    Vec3,
    Vec4,
    Color, ///< Linear RGB. Alpha has sockets of its own.
    Image, ///< A whole texture, for a custom node to sample.
    Any,   ///< All such sockets of a node take the widest type that one of them is given.
};

/// For messages: "a number", "a colour".
std::string_view describe(SocketType type);
std::string_view glslTypeOf(SocketType type);
/// How many numbers it holds.
int widthOf(SocketType type);

/// Of a number or a vector.
SocketType socketTypeOf(const Value& value);
/// A number or a vector as GLSL: "1.0", "vec3(0.5)".
std::string glslLiteral(const Value& value);

bool canConvert(SocketType from, SocketType to);
/// GLSL that turns `$value` into another type. A number fills a vector, a colour gives its brightness and a vector
/// its mean. A missing z is 0 and a missing w is 1.
std::string conversionPattern(SocketType from, SocketType to);

} // namespace kiln
