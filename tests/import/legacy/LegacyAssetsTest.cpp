#include "../ImportFixture.h"
#include "BlendWriter.h"
#include "core/assets/Pose.h"
#include "core/files/FileIo.h"
#include "core/formats/ClipFile.h"
#include "core/programs/Programs.h"
#include "import/legacy/Conversion.h"
#include "import/legacy/assets/Assets.h"
#include "import/legacy/blend/Damage.h"

#include <glm/gtc/matrix_transform.hpp>

using namespace kiln;
using namespace kiln::legacy;
using namespace kiln::test;

namespace {

using Node = BlendWriter::Node;
using Faces = std::vector<std::vector<int>>;

const std::vector<glm::vec3> square{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}};

/// A .blend file, and what Assets makes of it.
class Studio {
public:
    Studio() { scene = &blend.add("SC", "Scene", "Scene"); }

    /// Each face has the material slot of its place, and the texture coordinates of its X and Y.
    Node& mesh(const std::string& name, const std::vector<glm::vec3>& points, const Faces& faces, int flag = 0)
    {
        Node& made = blend.add("ME", "Mesh", name)
                         .set("totvert", static_cast<int>(points.size()))
                         .set("totpoly", static_cast<int>(faces.size()));
        for (const glm::vec3 point : points)
            made.element("mvert", "MVert").set("co", point);
        int loops = 0;
        int slot = 0;
        for (const std::vector<int>& face : faces) {
            made.element("mpoly", "MPoly")
                .set("loopstart", loops)
                .set("totloop", static_cast<int>(face.size()))
                .set("flag", flag)
                .set("mat_nr", slot++);
            for (const int vertex : face) {
                const glm::vec3 point = points[vertex % points.size()];
                made.element("mloop", "MLoop").set("v", vertex);
                made.element("mloopuv", "MLoopUV").numbers("uv", "float", {point.x, point.y});
                ++loops;
            }
        }
        return made.set("totloop", loops);
    }

