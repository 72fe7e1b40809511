#include "import/SampleFiles.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

using namespace kiln;
using namespace kiln::test;

using Indices = std::vector<std::uint32_t>;

/// Structure, geometry and animation. MaterialImportTest has the materials.
class GltfImportTest : public QObject, ImportFixture {
    Q_OBJECT

private slots:
    void keepsHierarchyAndSharesMeshes()
    {
        GltfFile file;
        file.triangle();
        file.add("nodes", "{'name':'child','mesh':0,'scale':[2,2,2]}");
        file.add("nodes", "{'name':'parent','mesh':0,'children':[0],'translation':[0,0,5],'rotation':[0,0,1,1]}");
        const auto result = load("Boat.GLB", file.binary());
        VERIFY_OK(result);
        const Model& model = result->model;
        QCOMPARE(model.nodes[0].name, "Boat");
        VERIFY_NEAR(worldCorner(model, "child", 1), 0, -5, 2);
        QCOMPARE(allParts(model).at(0).mesh, allParts(model).at(1).mesh);
        QVERIFY(allParts(model)[0].mesh->normals.empty());
        VERIFY_NEAR(allParts(model)[0].material->surface.baseColor, 1, 1, 1, 1);
    }

    void keepsShearAndMirrors()
    {
        GltfFile file;
        file.triangle();
        file.add("nodes", "{'name':'odd','mesh':0,'matrix':[-1,0,0.5,0, 3,1,0,0, 0,1,2,0, 7,0,0,1]}");
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        VERIFY_NEAR(worldCorner(result->model, "odd", 1), 6, -0.5, 0);
        VERIFY_NEAR(worldCorner(result->model, "odd", 2), 13, 0, 2);
        VERIFY_NEAR(worldMatrix(result->model, nodeNamed(result->model, "odd"))[2], 0, -2, 1, 0);
    }

    void showsOnlyTheDefaultScene()
    {
        GltfFile file;
        file.triangle();
        for (const int node : {0, 1}) {
            file.add("nodes", concat("{'name':'", node, "','mesh':0}"));
            file.add("scenes", concat("{'nodes':[", node, "]}"));
        }
        const auto result = load("a.gltf", replaced(file.text(), "{", R"({"scene":1,)"));
        VERIFY_OK(result);
        QCOMPARE(allParts(result->model).size(), 1u);
        QCOMPARE(result->model.nodes.at(nodeNamed(result->model, "1")).parts.size(), 1u);
    }

    void spreadsInstances()
    {
        GltfFile file;
        file.triangle();
        file.add("nodes", concat("{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':",
                                 file.floats({1, 0, 0, 2, 0, 0}, "VEC3"), "}}}}"));
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        QCOMPARE(allParts(result->model).size(), 2u);
        VERIFY_NEAR(result->model.nodes.back().transform.position, 2, 0, 0);
    }

    void readsEveryKindOfAccessor()
    {
        GltfFile file;
        const int padded = file.view(bytesOf<std::int16_t>({9, 1, 2, 3, 9, -4, 5, 6}), ",'byteStride':8");
        file.add("accessors",
                 concat("{'bufferView':", padded, ",'byteOffset':2,'componentType':5122,'count':2,'type':'VEC3'}"));
        file.accessor<std::uint8_t>({255, 0, 51, 0, 0, 0}, "VEC3", ",'normalized':true");
        file.accessor<std::int8_t>({-128, 127, 0, 0}, "VEC2", ",'normalized':true");
        const int places = file.view("\1");
        file.add(
            "accessors",
            concat("{'componentType':5126,'count':2,'type':'VEC2','sparse':{'count':1,'indices':{'bufferView':", places,
                   ",'componentType':5121},'values':{'bufferView':", file.view(bytesOf<float>({7, 8})), "}}}"));
        file.show("{'mode':0,'attributes':{'POSITION':0,'COLOR_0':1,'TEXCOORD_0':2,'TEXCOORD_1':3}}");
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        const MeshData& mesh = *allParts(result->model).at(0).mesh;
        VERIFY_NEAR(mesh.positions.at(1), -4, 5, 6);
        VERIFY_NEAR(mesh.colors.at(0), 1, 0, 0.2, 1);
        VERIFY_NEAR(mesh.uvs[0].at(0), -1, 1);
        VERIFY_NEAR(mesh.uvs[1].at(0), 0, 0);
        VERIFY_NEAR(mesh.uvs[1].at(1), 7, 8);
    }

