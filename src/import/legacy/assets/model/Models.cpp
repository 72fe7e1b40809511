#include "import/legacy/assets/model/Models.h"

#include "core/base/Text.h"
#include "import/legacy/assets/mesh/ReadPolygons.h"
#include "import/legacy/assets/model/GlbAnimation.h"
#include "import/legacy/assets/model/Primitives.h"

namespace kiln::legacy::assets {
namespace {

/// A model's root node has the name of its file, and would be found in place of a bone of that name.
std::string fileNameApart(std::string name, const Skeleton& skeleton)
{
    return skeleton.indexOf(name) < 0 ? std::move(name) : name + " (model)";
}

/// The faces that have one finish.
struct Batch {
    Struct material;
    const Finish* finish = nullptr;
    std::vector<const Face*> faces;
};

class MeshModelMaker {
public:
    MeshModelMaker(const Recipe& recipe, Workshop& workshop)
        : m_recipe(&recipe)
        , m_workshop(&workshop)
        , m_title(concat("mesh '", recipe.mesh.name(), '\''))
        , m_polygons(readPolygons(recipe.mesh))
    {}

    MadeModel make()
    {
        Conversion& conversion = m_workshop->conversion;
        if (m_recipe->mesh.isMissing())
            conversion.report.leftOut(m_title, "", "its library is missing, so a cube is its placeholder");
        m_keys = readShapeKeys(m_recipe->mesh, m_recipe->groups, m_polygons, conversion.report);
        if (!applyModifiers(m_polygons, m_recipe->modifiers, m_workshop->growth))
            conversion.report.approximated(m_title, "modifiers",
                                           "they would make too many faces, so not all are applied in full");
        for (const glm::vec3 position : m_polygons.positions())
            m_made.file.bounds.add(position);
        if (m_polygons.faces.empty())
            return m_made;

        gatherBatches();
        describeBatches();
        std::string name = m_recipe->mesh.name();
        if (m_recipe->armature) {
            const Skeleton skeleton(m_recipe->armature);
            addSkin(skeleton);
            name = fileNameApart(name, skeleton);
        }
        const std::vector<int> nodes = addMeshes();
        m_made.clips = addShapeClips(m_glb, m_keys, nodes, *m_workshop);
        std::string bytes = m_glb.bytes();
        m_recipe->mesh.file().spend(bytes.size());
        m_made.file.path = conversion.draft.add("models", name, ".glb", std::move(bytes));
        conversion.report.converted(m_title, "", m_made.file.path);
        return m_made;
    }

private:
    void gatherBatches()
    {
        const std::vector<Struct>& materials = m_recipe->materials;
        std::map<std::pair<int, const Finish*>, std::size_t> known;
        std::map<std::tuple<int, std::string, int>, std::vector<std::size_t>> alike;
        std::vector<std::pair<int, Batch>> bySlot;
        for (const Face& face : m_polygons.faces) {
            const int slot = std::clamp(face.slot, 0, std::max(static_cast<int>(materials.size()), 1) - 1);
            const Struct material = materials.empty() ? Struct() : materials[slot];
            const Finish& finish = m_workshop->finishes.of(material, face.look, m_polygons.hasColors());
            const auto [place, isNew] = known.try_emplace({slot, &finish}, bySlot.size());
            if (isNew) {
                // Faces with different settings may well come to the same.
                std::vector<std::size_t>& others =
                    alike[{slot, finish.color.path, static_cast<int>(finish.surface.alphaMode)}];
                const auto same = std::ranges::find_if(
                    others, [&](std::size_t each) { return *bySlot[each].second.finish == finish; });
                if (same != others.end()) {
                    place->second = *same;
                } else {
                    others.push_back(bySlot.size());
                    bySlot.emplace_back(slot, Batch{material, &finish});
                }
            }
            bySlot[place->second].second.faces.push_back(&face);
        }
        std::ranges::stable_sort(bySlot, {}, &std::pair<int, Batch>::first);
        m_batches.reserve(bySlot.size());
        for (auto& [slot, batch] : bySlot)
            m_batches.push_back(std::move(batch));
    }

    void describeBatches()
    {
        ModelFile& file = m_made.file;
        file.isVisible = false;
        file.castsShadows = false;
        for (const Batch& batch : m_batches) {
            const Finish& finish = *batch.finish;
            if (batch.material && (file.materials.empty() || file.materials.back() != finish.name))
                file.materials.push_back(finish.name);
            if (!finish.isDrawn)
                continue;
            if (!std::exchange(file.isVisible, true)) {
                m_made.material = batch.material;
                m_made.isTextured = finish.hidesOwnColor;
            }
            file.castsShadows = file.castsShadows || finish.castsShadows;
            if (finish.usesObjectColor && !file.tinted)
                file.tinted = finish.surface.baseColor;
        }
        const auto differs = [&file](const Batch& batch) {
            const Finish& finish = *batch.finish;
            return finish.isDrawn && (!finish.usesObjectColor || finish.surface.baseColor != file.tinted);
        };
        if (file.tinted && std::ranges::any_of(m_batches, differs))
            m_workshop->conversion.report.approximated(m_title, "",
                                                       "an object's colour gives all its materials one colour");
    }