    Node& cube(const std::string& name)
    {
        std::vector<glm::vec3> points(8);
        for (int index = 0; index < 8; ++index)
            points[index] = glm::vec3(index & 1, index >> 1 & 1, index >> 2) * 2.0f - 1.0f;
        return mesh(name, points, {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}},
                    1);
    }

    Node& object(const std::string& name, int type, const Node* data)
    {
        Node& made = blend.add("OB", "Object", name).set("type", type).set("size", glm::vec3(1.0f)).set("rotmode", 1);
        made.set("parentinv", glm::mat4(1.0f)).numbers("col", "float", {1, 1, 1, 1});
        return data ? made.point("data", *data) : made;
    }

    Node& material(const std::string& name, glm::vec3 color)
    {
        Node& made = blend.add("MA", "Material", name).set("r", color.r).set("g", color.g).set("b", color.b);
        made.part("game", "GameSettings").set("flag", 16);
        return made.set("alpha", 1.0).set("ref", 1.0);
    }

    /// A square whose material has the image as its texture. Gives the texture's slot.
    Node& textured(const std::string& name, Node& material, const Node& image)
    {
        object(name, 1, &mesh(name, square, {{0, 1, 2, 3}}).set("totcol", 1).link("mat", &material));
        Node& slot = material.own("mtex", "MTex").set("texco", 16).set("mapto", 1).set("colfac", 1.0);
        slot.point("tex", blend.add("TE", "Tex", name).set("type", 8).set("extend", 3).point("ima", image));
        return slot.set("size", glm::vec3(1.0f));
    }

    Node& packed(const std::string& code, const std::string& type, const std::string& name, const std::string& bytes)
    {
        Node& made = blend.add(code, type, name).text("name", "//" + name);
        made.own("packedfile", "PackedFile").set("size", static_cast<int>(bytes.size())).bytes("data", bytes);
        return made;
    }

    static Node& modifier(Node& object, const std::string& kind)
    {
        Node& made = object.append("modifiers", kind + "ModifierData");
        made.part("modifier", "ModifierData").set("mode", 1).text("name", kind);
        return made;
    }

    /// `kind` is 0 for steps, 1 for lines, and 2 for Bezier curves with level handles.
    static Node& curve(Node& action, const std::string& path, int index, const std::vector<glm::dvec2>& keys,
                       int kind = 1)
    {
        Node& made = action.append("curves", "FCurve").bytes("rna_path", path).set("array_index", index);
        for (const glm::dvec2 key : keys) {
            made.element("bezt", "BezTriple")
                .set("ipo", kind)
                .numbers("vec", "float", {key.x - 8, key.y, 0, key.x, key.y, 0, key.x + 8, key.y, 0});
        }
        return made.set("totvert", static_cast<int>(keys.size()));
    }

    Struct find(const std::string& name)
    {
        if (!m_file) {
            m_file = *conversion.files.open(folder.write("game.blend", blend.bytes(options)));
            conversion.startScene = m_file->named("SCScene");
        }
        return m_file->named(name);
    }

    /// Where a path of the project is, in a new copy of all that was made so far.
    std::filesystem::path written(const std::string& path)
    {
        const std::filesystem::path project = folder.path() / concat("project", ++m_copies);
        return conversion.draft.writeTo(project) ? project / path : "";
    }

    /// As Kiln's importer reads it, which must have nothing to say.
    Model load(const std::string& object)
    {
        ImportProgress progress;
        const auto imported = m_importer.importModel(written(assets.modelOf(find("OB" + object)).path), progress);
        if (!imported || !imported->warnings.empty())
            qFatal("%s", (imported ? imported->warnings.front() : imported.error()).text().c_str());
        return imported->model;
    }

    std::string clipText(const std::string& action, const std::string& object)
    {
        return *readText(written(assets.clipsOf(find("AC" + action), find("OB" + object)).file));
    }

    /// Between the keys of a track of vectors, in a straight line.
    glm::vec3 trackAt(const std::string& text, FieldKey field, double time) const
    {
        const auto keys = keyframes::parseClip(text, "")->find(field)->keys;
        const auto next = std::ranges::upper_bound(keys, time, {}, &keyframes::Keyframe::time);
        const keyframes::Keyframe& last = *std::prev(next);
        if (next == keys.end())
            return last.value.get<glm::vec3>();
        return glm::mix(last.value.get<glm::vec3>(), next->value.get<glm::vec3>(),
                        static_cast<float>((time - last.time) / (next->time - last.time)));
    }

    std::string report() const { return conversion.report.text(false); }

    BlendWriter blend;
    BlendWriter::Options options;
    Node* scene;
    TempFolder folder;
    Conversion conversion;
    Assets assets{conversion};

private:
    ImportProcess m_importer;
    const BlendFile* m_file = nullptr;
    int m_copies = 0;
};

const MeshData& firstMesh(const Model& model)
{
    return *allParts(model).at(0).mesh;
}

/// Triangles that face down count against it.
float areaFromAbove(const MeshData& mesh, bool isSigned)
{
    float area = 0.0f;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](int corner) { return mesh.positions[mesh.indices[first + corner]]; };
        const float own = glm::cross(at(1) - at(0), at(2) - at(0)).z / 2;
        area += isSigned ? own : std::abs(own);
    }
    return area;
}

/// Two bones of 1 m, one on the other, that point up. Gives the armature's object and its upper bone.
std::pair<Node*, Node*> addArm(Studio& studio)
{
    const glm::mat4 upright = glm::rotate(glm::mat4(1.0f), glm::half_pi<float>(), {1, 0, 0});
    Node& data = studio.blend.add("AR", "bArmature", "Lower");
    Node& lower = data.append("bonebase", "Bone").text("name", "Lower").set("arm_mat", upright);
    Node& upper =
        lower.append("childbase", "Bone").text("name", "Upper").set("arm_mat", glm::translate(upright, {0, 1, 0}));
    Node& action = studio.blend.add("AC", "bAction", "Bow");
    Studio::curve(action, R"(pose.bones["Lower"].rotation_euler)", 0, {{0, 0}, {24, glm::half_pi<double>()}});
    return {&studio.object("Rig", 25, &data), &upper};
}

std::string silentWave(int format)
{
    const std::vector<std::uint32_t> header{0x46464952, 36 + 8000, 0x45564157, 0x20746d66, 16,  0x10000U + format,
                                            8000,       16000,     0x100002,   0x61746164, 8000};
    return bytesOf(header) + std::string(8000, '\0');
}

} // namespace

