#pragma once

#include <string>

namespace kiln::test {

/// A second of silence.
inline std::string silentWav()
{
    using namespace std::string_literals;
    return "RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\x40\x1f\0\0"s
           + std::string(8000, '\x80');
}

/// A triangle that stands on the X axis, 2 m tall in Kiln's axes.
inline constexpr const char* triangleObj = "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n";

/// The same triangle, with a clip called "Rise" that lifts it by 1 m in 1 s.
inline constexpr const char* risingTriangleGltf = R"({
"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"animations": [{"name": "Rise", "samplers": [{"input": 1, "output": 2}],
                "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
"accessors": [
  {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 2, 0]},
  {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "SCALAR", "count": 2, "min": [0], "max": [1]},
  {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "type": "VEC3", "count": 2}],
"bufferViews": [{"buffer": 0, "byteLength": 68}],
"buffers": [{"byteLength": 68, "uri":
  "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAAAAAACAPwAAAAA="}]
})";

} // namespace kiln::test