    void addSkin(const Skeleton& skeleton)
    {
        const int top = m_glb.addTopNode("(armature from mesh)", m_recipe->fromArmature);
        int node = addBones(m_glb, skeleton, top);
        Glb::Json joints;
        std::vector<float> inverseBinds;
        const auto addJoint = [&](int joint, const glm::mat4& rest) {
            const glm::mat4 inverse = glm::inverse(m_recipe->fromArmature * rest);
            joints.push_back(joint);
            inverseBinds.insert(inverseBinds.end(), &inverse[0][0], &inverse[0][0] + 16);
        };
        for (const Skeleton::Bone& bone : skeleton.bones())
            addJoint(node++, bone.rest);
        addJoint(top, glm::mat4(1.0f));
        m_glb.add("skins", {{"joints", joints}, {"inverseBindMatrices", m_glb.addFloats(std::move(inverseBinds), 16)}});

        Binding& binding = m_binding.emplace(Binding{{}, static_cast<int>(skeleton.bones().size())});
        binding.joints.reserve(m_recipe->groups.size());
        for (const std::string& group : m_recipe->groups) {
            const int bone = skeleton.indexOf(group);
            binding.joints.push_back(bone >= 0 && skeleton.bones()[bone].deforms() ? bone : -1);
        }
        m_made.file.followsParent = true;
    }

    /// Faces that are only drawn, or that only collide, have nodes of their own, whose names say so to Kiln.
    std::vector<int> addMeshes()
    {
        Primitives primitives(m_glb, m_polygons, m_recipe->mesh, m_binding ? &*m_binding : nullptr, *m_workshop);
        const bool anyCollides =
            std::ranges::any_of(m_batches, [](const Batch& each) { return each.finish->collides; });
        Glb::Json both;
        Glb::Json drawn;
        Glb::Json colliding;
        for (const Batch& batch : m_batches) {
            const Finish& finish = *batch.finish;
            const bool isPlain = finish.isDrawn && finish.collides && !finish.isWire;
            if (finish.isDrawn)
                (isPlain ? both : drawn).push_back(primitives.add(batch.faces, finish, finish.isWire));
            // A model needs some mesh.
            if (!isPlain && (finish.collides || (!anyCollides && !m_made.file.isVisible)))
                colliding.push_back(primitives.add(batch.faces, Finish{finish.name}, false));
        }
        std::vector<int> nodes;
        addMesh(drawn.empty() && colliding.empty() ? "(mesh)" : "(mesh)-col", both, nodes);
        addMesh("(mesh with no physics)", drawn, nodes);
        addMesh("(mesh)-colonly", colliding, nodes);
        return nodes;
    }

    void addMesh(const std::string& name, const Glb::Json& primitives, std::vector<int>& nodes)
    {
        if (primitives.empty())
            return;
        Glb::Json mesh{{"name", m_recipe->mesh.name()}, {"primitives", primitives}};
        for (const ShapeKey& key : m_keys) {
            mesh["weights"].push_back(key.value);
            mesh["extras"]["targetNames"].push_back(key.name);
        }
        nodes.push_back(m_glb.addTopNode(name, glm::mat4(1.0f)));
        const int index = m_glb.add("meshes", std::move(mesh));
        m_glb.item("nodes", nodes.back())["mesh"] = index;
        if (m_binding)
            m_glb.item("nodes", nodes.back())["skin"] = 0;
    }

    const Recipe* m_recipe;
    Workshop* m_workshop;
    std::string m_title;
    Polygons m_polygons;
    std::vector<ShapeKey> m_keys;
    std::vector<Batch> m_batches; ///< By slot.
    std::optional<Binding> m_binding;
    Glb m_glb;
    MadeModel m_made;
};

} // namespace

MadeModel makeMeshModel(const Recipe& recipe, Workshop& workshop)
{
    return MeshModelMaker(recipe, workshop).make();
}

MadeModel makeArmatureModel(const Skeleton& skeleton, const std::string& name, Workshop& workshop)
{
    MadeModel made;
    if (skeleton.bones().empty())
        return made;
    Glb glb;
    const int firstBone = addBones(glb, skeleton, glb.addTopNode("(armature)", glm::mat4(1.0f)));
    made.clips = addBoneClips(glb, skeleton, firstBone, workshop);
    for (const Skeleton::Bone& bone : skeleton.bones())
        made.file.bounds.add(glm::vec3(bone.rest[3]));
    made.file.path = workshop.conversion.draft.add("models", fileNameApart(name, skeleton), ".glb", glb.bytes());
    workshop.conversion.report.converted(concat("armature '", name, '\''), "", made.file.path);
    return made;
}

} // namespace kiln::legacy::assets