class LegacyAssetsTest : public QObject {
    Q_OBJECT

private slots:
    void aConcaveFaceKeepsItsShapeAndAxes()
    {
        Studio studio;
        const Node& mesh = studio.mesh("Ell", {{2, 0, 3}, {2, 1, 3}, {1, 1, 3}, {1, 2, 3}, {0, 2, 3}, {0, 0, 3}},
                                       {{0, 1, 2, 3, 4, 5}});
        studio.object("A", 1, &mesh).set("loc", glm::vec3(9.0f));
        studio.object("B", 1, &mesh);
        const Model model = studio.load("A");
        QCOMPARE(areaFromAbove(firstMesh(model), false), 3.0f);
        VERIFY_NEAR(worldCorner(model, "(mesh)", 0), 2, 0, 3);
        VERIFY_NEAR(firstMesh(model).uvs[0][firstMesh(model).indices[0]], 2, 1);
        QCOMPARE(studio.assets.modelOf(studio.find("OBB")).path, "models/Ell.glb");
        QCOMPARE(studio.assets.modelOfMesh(studio.find("MEEll")).path, "models/Ell.glb");
        VERIFY_NEAR(studio.assets.modelOf(studio.find("OBA")).bounds.max, 2, 2, 3);
    }

    void oldFacesHaveTheirOwnImagesAndFlags()
    {
        Studio studio;
        studio.options = {257, 4, true};
        studio.scene->part("gm", "GameData").set("matmode", 0);
        const Node& image = studio.packed("IM", "Image", "red paint.png", pngOf(Qt::red));
        Node& mesh = studio.mesh("Old", square, {}).set("totface", 2);
        for (const int mode : {1 | 4 | 512, 1 | 1024}) {
            mesh.element("mface", "MFace").set("v1", 0).set("v2", 1).set("v3", 2).set("v4", mode & 4 ? 3 : 0);
            mesh.element("mtface", "MTFace").set("mode", mode).point("tpage", image);
            for (int corner = 0; corner < 4; ++corner)
                mesh.element("mcol", "MCol").set("r", 255).set("g", 0).set("b", 0);
        }
        studio.object("Old", 1, &mesh);
        const Model model = studio.load("Old");
        const ModelPart part = model.nodes.at(nodeNamed(model, "(mesh)-col")).parts.at(0);
        QCOMPARE(part.mesh->indices.size(), 6U);
        VERIFY_NEAR(part.mesh->colors.at(0), 0, 0, 1, 1);
        QCOMPARE(part.material->surface.shading, Shading::Unlit);
        QVERIFY(part.material->surface.doubleSided);
        QCOMPARE(firstPixel(*part.material->textures[BaseColorSlot].image), QColor(Qt::red));
        QCOMPARE(model.nodes.at(nodeNamed(model, "(mesh)-colonly")).parts.at(0).mesh->indices.size(), 3U);
    }

    void aWildIndexIsDamage()
    {
        Studio studio;
        studio.object("Vertex", 1, &studio.mesh("Vertex", square, {{0, 1, 7}}));
        studio.object("Loop", 1, &studio.mesh("Loop", square, {{0, 1, 2}}).set("totloop", 2));
        studio.object("Count", 1, &studio.mesh("Count", square, {{0, 1, 2}}).set("totvert", 1 << 30));
        for (const char* name : {"OBVertex", "OBLoop", "OBCount"})
            QVERIFY_EXCEPTION_THROWN(studio.assets.modelOf(studio.find(name)), Damage);
    }

    void aMissingMeshIsACube()
    {
        Studio studio;
        studio.object("Lost", 1, &studio.blend.linked("//gone.blend", "ME", "Rock"));
        QCOMPARE(firstMesh(studio.load("Lost")).indices.size(), 36U);
        VERIFY_CONTAINS(studio.report(), "mesh 'Rock': its library is missing");
    }