    void unrollsEveryPrimitiveMode()
    {
        const std::vector<std::pair<Topology, Indices>> byMode{{Topology::Points, {0, 1, 2, 3}},
                                                               {Topology::Lines, {0, 1, 2, 3}},
                                                               {Topology::Lines, {0, 1, 1, 2, 2, 3, 3, 0}},
                                                               {Topology::Lines, {0, 1, 1, 2, 2, 3}},
                                                               {Topology::Triangles, {0, 1, 2}},
                                                               {Topology::Triangles, {0, 1, 2, 1, 3, 2}},
                                                               {Topology::Triangles, {0, 1, 2, 0, 2, 3}}};
        GltfFile file;
        file.floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, "VEC3");
        for (std::size_t mode = 0; mode < byMode.size(); ++mode)
            file.show(concat("{'attributes':{'POSITION':0},'mode':", mode, '}'));
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        for (std::size_t mode = 0; mode < byMode.size(); ++mode) {
            QCOMPARE(allParts(result->model).at(mode).mesh->topology, byMode[mode].first);
            QCOMPARE(allParts(result->model).at(mode).mesh->indices, byMode[mode].second);
        }
    }

    void mendsNormals()
    {
        GltfFile file;
        file.triangle(concat(",'NORMAL':", file.floats({0, 3, 0, 0, 0, 0, NAN, 0, 0}, "VEC3")));
        file.add("nodes", "{'mesh':0}");
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        const std::vector<glm::vec3> expected{{0, 1, 0}, {0, 0, 1}, {0, 0, 1}};
        QCOMPARE(allParts(result->model).at(0).mesh->normals, expected);
    }

    void readsSkinsAndMorphs()
    {
        const auto result = load("a.glb", sampleGltf().binary());
        VERIFY_OK(result);
        VERIFY_NEAR(worldCorner(result->model, "body", 1), 1, -1.5, 0);
        const ModelNode& body = result->model.nodes.at(nodeNamed(result->model, "body"));
        QCOMPARE(body.morphWeights, std::vector{0.25f});
        VERIFY_NEAR(body.parts[0].mesh->morphTargets.at(0).positions[2], 0, 0, 1);
        QCOMPARE(result->model.clips.at(0).channels.at(0).target, AnimationChannel::Target::MorphWeights);
    }

    void keepsTheEightStrongestJoints()
    {
        GltfFile file;
        std::string attributes = concat("'POSITION':", file.floats({0, 0, 0}, "VEC3"));
        for (std::uint16_t set = 0; set < 3; ++set) {
            const int joints = file.accessor(std::vector<std::uint16_t>(4, set), "VEC4");
            const int weights = file.floats(std::vector(4, set + 1.0f), "VEC4");
            attributes += concat(",'JOINTS_", set, "':", joints, ",'WEIGHTS_", set, "':", weights);
        }
        file.show(concat("{'mode':0,'attributes':{", attributes, "}}"));
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        const MeshData& mesh = *allParts(result->model).at(0).mesh;
        QCOMPARE(mesh.joints[0].at(0), glm::u16vec4(2));
        QCOMPARE(mesh.joints[1].at(0), glm::u16vec4(1));
        VERIFY_NEAR(mesh.weights[1].at(0), 0.1, 0.1, 0.1, 0.1);
    }

    void readsAnimations()
    {
        GltfFile file;
        file.add("nodes", "{}");
        const int times = file.floats({0.5, 2}, "SCALAR");
        const auto animate = [&](std::string_view name, std::string_view mode, std::string_view path, int values) {
            file.add("animations",
                     concat("{'name':'", name, "','samplers':[{'input':", times, ",'output':", values,
                            ",'interpolation':'", mode, "'}],'channels':[{'sampler':0,'target':{'path':'pointer'}},",
                            "{'sampler':0,'target':{'node':0,'path':'", path, "'}}]}"));
        };
        animate("Go", "STEP", "translation", file.floats({0, 0, 0, 1, 2, 3}, "VEC3"));
        animate("Go", "LINEAR", "rotation",
                file.accessor<std::int8_t>({0, 0, 0, 127, 0, 64, 0, 0}, "VEC4", ",'normalized':true"));
        animate("", "CUBICSPLINE", "scale", file.floats(std::vector(18, 4.0f), "VEC3"));
        const auto result = load("a.gltf", file.text());
        VERIFY_OK(result);
        const std::vector<AnimationClip>& clips = result->model.clips;
        QCOMPARE(concat(clips.at(0).name, '/', clips.at(1).name, '/', clips.at(2).name), "Go/Go 2/Animation 2");
        QCOMPARE(clips[0].duration, 2.0f);
        QCOMPARE(clips[0].channels.at(0).interpolation, AnimationChannel::Interpolation::Step);
        QCOMPARE(clips[1].channels.at(0).values, std::vector<float>({0, 0, 0, 1, 0, 1, 0, 0}));
        QCOMPARE(clips[2].channels.at(0).interpolation, AnimationChannel::Interpolation::CubicSpline);
    }

    void findsBuffersWithUnusualNames()
    {
        const GltfFile file = sampleGltf();
        const std::filesystem::path buffer = write("Jeu d'été #1 (100%)/木 a+b.bin", file.buffer());
        const auto result = load("Jeu d'été #1 (100%)/игра.gltf", "\xef\xbb\xbf" + file.textUsing("木%20a+b.bin"));
        VERIFY_OK(result);
        QCOMPARE(warningsOf(*result), "");
        QCOMPARE(result->dependencies, std::vector{buffer});
    }

    void readsDraco()
    {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(1);
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 2, 0};
        const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), &corners[0], &corners[3], &corners[6]);
        draco::EncoderBuffer packed;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());

        GltfFile file;
        file.view({packed.data(), packed.size()});
        file.add("accessors", "{'componentType':5126,'count':3,'type':'VEC3'}");
        file.add("accessors", "{'componentType':5123,'count':3,'type':'SCALAR'}");
        file.add("extensionsRequired", "'KHR_draco_mesh_compression'");
        file.show("{'attributes':{'POSITION':0},'indices':1,'extensions':{'KHR_draco_mesh_compression':"
                  "{'bufferView':0,'attributes':{'POSITION':0}}}}");
        const auto result = load("a.glb", file.binary());
        VERIFY_OK(result);
        QCOMPARE(allParts(result->model).at(0).mesh->indices.size(), 3u);
        VERIFY_NEAR(allParts(result->model).at(0).mesh->bounds.max, 1, 2, 0);
    }

    void readsMeshopt()
    {
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 2, 0};
        std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), corners.data(), 3, 12));

        GltfFile file;
        file.view(bytesOf(packed), concat(",'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteLength':",
                                          packed.size(), ",'byteStride':12,'count':3,'mode':'ATTRIBUTES'}}"));
        file.add("accessors", "{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'}");
        file.show("{'attributes':{'POSITION':0}}");
        const auto result = load("a.glb", file.binary());
        VERIFY_OK(result);
        VERIFY_NEAR(allParts(result->model).at(0).mesh->positions.at(2), 0, 2, 0);
    }

    void explainsBadFiles()
    {
        const GltfFile file = sampleGltf();
        const auto errorWith = [&](std::string_view from, std::string_view to) {
            return errorOf("a.gltf", replaced(file.text(), from, to));
        };
        VERIFY_CONTAINS(errorWith(R"("buffers":)", R"("buffers")"), "a.gltf:2: invalid JSON");
        QCOMPARE(errorWith("2.0", "1.0"), "a.gltf: this is glTF 1.0; Kiln reads glTF 2");
        QCOMPARE(errorWith("{", R"({"extensionsRequired":["KHR_texture_basisu"],)"),
                 "a.gltf: the file needs the extension KHR_texture_basisu, which Kiln does not read");
        QCOMPARE(errorWith("[0,0,3]", R"("up")"), "a.gltf: /nodes/2/translation needs an array of numbers");
        QCOMPARE(errorWith(R"("mesh":0)", R"("mesh":4)"), "a.gltf: there is no mesh 4; the file has 1");
        VERIFY_CONTAINS(errorWith(R"("name":"knee")", R"("children":[1])"), "cycle of parents");
        VERIFY_CONTAINS(errorWith(R"("count":3)", R"("count":4)"), "reaches beyond the end of buffer view 0");
        VERIFY_CONTAINS(errorWith("[1,2]", "[1]"), "node 'body' has a vertex bound to a joint that its skin lacks");
        QCOMPARE(errorOf("a.gltf", file.textUsing("lost.bin")),
                 "a.gltf: cannot use the buffer 'lost.bin': there is no such file");
        write("short.bin", file.buffer().substr(4));
        VERIFY_CONTAINS(errorOf("a.gltf", file.textUsing("short.bin")), "the buffer 'short.bin' is cut short");
    }
};

QTEST_APPLESS_MAIN(GltfImportTest)
#include "GltfImportTest.moc"
