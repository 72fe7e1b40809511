#pragma once

#include "core/reflect/TypeBuilder.h"

#include <array>

namespace kiln {

struct Terrain {
    struct Layer {
        Name texture;
        glm::vec3 color{1.0f};
        float tile = 4.0f;
    };

    Name file;
    float size = 64.0f;
    float detail = 1.0f;
    bool visible = true;
    std::array<Layer, 4> layers{Layer{{}, {0.15f, 0.3f, 0.06f}}, Layer{{}, {0.25f, 0.15f, 0.07f}},
                                Layer{{}, {0.24f, 0.23f, 0.22f}}, Layer{{}, {0.7f, 0.58f, 0.34f}}};

    /// From the space of a Heightmap of so many cells to the object's.
    glm::mat4 toObject(int cells) const;

    static void describe(TypeBuilder<Terrain>& type);

private:
    template <int Index> static void describeLayer(TypeBuilder<Terrain>& type);
    template <int Index, class T, T Layer::* Member> T get() const { return layers[Index].*Member; }
    template <int Index, class T, T Layer::* Member> void set(T value) { layers[Index].*Member = value; }
};

} // namespace kiln