    void materialsFollowTheirSlotsAndTheGamesMode()
    {
        for (const int mode : {1, 2}) {
            Studio studio;
            studio.scene->part("gm", "GameData").set("matmode", mode);
            Node& glass = studio.material("Glass", glm::vec3(0.5f)).set("mode", 1 << 16).set("alpha", 0.25);
            glass.set("har", 80).set("shade_flag", 2);
            Node& mesh = studio.mesh("Pane", square, {{0, 1, 2}, {0, 2, 3}}).set("totcol", 2);
            mesh.link("mat", &studio.material("Wood", {1, 0, 0})).link("mat", &studio.material("Unused", {0, 1, 0}));
            studio.object("Pane", 1, &mesh)
                .set("totcol", 2)
                .link("mat", nullptr)
                .link("mat", &glass)
                .bytes("matbits", {0, 1});
            const Surface surface = allParts(studio.load("Pane")).at(1).material->surface;
            VERIFY_NEAR(surface.baseColor, glm::vec3(mode == 2 ? 0.5f : 0.214f), 0.25f);
            QCOMPARE(surface.shading, Shading::Phong);
            QCOMPARE(surface.shininess, 80.0f);
            QCOMPARE(surface.alphaMode, AlphaMode::Blend);
            const ModelFile& file = studio.assets.modelOf(studio.find("OBPane"));
            QCOMPARE(join(file.materials, " "), "Wood Glass");
            QVERIFY(file.tinted == surface.baseColor);
        }
    }

    void texturesAreScaledAboutTheirMiddleAndBlended()
    {
        Studio studio;
        const Node& image = studio.packed("IM", "Image", "red.png", pngOf(Qt::red));
        studio.textured("Tiled", studio.material("Tiled", {0, 0, 1}), image).set("size", glm::vec3(2, 4, 1));
        studio.textured("Added", studio.material("Added", {0, 0, 1}), image).set("blendtype", 2);
        const MaterialData tiled = *allParts(studio.load("Tiled")).at(0).material;
        VERIFY_NEAR(tiled.surface.baseColor, 1, 1, 1, 1);
        VERIFY_NEAR(tiled.textures[BaseColorSlot].uvTransform * glm::vec3(1, 1, 1), 1.5f, 2.5f);
        QCOMPARE(firstPixel(*allParts(studio.load("Added")).at(0).material->textures[BaseColorSlot].image),
                 QColor(Qt::magenta));
    }

    void heightsBecomeNormals()
    {
        Studio studio;
        QImage ramp(3, 1, QImage::Format_RGB32);
        ramp.fill(Qt::black);
        ramp.setPixelColor(1, 0, Qt::white);
        const Node& image = studio.packed("IM", "Image", "ridge.png", encoded(ramp));
        studio.textured("Ridge", studio.material("Ridge", {}), image).set("mapto", 2).set("norfac", 1.0);
        const QColor normal = firstPixel(*allParts(studio.load("Ridge")).at(0).material->textures[NormalSlot].image);
        QVERIFY(normal.red() < 64);
        QCOMPARE(normal.green(), 128);
    }

    void whatIsNoImageGivesAPlaceholder()
    {
        Studio studio;
        studio.folder.write("diary.png", "Dear diary, this is no picture.");
        studio.textured("Lost", studio.material("Lost", {}),
                        studio.blend.add("IM", "Image", "Lost").text("name", "//lost.jpg"));
        studio.blend.add("IM", "Image", "Diary").text("name", "//diary.png");
        studio.packed("IM", "Image", "cut.png", pngOf(Qt::red).substr(0, 40));
        studio.blend.add("IM", "Image", "Blank").set("source", 4).numbers("gen_color", "float", {0, 1, 0, 1});
        QVERIFY(allParts(studio.load("Lost")).at(0).material->textures[BaseColorSlot].image);
        VERIFY_CONTAINS(studio.report(), "(//lost.jpg): the file is missing; textures/lost.png is a placeholder");
        for (const char* name : {"IMDiary", "IMcut.png"}) {
            const QImage made(QString::fromStdString(studio.written(studio.assets.image(studio.find(name))).string()));
            QCOMPARE(made.width(), Image::placeholder().width);
        }
        const QImage blank(
            QString::fromStdString(studio.written(studio.assets.image(studio.find("IMBlank"))).string()));
        QCOMPARE(blank.pixelColor(0, 0), QColor(Qt::green));
    }

