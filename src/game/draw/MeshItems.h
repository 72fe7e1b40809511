#pragma once

#include "core/draw/DrawList.h"
#include "core/world/Column.h"
#include "game/animation/Poser.h"
#include "game/draw/ItemPool.h"
#include "game/materials/MaterialPool.h"

#include <unordered_map>

namespace kiln {

class AssetCache;
class DeformedBounds;
class Diagnostics;
class Lightmaps;
class MaterialLibrary;
class Placements;
class Retouches;
class SceneInstance;
struct Mesh;
struct Panel;
struct PanelPictures;
struct StaticPart;

/// Keeps the items of a DrawList in step with the objects' Mesh, Material, Uniforms, Animation and Panel components.
class MeshItems {
public:
    MeshItems(SceneInstance& instance, AssetCache& assets, MaterialLibrary& materials, Diagnostics& diagnostics,
              DrawList& list);

    /// Poses that change from now on are blended, until the next call.
    void beginTick();
    void update(const Placements& placements, std::span<const Slot> moved, float blend);

    /// Indices into the list's items.
    std::vector<std::uint32_t> itemsOf(Slot slot) const;
    std::vector<StaticPart> staticParts() const;

private:
    /// One DrawItem of an object.
    struct Part {
        std::uint32_t item = 0;
        int node = 0;
        const ModelPart* source = nullptr;
        std::shared_ptr<const MaterialData> base; ///< What the item's material was made from.
        std::shared_ptr<const DeformedBounds> deformedBounds;
        glm::mat4 toObject{1.0f};
        Bounds bounds; ///< As posed, before `toObject`.
    };

    struct Drawn {
        std::shared_ptr<const Model> model;
        std::vector<Part> parts;
        bool animating = false; ///< Listed in m_animating.
    };

    /// Null if it has none. A Panel stands for a plane.
    const Mesh* meshOf(Slot slot) const;
    void rebuild(Slot slot);
    std::shared_ptr<const Model> modelFor(Slot slot, const Mesh& mesh);
    void replaceParts(Slot slot, std::shared_ptr<const Model> model);
    Part addPart(Slot slot, int node, const ModelPart& source);
    /// Gives the items their lightmaps, and the Mesh's switches.
    void assignLight(Slot slot, const Mesh& mesh);
    void assignMaterials(Slot slot, bool overridesChanged);
    /// `base` itself, unless the object has overrides, uniforms or properties that the shader follows.
    std::shared_ptr<const MaterialData> ownMaterial(Slot slot, const std::shared_ptr<const MaterialData>& base);
    /// `material` with a Panel's picture for its base colour.
    MaterialData showing(Slot slot, const Panel& panel, MaterialData material);
    /// Returns whether the shader follows any property.
    bool noteFollowed(const CustomShader& shader);
    void followProperties();
    void followRetouches(const Placements& placements);
    void findAnimating();
    void pose(Slot slot, float blend);
    void checkClip(Slot slot);
    void place(Slot slot, const glm::mat4& toWorld);

    SceneInstance* m_instance;
    AssetCache* m_assets;
    MaterialLibrary* m_materials;
    Diagnostics* m_diagnostics;
    DrawList* m_list;

    std::vector<Drawn> m_drawn; ///< By slot.
    ItemPool m_itemPool{*m_list};
    MaterialPool m_ownMaterials;
    /// An entry lives no longer than the parts that share it, and those keep its mesh alive.
    std::unordered_map<const MeshData*, std::weak_ptr<const DeformedBounds>> m_deformedBounds;
    PanelPictures* m_panels;
    Retouches* m_retouches;
    std::uint64_t m_retouchesRevision = 0;
    Lightmaps* m_lightmaps;
    std::uint64_t m_lightmapsRevision = 0;
    const ChangeSet* m_layerChanges;
    animation::Poser m_poser;
    std::vector<Slot> m_animating; ///< Their pose has changed since the last beginTick().
    ChangeSet m_settled;           ///< To be posed once, with no blending.
    ChangeSet::Reader m_settledReader;
    bool m_ticking = false;
    std::uint64_t m_materialsRevision = 0;
    ChangeSet::Reader m_meshReader;
    ChangeSet::Reader m_panelReader;
    ChangeSet::Reader m_sleepReader;
    ChangeSet::Reader m_materialReader;
    ChangeSet::Reader m_uniformsReader;
    std::unordered_map<Name, ChangeSet::Reader> m_followed; ///< The properties that shaders follow.
    ChangeSet::Reader m_animationReader;
    ChangeSet::Reader m_layerReader;
};

} // namespace kiln
