#include "tools/bake/unwrap/Unwrap.h"
#include "core/assets/Primitives.h"
#include "core/light/BakeInput.h"
#include "support/Check.h"
#include "tools/bake/unwrap/AtlasPlan.h"
#include "tools/bake/unwrap/Charts.h"

#include <glm/gtc/matrix_transform.hpp>

#include <random>

using namespace kiln;
using namespace kiln::bake;

namespace {

std::vector<FlatTriangle> trianglesOf(const LightmapLayout& layout, glm::vec2 origin = {})
{
    std::vector<FlatTriangle> flat;
    for (std::size_t first = 0; first < layout.indices.size(); first += 3) {
        const auto at = [&](int corner) { return origin + layout.uvs[layout.indices[first + corner]]; };
        flat.push_back({at(0), at(1), at(2)});
    }
    return flat;
}

/// Three turns of a ramp, which covers itself from above.
MeshData spiral()
{
    MeshData mesh;
    for (std::uint32_t step = 0; step < 96; ++step) {
        for (const float radius : {1.0f, 2.0f})
            mesh.bounds.add(mesh.positions.emplace_back(radius * std::cos(step / 5.0f), radius * std::sin(step / 5.0f),
                                                        step / 50.0f));
        if (step > 0)
            mesh.indices.insert(mesh.indices.end(),
                                {2 * step - 2, 2 * step - 1, 2 * step + 1, 2 * step - 2, 2 * step + 1, 2 * step});
    }
    return mesh;
}

StaticPart partOf(std::shared_ptr<const MeshData> mesh, const glm::mat4& transform = glm::mat4(1.0f))
{
    return {
        .name = "Part", .mesh = std::move(mesh), .material = std::make_shared<MaterialData>(), .transform = transform};
}

} // namespace

class UnwrapTest : public QObject {
    Q_OBJECT

private slots:
    void anyShapeAtAnySizeGetsItsTexelsWithNoOverlap()
    {
        std::mt19937 random(5);
        const auto size = [&random] { return std::uniform_real_distribution(0.3f, 4.0f)(random); };
        std::vector<StaticPart> parts{partOf(std::make_shared<MeshData>(spiral()))};
        for (int index = 0; index < 24; ++index) {
            const glm::vec3 scale{size(), size(), index % 5 == 0 ? -size() : size()};
            parts.push_back(
                partOf(primitiveMesh(static_cast<Primitive>(index % 6)), glm::scale(glm::mat4(1.0f), scale)));
        }
        Diagnostics diagnostics;
        const Result<AtlasPlan> plan = AtlasPlan::of(parts, 8.0f, diagnostics);
        VERIFY_OK(plan);
        QCOMPARE(plan->places.size(), parts.size());

        std::vector<FlatTriangle> all;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const LightmapLayout& layout = plan->layouts[plan->places[index].layout];
            const MeshData& mesh = *parts[index].mesh;
            const MeshData copy = layout.applyTo(mesh);
            for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner)
                QVERIFY(copy.positions[copy.indices[corner]] == mesh.positions[mesh.indices[corner]]);
            for (const glm::vec2 uv : layout.uvs)
                QVERIFY(uv == glm::clamp(uv, glm::vec2(1.49f), glm::vec2(layout.size) - 1.49f));
            double texels = 0;
            for (const FlatTriangle& each : trianglesOf(layout, plan->places[index].origin))
                texels += std::abs(doubleAreaOf(all.emplace_back(each))) / 2;
            QVERIFY(texels > 0.7 * 64 * areaOf(mesh, glm::mat3(parts[index].transform)));
        }
        QVERIFY(!overlap(all, plan->size));
    }

    void copiesShareALayout()
    {
        const auto& cube = primitiveMesh(Primitive::Cube);
        const std::array parts{partOf(cube), partOf(cube, glm::rotate(glm::mat4(1.0f), 1.0f, {1, 2, 3})),
                               partOf(cube, glm::scale(glm::mat4(1.0f), {1, 1, 2}))};
        Diagnostics diagnostics;
        QCOMPARE(AtlasPlan::of(parts, 8.0f, diagnostics)->layouts.size(), std::size_t{2});
    }

    void aModelsOwnUvsAreUsedUnlessTheyOverlap()
    {
        MeshData plane = *primitiveMesh(Primitive::Plane);
        plane.uvs[1] = {{0, 0}, {1, 0}, {0.75f, 1}, {0.25f, 1}};
        MeshData cube = *primitiveMesh(Primitive::Cube);
        cube.uvs[1] = cube.uvs[0];
        const std::array parts{partOf(std::make_shared<MeshData>(plane)), partOf(std::make_shared<MeshData>(cube))};
        Diagnostics diagnostics;
        const Result<AtlasPlan> plan = AtlasPlan::of(parts, 8.0f, diagnostics);
        const std::vector<glm::vec2>& uvs = plan->layouts[0].uvs;
        QCOMPARE(uvs[1].x - uvs[0].x, 2 * (uvs[2].x - uvs[3].x));
        QVERIFY(!overlap(trianglesOf(plan->layouts[1]), plan->layouts[1].size));
        QCOMPARE(test::reported(diagnostics),
                 std::string("warning: the second UVs of 'Part' overlap, so its lightmap has generated ones\n"));
    }

    void tooLargeASceneGetsALowerDensity()
    {
        const std::array parts{partOf(primitiveMesh(Primitive::Cube), glm::scale(glm::mat4(1.0f), glm::vec3(5000)))};
        Diagnostics diagnostics;
        const Result<AtlasPlan> plan = AtlasPlan::of(parts, 8.0f, diagnostics);
        VERIFY_OK(plan);
        QVERIFY(std::max(plan->size.x, plan->size.y) <= AtlasPlan::longestSide);
        VERIFY_CONTAINS(test::reported(diagnostics), "instead of 8");
    }

    void aFileCutAnywhereIsRefused()
    {
        const BakedLight baked{7,
                               {1, 1},
                               {packLight({1, 200, 0})},
                               {generateLayout(*primitiveMesh(Primitive::Plane), glm::mat3(2.0f))},
                               {{"floor"}},
                               {.counts = {1, 1, 1}, .values = std::vector<glm::vec4>(3)}};
        const std::string bytes = baked.toBytes();
        const Result<BakedLight> read = BakedLight::fromBytes(bytes);
        VERIFY_OK(read);
        QVERIFY(read->toBytes() == bytes && unpackLight(read->texels[0]) == glm::vec3(1, 200, 0));
        for (std::size_t length = 0; length < bytes.size(); ++length)
            QVERIFY(!BakedLight::fromBytes(bytes.substr(0, length)));
    }
};

QTEST_GUILESS_MAIN(UnwrapTest)
#include "UnwrapTest.moc"
