#include "import/SampleFiles.h"

#include <random>

using namespace kiln;
using namespace kiln::test;

/// Geometry and animation in OBJ, PLY, STL, Collada and FBX.
class ClassicImportTest : public QObject, ImportFixture {
    Q_OBJECT

    /// Of each triangle seen from +Z: negative if it winds clockwise.
    static std::vector<float> areas(const MeshData& mesh)
    {
        std::vector<float> result;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](int n) { return mesh.positions[mesh.indices[i + n]]; };
            result.push_back(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z / 2);
        }
        return result;
    }

private slots:
    void objHasYUpAndNoMaterial()
    {
        const auto result = load("a.OBJ", sampleObj);
        VERIFY_OK(result);
        VERIFY_NEAR(worldCorner(result->model, "Sail", 2), 0, 0, 2);
        const ModelPart part = allParts(result->model).at(0);
        VERIFY_NEAR(part.mesh->uvs[0].at(2), 0, 0);
        VERIFY_NEAR(part.mesh->normals.at(0), 0, 0, 1);
        VERIFY_NEAR(part.material->surface.baseColor, 1, 1, 1, 1);
        QVERIFY(part.material->surface.doubleSided);
    }

    void objMayBeSpelledLoosely()
    {
        const auto result = load("a.obj", "\xef\xbb\xbf  v .5 +0 0 # first\r\nv\t1. 0 \\\r\n 0 1\r\nv 0 2e0 0\r\n"
                                          "g caf\xe9\r\nf -3 -2/1 -1\r\nl 1 2 3\r\np 1");
        VERIFY_OK(result);
        VERIFY_NEAR(worldCorner(result->model, "café", 0), 0.5, 0, 0);
        const std::vector<ModelPart> parts = allParts(result->model);
        QCOMPARE(parts.size(), 3u);
        QCOMPARE(parts[1].mesh->topology, Topology::Lines);
        QCOMPARE(parts[1].mesh->indices, std::vector<std::uint32_t>({0, 1, 1, 2}));
        QCOMPARE(parts[2].mesh->topology, Topology::Points);
    }

    void objKeepsVertexColorsAndMergesVertices()
    {
        const auto result =
            load("a.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 1 1 0 1 0 0\nv 0 1 0 0 1 0\nf 1 2 3\nf 1 3 4\n");
        VERIFY_OK(result);
        QCOMPARE(allParts(result->model).at(0).mesh->positions.size(), 4u);
        VERIFY_NEAR(allParts(result->model).at(0).mesh->colors.at(3), 0, 1, 0, 1);
    }

    void concavePolygonsAreCoveredExactly()
    {
        std::mt19937 random(7);
        for (int corners = 4; corners < 40; ++corners) {
            std::vector<glm::vec2> star;
            std::string vertices;
            std::string face = "f";
            for (int i = 0; i < corners; ++i) {
                const float angle = glm::radians(360.0f) * static_cast<float>(i) / static_cast<float>(corners);
                star.push_back(glm::vec2(std::cos(angle), std::sin(angle)) * static_cast<float>(1 + random() % 9));
                vertices += concat("v ", star[i].x, ' ', star[i].y, " 0\n");
                face += concat(' ', i + 1);
            }
            float area = 0.0f;
            for (int i = 0; i < corners; ++i)
                area += glm::determinant(glm::mat2(star[i], star[(i + 1) % corners])) / 2;

            const auto result = load("a.obj", vertices + face + '\n');
            VERIFY_OK(result);
            for (const float each : areas(*allParts(result->model).at(0).mesh))
                area -= std::abs(each);
            QVERIFY2(std::abs(area) < 0.01f, vertices.c_str());
        }
    }

    void polygonMayRunRoundAHole()
    {
        const auto result = load("a.obj", "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\n"
                                          "f 1 2 3 4 1 5 6 7 8 5\n");
        VERIFY_OK(result);
        const std::vector<float> triangles = areas(*allParts(result->model).at(0).mesh);
        QCOMPARE(std::reduce(triangles.begin(), triangles.end()), 8.0f);
        QVERIFY(std::ranges::min(triangles) >= 0.0f);
    }

    void objFaultsHaveLines()
    {
        QCOMPARE(errorOf("a.obj", "v 0 0 0\r\nv 1 0\r\n"), "a.obj:2: a vertex needs three finite numbers");
        QCOMPARE(errorOf("a.obj", "v 0 0 0\nf 1 1 2\n"), "a.obj:2: there is no vertex 2; the file has 1 so far");
        QCOMPARE(errorOf("a.obj", sampleObj.substr(0, sampleObj.size() - 3)),
                 "a.obj:9: the file is cut short in the middle of a face");
        QCOMPARE(errorOf("a.obj", "v 0 0 0\nvt 0 0\n"),
                 "a.obj:2: the file is cut short: it ends before its first face");
        QCOMPARE(errorOf("a.obj", "<html>Not found</html>"), "a.obj: the file holds no vertices");

        const auto doubtful = load("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3");
        VERIFY_OK(doubtful);
        QCOMPARE(warningsOf(*doubtful), "a.obj:5: the file seems cut short: no face uses its last vertices\n");
    }

    void plyHasSrgbColorsInEveryFormat()
    {
        for (const char* format : {"ascii", "binary_little_endian", "binary_big_endian"}) {
            const auto result = load("Sail.ply", samplePly(format));
            VERIFY_OK(result);
            VERIFY_NEAR(worldCorner(result->model, "Sail", 2), 0, 2, 0);
            VERIFY_NEAR(allParts(result->model).at(0).mesh->colors.at(0), 0.003, 0.2159, 1, 1);
        }
    }

    void plyWithNoFacesIsPoints()
    {
        const auto result = load("a.ply", replaced(samplePly("ascii"), "face 1", "face 0"));
        VERIFY_OK(result);
        QCOMPARE(allParts(result->model).at(0).mesh->topology, Topology::Points);
    }

    void plyFaultsHaveLines()
    {
        const std::string file = samplePly("ascii");
        QCOMPARE(errorOf("a.ply", replaced(file, "face 1", "face 2")),
                 "a.ply:17: the file is cut short: it has 1 of 2 'face' elements");
        QCOMPARE(errorOf("a.ply", replaced(file, "float y", "real y")), "a.ply:9: 'real' is not a type of property");
        VERIFY_CONTAINS(errorOf("a.ply", replaced(file, "3 0 1 2", "3 0 1 7")), "a face uses vertex 7");
    }

    void stlIsFlatAndWhite()
    {
        const std::string upperCase = QByteArray(sampleTextStl.data(), sampleTextStl.size()).toUpper().toStdString();
        for (const std::string& file :
             {std::string(sampleTextStl), upperCase, sampleBinaryStl(), sampleBinaryStl() + "\n"}) {
            const auto result = load("a.STL", file);
            VERIFY_OK(result);
            const MeshData& mesh = *allParts(result->model).at(0).mesh;
            QCOMPARE(areas(mesh), std::vector{1.0f});
            QVERIFY(mesh.normals.empty() && mesh.colors.empty());
            QCOMPARE(worldMatrix(result->model, static_cast<int>(result->model.nodes.size()) - 1), glm::mat4(1.0f));
        }
        QCOMPARE(errorOf("a.stl", replaced(std::string(sampleTextStl), "vertex 1 0 0\n", "")),
                 "a.stl:7: a facet needs three vertices");
    }

    void colladaHasUnitsSkinsAndAnimation()
    {
        const auto result = load("a.dae", sampleCollada);
        VERIFY_OK(result);
        const Model& model = result->model;
        VERIFY_NEAR(worldCorner(model, "Sail", 1), 0.01, 0, 0);
        VERIFY_NEAR(worldCorner(model, "Sail", 2), 0, 0.02, 3);
        QCOMPARE(model.clips.at(0).duration, 2.0f);
        QCOMPARE(model.clips[0].channels.at(0).node, nodeNamed(model, "Bone"));
        QCOMPARE(model.clips[0].channels.at(0).values, std::vector<float>({0, 0, 300, 0, 0, 500}));

        const Surface& surface = allParts(model).at(0).material->surface;
        VERIFY_NEAR(surface.baseColor, 0.25, 0.5, 1, 1);
        QCOMPARE(surface.shininess, 40.0f);
    }

    void colladaMeshMayHaveNoMaterial()
    {
        const auto result = load("a.dae", replaced(std::string(sampleCollada), "<instance_material ", "<unknown "));
        VERIFY_OK(result);
        VERIFY_NEAR(allParts(result->model).at(0).material->surface.baseColor, 1, 1, 1, 1);
    }

    void colladaMorphsAreLeftOut()
    {
        const std::string morph = "<controller id='face'><morph source='#shape'><targets/></morph></controller>";
        std::string file = replaced(std::string(sampleCollada), "#shape", "#face");
        const auto result = load("a.dae", file.insert(file.find("<controller"), morph));
        VERIFY_OK(result);
        VERIFY_CONTAINS(warningsOf(*result), "a.dae: morph targets in Collada are left out");
        VERIFY_NEAR(worldCorner(result->model, "Sail", 2), 0, 0.02, 3);
    }

    void fbxFollowsItsAxesAndUnit()
    {
        const auto centimetres = load("a.fbx", sampleBinaryFbx());
        VERIFY_OK(centimetres);
        VERIFY_NEAR(worldCorner(centimetres->model, "Sail", 2), 0, 0, 0.02);

        std::string file =
            replaced(std::string(sampleFbx), R"(UpAxis", "int", "Integer", "", 1)", R"(UpAxis", "int", "", "", 2)");
        file = replaced(file, R"(FrontAxis", "int", "Integer", "", 2)", R"(FrontAxis", "int", "", "", 1)");
        file = replaced(file, R"(FrontAxisSign", "int", "Integer", "", 1)", R"(FrontAxisSign", "int", "", "", -1)");
        const auto zUp = load("a.fbx", file);
        VERIFY_OK(zUp);
        VERIFY_NEAR(worldMatrix(zUp->model, nodeNamed(zUp->model, "Bone"))[3], 0, 3, 0, 1);
    }

    void fbxHasSkinsAndShapes()
    {
        const auto result = load("a.fbx", sampleFbx);
        VERIFY_OK(result);
        VERIFY_NEAR(worldCorner(result->model, "Sail", 1), 1, 0, 0);
        VERIFY_NEAR(worldCorner(result->model, "Sail", 2), -2, 0, 3);
        const ModelNode& sail = result->model.nodes.at(nodeNamed(result->model, "Sail"));
        QCOMPARE(sail.morphWeights, std::vector{0.25f});
        VERIFY_NEAR(sail.parts[0].mesh->morphTargets.at(0).positions.at(1), 0, 0, 4);
    }

    void fbxKeysAgreeWithTheRestPose()
    {
        const auto result = load("a.fbx", sampleFbx);
        VERIFY_OK(result);
        Model model = result->model;
        const AnimationClip clip = model.clips.at(0);
        QCOMPARE(clip.name, "Hoist");
        QCOMPARE(clip.duration, 2.0f);

        const std::vector<float>& position = clip.channels.at(0).values;
        const std::vector<float>& rotation = clip.channels.at(1).values;
        Transform& bone = model.nodes[clip.channels[0].node].transform;
        bone.position = {position.at(3), position.at(4), position.at(5)};
        bone.rotation = {rotation.at(7), rotation.at(4), rotation.at(5), rotation.at(6)};
        VERIFY_NEAR(worldCorner(model, "Sail", 2), -2, 0, 5);
        QCOMPARE(clip.channels.back().values, std::vector({0.03f, 0.05f}));
    }

    void fbxInstancesShareTheirParts()
    {
        const auto result = load("a.fbx", sampleFbx);
        VERIFY_OK(result);
        VERIFY_NEAR(allParts(result->model).at(0).material->surface.baseColor, 0.25, 0.5, 1, 1);
        QCOMPARE(allParts(result->model).at(1).mesh, allParts(result->model).at(0).mesh);
    }

    void fbxFaultsAreExplained()
    {
        const std::string file(sampleFbx);
        QCOMPARE(errorOf("a.fbx", replaced(file, "7400", "6100")),
                 "a.fbx: this is FBX 6; Kiln reads FBX 7, as written since 2011");
        QCOMPARE(errorOf("a.fbx", file.substr(0, file.find("PolygonVertexIndex"))),
                 "a.fbx:17: the file is cut short: 'Geometry' has no closing brace");
        VERIFY_CONTAINS(errorOf("a.fbx", replaced(file, "0,1,-3", "0,1,-9")), "a.fbx:17: ");
    }
};

QTEST_APPLESS_MAIN(ClassicImportTest)
#include "ClassicImportTest.moc"
