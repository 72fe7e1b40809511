#pragma once

#include "core/base/Text.h"

#include <QByteArray>

#include <array>

namespace kiln::test {

/// A glTF file of these nodes, of which those listed are the roots. Mesh 0 is a cube from -1 to 1.
inline std::string cubesGltf(std::string_view roots, std::string_view nodes)
{
    std::array<float, 24> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] = ((i / 3) >> (i % 3) & 1) != 0 ? 1.0f : -1.0f;
    constexpr std::array<char, 36> indices{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                           2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    const QByteArray bytes = QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners)
                             + QByteArray(indices.data(), indices.size());
    return concat(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [)", roots, R"(]}], "nodes": [)", nodes, R"(],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 8,
               "min": [-1, -1, -1], "max": [1, 1, 1]},
              {"bufferView": 0, "byteOffset": 96, "componentType": 5121, "type": "SCALAR", "count": 36}],
"bufferViews": [{"buffer": 0, "byteLength": 132}],
"buffers": [{"byteLength": 132, "uri": "data:application/octet-stream;base64,)",
                  bytes.toBase64().toStdString(), R"("}]})");
}

/// Cubes whose tops are at 1, 2, 3 and 4 m, at X = 0, 4, 8 and 12. The second is no collider.
inline std::string stepsGltf(std::string_view lastEnding)
{
    return cubesGltf("0, 1, 2, 3", concat(R"({"name": "A-col", "mesh": 0},
{"name": "Protocol", "mesh": 0, "translation": [4, 1, 0]},
{"name": "C-ColOnly.001", "mesh": 0, "translation": [8, 2, 0]},
{"mesh": 0, "translation": [12, 3, 0], "name": "D)",
                                          lastEnding, "\"}"));
}

/// As Blender does, it lists the child first.
inline std::string chestGltf(int gold)
{
    return cubesGltf("1",
                     concat(R"({"name": "Lid", "mesh": 0, "extras": {"gold": 1, "locked": true, "hinge": [1, 0.5]}},
{"name": "Chest", "children": [0], "extras": {"_ui": 1, "addon": {"a": 1}, "hits": 0, "gold": )",
                            gold, R"(}}, {"name": "In no scene", "extras": {"stray": 1}})"));
}

} // namespace kiln::test
