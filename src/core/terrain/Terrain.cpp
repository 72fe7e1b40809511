#include "core/terrain/Terrain.h"

#include "core/base/Text.h"

namespace kiln {

glm::mat4 Terrain::toObject(int cells) const
{
    glm::mat4 matrix(1.0f);
    matrix[0].x = matrix[1].y = size / static_cast<float>(cells);
    matrix[3] = {-size / 2, -size / 2, 0.0f, 1.0f};
    return matrix;
}

template <int Index> void Terrain::describeLayer(TypeBuilder<Terrain>& type)
{
    const Name texture = concat("texture_", Index + 1);
    type.field(texture, &Terrain::get<Index, Name, &Layer::texture>, &Terrain::set<Index, Name, &Layer::texture>)
        .heading(concat("Layer ", Index + 1))
        .asset(AssetKind::Image)
        .doc("The layer's image, laid on from above.");
    type.field(concat("color_", Index + 1), &Terrain::get<Index, glm::vec3, &Layer::color>,
               &Terrain::set<Index, glm::vec3, &Layer::color>)
        .asColor()
        .when(texture, {""})
        .doc("The layer's colour while it has no image.");
    type.field(concat("tile_", Index + 1), &Terrain::get<Index, float, &Layer::tile>,
               &Terrain::set<Index, float, &Layer::tile>)
        .min(0.01)
        .unit("m")
        .doc("The distance after which the layer repeats.");
}

void Terrain::describe(TypeBuilder<Terrain>& type)
{
    type.name("Terrain").doc("A square of sculpted ground with four painted layers. A Body makes it solid.");
    type.field("file", &Terrain::file)
        .asset(AssetKind::Terrain)
        .doc("Holds the heights and the paint. With none, the ground is flat.");
    type.field("size", &Terrain::size).min(0.1).max(100'000).unit("m").doc("From side to side, around the origin.");
    type.field("detail", &Terrain::detail)
        .min(0.1)
        .slider(0.1, 4)
        .doc("Twice as much keeps small triangles twice as far from the camera.");
    type.field("visible", &Terrain::visible).doc("Whether the ground is drawn.");
    describeLayer<0>(type);
    describeLayer<1>(type);
    describeLayer<2>(type);
    describeLayer<3>(type);
}

} // namespace kiln