    void mirrorsAndArraysMergeWhereTheyMeet()
    {
        Studio studio;
        Node& object = studio.object("Half", 1, &studio.mesh("Half", square, {{0, 1, 2, 3}}, 1));
        Studio::modifier(object, "Mirror").set("flag", 8).set("tolerance", 0.001);
        Studio::modifier(object, "Array").set("count", 3).set("offset_type", 2).set("scale", glm::vec3(1, 0, 0));
        Studio::modifier(object, "Bevel");
        const Model model = studio.load("Half");
        QCOMPARE(areaFromAbove(firstMesh(model), true), 6.0f);
        QCOMPARE(firstMesh(model).positions.size(), 18U);
        VERIFY_NEAR(firstMesh(model).bounds.max, 5, 1, 0);
        VERIFY_CONTAINS(studio.report(), "Half, modifier 'Bevel': this kind is not converted");
    }

    void solidifyClosesASurface()
    {
        Studio studio;
        Node& object = studio.object("Slab", 1, &studio.mesh("Slab", square, {{0, 1, 2, 3}}));
        Studio::modifier(object, "Solidify").set("offset", 0.5).set("offset_fac", -1.0).set("flag", 1);
        const Model model = studio.load("Slab");
        const MeshData& mesh = firstMesh(model);
        QCOMPARE(mesh.indices.size(), 36U);
        VERIFY_NEAR(mesh.bounds.min, 0, 0, -0.5f);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
            QVERIFY(glm::dot(mesh.normals[vertex], mesh.positions[vertex] - mesh.bounds.center()) > 0);
    }

    void subdivisionRoundsAllButCreases()
    {
        Studio studio;
        const Node& cube = studio.cube("Cube");
        Studio::modifier(studio.object("Round", 1, &cube), "Subsurf").set("levels", 1);
        Studio::modifier(studio.object("Simple", 1, &cube), "Subsurf").set("levels", 1).set("subdivType", 1);
        Node& creased = studio.cube("Creased").set("totedge", 3);
        for (const int other : {3, 5, 6})
            creased.element("medge", "MEdge").set("v1", 7).set("v2", other).set("crease", 255);
        Studio::modifier(studio.object("Creased", 1, &creased), "Subsurf").set("levels", 2);
        const auto reach = [&](const char* name) {
            const Model model = studio.load(name);
            float farthest = 0.0f;
            for (const glm::vec3 point : firstMesh(model).positions)
                farthest = std::max(farthest, point.x + point.y + point.z);
            return farthest;
        };
        QCOMPARE(firstMesh(studio.load("Round")).indices.size(), 6U * 24);
        QCOMPARE(reach("Round"), 3 * 5.0f / 9);
        QCOMPARE(reach("Simple"), 3.0f);
        QCOMPARE(reach("Creased"), 3.0f);
    }

    void edgeSplitSharpensAndGrowthIsBounded()
    {
        Studio studio;
        Node& object = studio.object("Box", 1, &studio.cube("Box"));
        Studio::modifier(object, "EdgeSplit").set("flags", 2).set("split_angle", 0.5);
        Studio::modifier(object, "Array").set("count", 1 << 30);
        const Model model = studio.load("Box");
        VERIFY_NEAR(firstMesh(model).normals.at(0), 0, 0, -1);
        VERIFY_CONTAINS(studio.report(), "too many faces");
    }

    void shapeKeysAreMorphTargetsWithClips()
    {
        Studio studio;
        Node& key = studio.blend.add("KE", "Key", "Key").set("type", 1);
        for (const float height : {0.0f, 2.0f}) {
            key.append("block", "KeyBlock")
                .text("name", height > 0 ? "Up" : "Basis")
                .set("curval", 0.25)
                .set("totelem", 4)
                .floats("data", {0, 0, height, 1, 0, 0, 1, 1, 0, 0, 1, 0});
        }
        studio.object("Lid", 1, &studio.mesh("Lid", square, {{0, 1, 2, 3}}).point("key", key));
        Studio::curve(studio.blend.add("AC", "bAction", "Lift"), R"(key_blocks["Up"].value)", 0, {{0, 0}, {24, 1}});
        const Model model = studio.load("Lid");
        VERIFY_NEAR(firstMesh(model).morphTargets.at(0).positions.at(0), 0, 0, 2);
        QCOMPARE(model.nodes.at(nodeNamed(model, "(mesh)")).morphWeights.at(0), 0.25f);
        const ActionClips clips = studio.assets.clipsOf(studio.find("ACLift"), studio.find("OBLid"));
        QCOMPARE(clips.file, "");
        Pose pose;
        pose.evaluate(model, *findClip(model, clips.inModel), 0.5f);
        QCOMPARE(pose.morphWeights(nodeNamed(model, "(mesh)")).at(0), 0.5f);
    }

