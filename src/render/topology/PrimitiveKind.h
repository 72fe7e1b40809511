#pragma once

#include <string_view>

namespace kiln {

/// What a run of indices stands for.
enum class PrimitiveKind { Points, Lines, Triangles, Quads, LinesAdjacency, TrianglesAdjacency };

constexpr int verticesIn(PrimitiveKind kind)
{
    constexpr int counts[] = {1, 2, 3, 4, 4, 6};
    return counts[static_cast<int>(kind)];
}

/// As a layout qualifier spells it.
constexpr std::string_view nameOf(PrimitiveKind kind)
{
    constexpr std::string_view names[] = {"points", "lines",           "triangles",
                                          "quads",  "lines_adjacency", "triangles_adjacency"};
    return names[static_cast<int>(kind)];
}

/// The points, lines or triangles that it is another view of.
constexpr PrimitiveKind plainKind(PrimitiveKind kind)
{
    using enum PrimitiveKind;
    return kind == Points ? Points : kind == Lines || kind == LinesAdjacency ? Lines : Triangles;
}

} // namespace kiln