    void bonesHaveBlendersSpaceAndEveryAction()
    {
        for (const bool isHinged : {false, true}) {
            Studio studio;
            addArm(studio).second->set("flag", isHinged ? 512 : 0);
            Studio::curve(studio.blend.add("AC", "bAction", "Other"), R"(pose.bones["Tail"].location)", 0, {{0, 1}});
            const Model model = studio.load("Rig");
            QCOMPARE(model.clips.size(), 1U);
            QCOMPARE(studio.assets.clipsOf(studio.find("ACBow"), studio.find("OBRig")).inModel, "Bow");
            QCOMPARE(*findNode(model, "Lower"), 2);
            Pose pose;
            pose.evaluate(model, &model.clips[0], 1.0f);
            const glm::vec3 tip = pose.matrix(nodeNamed(model, "Upper")) * glm::vec4(0, 1, 0, 1);
            VERIFY_NEAR(tip, 0, isHinged ? -1 : -2, isHinged ? 1 : 0);
        }
    }

    void aSkinIsRightInItsMeshsOwnSpace()
    {
        Studio studio;
        Node& rig = *addArm(studio).first;
        rig.own("pose", "bPose")
            .append("chanbase", "bPoseChannel")
            .text("name", "Lower")
            .set("rotmode", 1)
            .set("size", glm::vec3(1.0f))
            .set("eul", glm::vec3(glm::half_pi<float>(), 0, 0));
        Node& mesh = studio.mesh("Skin", {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}});
        mesh.element("dvert", "MDeformVert")
            .set("totweight", 1)
            .element("dw", "MDeformWeight")
            .set("def_nr", 1)
            .set("weight", 0.5);
        mesh.element("dvert", "MDeformVert");
        mesh.element("dvert", "MDeformVert");
        Node& skin = studio.object("Skin", 1, &mesh).point("parent", rig).set("loc", glm::vec3(0, 0, 1));
        for (const char* group : {"Hair", "Upper"})
            skin.append("defbase", "bDeformGroup").text("name", group);
        Studio::modifier(skin, "Armature").point("object", rig);

        const Model model = studio.load("Skin");
        QVERIFY(studio.assets.modelOf(studio.find("OBSkin")).followsParent);
        QVERIFY(model.clips.empty());
        VERIFY_NEAR(worldCorner(model, "(mesh)", 0), 0, -2, -1);
        VERIFY_NEAR(worldCorner(model, "(mesh)", 1), 1, 0, 0);
        const Model bones = studio.load("Rig");
        QVERIFY(model.nodes.at(nodeNamed(model, "Lower")).transform
                == bones.nodes.at(nodeNamed(bones, "Lower")).transform);
    }

    void linesAndStepsKeepTheirKeys()
    {
        Studio studio;
        studio.object("Door", 0, nullptr).set("loc", glm::vec3(1, 2, 3));
        Node& action = studio.blend.add("AC", "bAction", "Open");
        Studio::curve(action, "location", 2, {{0, 0}, {24, 5}}, 0);
        Studio::curve(action, "rotation_euler", 2, {{0, 0}, {48, glm::radians(720.0)}});
        Studio::curve(action, "empty_draw_size", 0, {{0, 0}});
        const std::string text = studio.clipText("Open", "Door");
        VERIFY_CONTAINS(
            text,
            "{ time = 0, value = [1, 2, 0], interpolation = \"step\" },\n    { time = 1, value = [1, 2, 5] },\n]");
        VERIFY_CONTAINS(text, "{ time = 0, value = [0, 0, 0] },\n    { time = 2, value = [0, 0, 720] },\n]");
        VERIFY_CONTAINS(studio.report(), "the channel 'empty_draw_size'");
    }

    void curvesAreFollowedBelowAParentAndBeyondTheirKeys()
    {
        Studio studio;
        const glm::mat4 turned = glm::rotate(glm::mat4(1.0f), glm::half_pi<float>(), {0, 0, 1});
        studio.object("Child", 0, nullptr)
            .point("parent", studio.object("Parent", 0, nullptr))
            .set("parentinv", turned);
        Node& action = studio.blend.add("AC", "bAction", "Go");
        Node& cycles = Studio::curve(action, "location", 0, {{0, 0}, {24, 1}}, 2).append("modifiers", "FModifier");
        cycles.set("type", 4).own("data", "FMod_Cycles").set("after_mode", 2);
        Studio::curve(action, "rotation_euler", 2, {{0, 0}, {24, glm::radians(360.0)}}).set("extend", 1);
        const std::string text = studio.clipText("Go", "Child");
        const glm::vec3 position = studio.trackAt(text, {"Transform", "position"}, 2.25);
        QVERIFY(glm::distance(position, glm::vec3(0, 2.15625f, 0)) < 0.003f);
        QVERIFY(glm::distance(studio.trackAt(text, {"Transform", "rotation"}, 4.0), glm::vec3(0, 0, 1530)) < 0.2f);
    }

    void colorsAndLampsAreKeyed()
    {
        Studio studio;
        Node& mesh = studio.mesh("Tile", square, {{0, 1, 2}}).set("totcol", 1);
        studio.object("Tile", 1, &mesh.link("mat", &studio.material("Tint", glm::vec3(0.5f)).set("shade_flag", 2)));
        studio.object("Lamp", 10, nullptr);
        studio.object("Label", 4, nullptr);
        Node& action = studio.blend.add("AC", "bAction", "Fade");
        Studio::curve(action, "color", 0, {{0, 1}, {24, 0}});
        Studio::curve(action, "energy", 0, {{0, 3}, {24, 0}});
        VERIFY_CONTAINS(studio.clipText("Fade", "Tile"), "{ time = 1, value = [0, 0.5, 0.5, 1] }");
        VERIFY_CONTAINS(studio.clipText("Fade", "Lamp"), "Light.strength = [\n    { time = 0, value = 3");
        VERIFY_CONTAINS(studio.clipText("Fade", "Label"), "Text.color");
    }

    void onlyRealSoundsAndFontsAreCopied()
    {
        Studio studio;
        studio.packed("SO", "bSound", "beep.mp3", silentWave(1));
        studio.folder.write("own.wav", silentWave(1));
        studio.packed("SO", "bSound", "list.m4a",
                      "ffconcat version 1.0\nfile " + (studio.folder.path() / "own.wav").string() + '\n');
        studio.packed("VF", "VFont", "letter.ttf", "true story");
        studio.blend.add("VF", "VFont", "Bfont").text("name", "<builtin>");
        QCOMPARE(studio.assets.sound(studio.find("SObeep.mp3")), "sounds/beep.wav");
        QCOMPARE(studio.assets.font(studio.find("VFBfont")), "");
        QVERIFY(studio.report().find("Left out") == std::string::npos);
        QCOMPARE(studio.assets.sound(studio.find("SOlist.m4a")), "");
        QCOMPARE(studio.assets.font(studio.find("VFletter.ttf")), "");
        VERIFY_CONTAINS(studio.report(), "sound 'list.m4a'");
        QVERIFY(!Assets::isPlayable(silentWave(0x161)));
    }

    void ffmpegConvertsOtherFormats()
    {
        const std::string ffmpeg = findProgram("ffmpeg").string();
        if (ffmpeg.empty())
            QSKIP("ffmpeg is not installed");
        Studio studio;
        const auto convert = [&](const std::string& from, const std::string& bytes, const std::string& to) {
            const StringList words{ffmpeg, "-i", studio.folder.write(from, bytes).string(),
                                   (studio.folder.path() / to).string()};
            return runProgram(words, std::chrono::seconds(60));
        };
        VERIFY_OK(convert("hum.wav", silentWave(1), "hum.m4a"));
        VERIFY_OK(convert("dot.png", pngOf(Qt::red), "dot.tiff"));
        studio.blend.add("SO", "bSound", "Hum").text("name", "//hum.m4a");
        studio.blend.add("IM", "Image", "Dot").text("name", "//dot.tiff");
        QCOMPARE(studio.assets.sound(studio.find("SOHum")), "sounds/hum.ogg");
        const QImage dot(QString::fromStdString(studio.written(studio.assets.image(studio.find("IMDot"))).string()));
        QCOMPARE(dot.pixelColor(0, 0), QColor(Qt::red));
    }
};

QTEST_GUILESS_MAIN(LegacyAssetsTest)
#include "LegacyAssetsTest.moc"
