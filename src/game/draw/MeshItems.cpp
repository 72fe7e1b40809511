#include "game/draw/MeshItems.h"

#include "core/assets/AssetCache.h"
#include "core/assets/ModelParts.h"
#include "core/assets/NodeRole.h"
#include "core/assets/Primitives.h"
#include "core/base/Diagnostics.h"
#include "core/components/Animation.h"
#include "core/components/Material.h"
#include "core/components/Uniforms.h"
#include "core/interface/Cards.h"
#include "core/interface/PanelPictures.h"
#include "core/light/BakeInput.h"
#include "core/scene/SceneInstance.h"
#include "game/animation/Animators.h"
#include "game/draw/DeformedBounds.h"
#include "game/draw/Placements.h"
#include "game/light/Lightmaps.h"
#include "game/materials/MaterialLibrary.h"
#include "game/materials/Retouches.h"

#include <algorithm>

namespace kiln {
namespace {

const FieldKey modelKey{"Mesh", "model"};
const FieldKey materialKey{"Mesh", "material"};
const FieldKey clipKey{"Animation", "clip"};

std::shared_ptr<const Model> modelOf(Primitive primitive, const std::shared_ptr<const MaterialData>& material)
{
    Model model;
    model.nodes.emplace_back().parts = {{primitiveMesh(primitive), material}};
    return std::make_shared<const Model>(std::move(model));
}

const std::shared_ptr<const Model>& primitiveModel(Primitive primitive)
{
    static const auto models = [] {
        std::vector<std::shared_ptr<const Model>> all;
        for (int each = 0; each <= static_cast<int>(Primitive::Capsule); ++each)
            all.push_back(modelOf(static_cast<Primitive>(each), MaterialLibrary::plain()));
        return all;
    }();
    return models[static_cast<std::size_t>(primitive)];
}

const std::shared_ptr<const Model>& placeholderModel()
{
    static const std::shared_ptr<const Model> model = modelOf(Primitive::Cube, MaterialLibrary::broken());
    return model;
}

} // namespace

MeshItems::MeshItems(SceneInstance& instance, AssetCache& assets, MaterialLibrary& materials, Diagnostics& diagnostics,
                     DrawList& list)
    : m_instance(&instance)
    , m_assets(&assets)
    , m_materials(&materials)
    , m_diagnostics(&diagnostics)
    , m_list(&list)
    , m_panels(&instance.world().service<PanelPictures>())
    , m_retouches(&instance.world().service<Retouches>())
    , m_lightmaps(&instance.world().service<Lightmaps>())
    , m_layerChanges(&instance.world().service<animation::Animators>().changes())
    , m_poser(instance.world())
{}

void MeshItems::beginTick()
{
    findAnimating();
    for (const Slot slot : m_animating) {
        m_drawn[slot].animating = false;
        m_settled.mark(slot);
    }
    m_animating.clear();
    m_ticking = true;
}

void MeshItems::findAnimating()
{
    const World& world = m_instance->world();
    m_drawn.resize(world.slotCount());
    const auto note = [this](Slot slot) {
        if (!m_ticking)
            m_settled.mark(slot);
        else if (!std::exchange(m_drawn[slot].animating, true))
            m_animating.push_back(slot);
    };
    world.column<Animation>().changes().drain(m_animationReader, note);
    m_layerChanges->drain(m_layerReader, note);
}

void MeshItems::update(const Placements& placements, std::span<const Slot> moved, float blend)
{
    const World& world = m_instance->world();
    findAnimating();
    const auto refresh = [&](Slot slot) {
        rebuild(slot);
        place(slot, placements.matrix(slot));
    };

    const Column<Mesh>& meshes = world.column<Mesh>();
    const Column<Material>& overrides = world.column<Material>();
    // Overrides come first, so that those of a new object are applied once, when its parts are made.
    overrides.changes().drain(m_materialReader, [this](Slot slot) { assignMaterials(slot, true); });
    const Column<Uniforms>& uniforms = world.column<Uniforms>();
    uniforms.changes().drain(m_uniformsReader, [this](Slot slot) { assignMaterials(slot, true); });
    followProperties();
    meshes.changes().drain(m_meshReader, refresh);
    world.column<Panel>().changes().drain(m_panelReader, [&](Slot slot) {
        if (!world.column<Panel>().has(slot))
            m_panels->bySlot.erase(slot);
        refresh(slot);
        assignMaterials(slot, true);
    });
    world.sleepChanges().drain(m_sleepReader, refresh);
    if (m_materialsRevision != m_materials->revision()) {
        m_materialsRevision = m_materials->revision();
        for (const Slot slot : meshes.owners()) {
            if (!meshes.read(slot).model.empty() || !meshes.read(slot).material.empty())
                refresh(slot);
            if (uniforms.has(slot) || (overrides.has(slot) && usesFiles(overrides.read(slot))))
                assignMaterials(slot, true);
        }
    }
    followRetouches(placements);
    if (std::exchange(m_lightmapsRevision, m_lightmaps->revision()) != m_lightmaps->revision()) {
        for (const Slot slot : meshes.owners())
            assignLight(slot, meshes.read(slot));
    }
    m_settled.drain(m_settledReader, [&](Slot slot) {
        if (!m_drawn[slot].animating) {
            pose(slot, 1.0f);
            place(slot, placements.matrix(slot));
        }
    });
    for (const Slot slot : m_animating) {
        pose(slot, blend);
        place(slot, placements.matrix(slot));
    }
    for (const Slot slot : moved)
        place(slot, placements.matrix(slot));
}

std::vector<std::uint32_t> MeshItems::itemsOf(Slot slot) const
{
    std::vector<std::uint32_t> items;
    if (slot < m_drawn.size())
        std::ranges::transform(m_drawn[slot].parts, std::back_inserter(items), &Part::item);
    return items;
}

std::vector<StaticPart> MeshItems::staticParts() const
{
    std::vector<StaticPart> all;
    World& world = m_instance->world();
    for (const Slot slot : world.column<Mesh>().owners()) {
        const Mesh& mesh = world.column<Mesh>().read(slot);
        for (std::uint32_t index = 0; mesh.isStatic && index < m_drawn[slot].parts.size(); ++index) {
            const Part& part = m_drawn[slot].parts[index];
            const DrawItem& item = m_list->items[part.item];
            all.push_back({world.idOf(slot), index, world.at(slot).label(),
                           m_instance->locate(slot, {"Mesh", "static"}), part.source->mesh, item.material,
                           item.transform, mesh.lightmapDetail, mesh.shadows, item.deformation != nullptr});
        }
    }
    return all;
}

const Mesh* MeshItems::meshOf(Slot slot) const
{
    static const Mesh plane{.primitive = Primitive::Plane};
    const World& world = m_instance->world();
    const Mesh* own = world.column<Mesh>().find(slot);
    return own || !world.column<Panel>().has(slot) ? own : &plane;
}

void MeshItems::rebuild(Slot slot)
{
    const Mesh* mesh = meshOf(slot);
    // A hidden mesh loads too: it may be shown at any tick, and its faults should be known before that.
    std::shared_ptr<const Model> model = mesh ? modelFor(slot, *mesh) : nullptr;
    if (mesh && (!mesh->visible || m_instance->world().isAsleep(slot)))
        model = nullptr;
    if (model != m_drawn[slot].model) {
        replaceParts(slot, std::move(model));
        pose(slot, 1.0f);
    }
    assignMaterials(slot, false);
    if (mesh)
        assignLight(slot, *mesh);
}

void MeshItems::assignLight(Slot slot, const Mesh& mesh)
{
    std::vector<Part>& parts = m_drawn[slot].parts;
    for (std::uint32_t index = 0; index < parts.size(); ++index) {
        DrawItem& item = m_list->items[parts[index].item];
        const auto lightOf = [&item] {
            return std::tuple(item.mesh.get(), item.lightmapOrigin, item.castsShadow, item.maySimplify);
        };
        const auto before = lightOf();
        // Kept so that no new mesh has its address.
        const auto kept = std::exchange(item.mesh, m_retouches->meshOf(*parts[index].source));
        if (!item.deformation)
            parts[index].bounds = item.mesh->bounds;
        item.castsShadow = mesh.shadows;
        item.maySimplify = mesh.simplify;
        if (mesh.isStatic)
            m_lightmaps->unwrap(m_instance->world().idOf(slot), index, item);
        if (lightOf() != before)
            m_list->replaced.mark(parts[index].item);
    }
}

std::shared_ptr<const Model> MeshItems::modelFor(Slot slot, const Mesh& mesh)
{
    if (mesh.model.empty())
        return primitiveModel(mesh.primitive);
    const AssetCache::Asset<Model>& asset = m_assets->model(mesh.model, m_instance->locate(slot, modelKey));
    const Result<std::shared_ptr<const Model>> shown = partOf(asset.data, mesh.part);
    if (!shown)
        m_diagnostics->warning({m_instance->locate(slot, {"Mesh", "part"}), shown.error().message});
    return asset.failed || !shown ? placeholderModel() : *shown;
}

void MeshItems::replaceParts(Slot slot, std::shared_ptr<const Model> model)
{
    Drawn& drawn = m_drawn[slot];
    for (const Part& part : drawn.parts)
        m_itemPool.giveBack(part.item);
    drawn.parts.clear();
    drawn.model = std::move(model);
    for (int node = 0; drawn.model && node < std::ssize(drawn.model->nodes); ++node) {
        if (!NodeRole::of(drawn.model->nodes[node].name).isDrawn)
            continue;
        for (const ModelPart& source : drawn.model->nodes[node].parts)
            drawn.parts.push_back(addPart(slot, node, source));
    }
}

MeshItems::Part MeshItems::addPart(Slot slot, int node, const ModelPart& source)
{
    Part part{m_itemPool.take(), node, &source};
    part.bounds = source.mesh->bounds;

    DrawItem& item = m_list->items[part.item];
    item.mesh = source.mesh;
    item.owner = slot;
    const bool skinned = source.mesh->isSkinned() && m_drawn[slot].model->nodes[node].skin >= 0;
    if (skinned || !source.mesh->morphTargets.empty()) {
        item.deformation = std::make_unique<Deformation>();
        std::weak_ptr<const DeformedBounds>& shared = m_deformedBounds[source.mesh.get()];
        part.deformedBounds = shared.expired() ? std::make_shared<const DeformedBounds>(*source.mesh) : shared.lock();
        shared = part.deformedBounds;
    }
    return part;
}

void MeshItems::assignMaterials(Slot slot, bool overridesChanged)
{
    const Mesh* mesh = meshOf(slot);
    if (!mesh)
        return;
    const std::shared_ptr<const MaterialData> file =
        mesh->material.empty() ? nullptr : m_materials->file(mesh->material, m_instance->locate(slot, materialKey));

    for (Part& part : m_drawn[slot].parts) {
        const std::shared_ptr<const MaterialData> base =
            file && !part.source->material->broken ? file : m_retouches->materialOf(*part.source, *m_materials);
        if (base == part.base && !overridesChanged)
            continue;
        part.base = base;
        m_list->items[part.item].material = ownMaterial(slot, base);
        m_list->replaced.mark(part.item);
    }
}

std::shared_ptr<const MaterialData> MeshItems::ownMaterial(Slot slot, const std::shared_ptr<const MaterialData>& base)
{
    const Object object = m_instance->world().at(slot);
    const auto* panel = object.find<Panel>();
    if (!panel && !object.find<Material>() && !object.find<Uniforms>()
        && !(base->shader && noteFollowed(*base->shader)))
        return base;

    const auto locate = [this, slot](FieldKey key) { return m_instance->locate(slot, key); };
    MaterialData material = m_materials->forObject(object, panel ? showing(slot, *panel, *base) : *base, locate);
    if (material.shader)
        noteFollowed(*material.shader);
    return m_ownMaterials.share(std::move(material));
}

MaterialData MeshItems::showing(Slot slot, const Panel& panel, MaterialData material)
{
    const glm::ivec2 size(panel.width, panel.height);
    std::shared_ptr<LiveTexture>& live = m_panels->bySlot[slot];
    std::shared_ptr<const Image> standIn = live && live->size == size ? live->standIn.lock() : nullptr;
    if (!standIn) {
        standIn = std::make_shared<const Image>(Image{size.x, size.y, {}});
        live = std::make_shared<LiveTexture>(
            LiveTexture{panel.source.text(), standIn, size, TextureWrap::Clamp, true, LiveTexture::Foreign()});
    }
    material.textures[BaseColorSlot] = {standIn};
    material.surface.baseColor = glm::vec4(1.0f);
    material.surface.alphaMode = panel.transparent ? AlphaMode::Blend : AlphaMode::Opaque;
    if (!panel.lit)
        material.surface.shading = Shading::Unlit;
    return material;
}

bool MeshItems::noteFollowed(const CustomShader& shader)
{
    bool follows = false;
    for (const ShaderParameter& parameter : shader.parameters) {
        if (!parameter.property.empty()) {
            m_followed.try_emplace(parameter.property);
            follows = true;
        }
    }
    return follows;
}

void MeshItems::followProperties()
{
    std::vector<Slot> changed;
    for (auto& [name, reader] : m_followed) {
        const auto isFollowedBy = [this, property = name](const Part& part) {
            const CustomShader* shader = m_list->items[part.item].material->shader.get();
            return shader && std::ranges::count(shader->parameters, property, &ShaderParameter::property) > 0;
        };
        if (const Column<Value>* values = m_instance->world().findProperty(name)) {
            values->changes().drain(reader, [&](Slot slot) {
                if (std::ranges::any_of(m_drawn[slot].parts, isFollowedBy))
                    changed.push_back(slot);
            });
        }
    }
    for (const Slot slot : changed)
        assignMaterials(slot, true);
}

void MeshItems::followRetouches(const Placements& placements)
{
    if (std::exchange(m_retouchesRevision, m_retouches->revision()) == m_retouches->revision())
        return;
    const Column<Mesh>& meshes = m_instance->world().column<Mesh>();
    const auto isTouched = [this](const Part& part) { return m_retouches->touches(*part.source); };
    for (const Slot slot : meshes.owners()) {
        if (std::ranges::none_of(m_drawn[slot].parts, isTouched))
            continue;
        assignMaterials(slot, false);
        assignLight(slot, meshes.read(slot));
        place(slot, placements.matrix(slot));
    }
}

void MeshItems::pose(Slot slot, float blend)
{
    Drawn& drawn = m_drawn[slot];
    if (!drawn.model)
        return;
    checkClip(slot);
    const Pose& posed = m_poser.pose(slot, *drawn.model, blend);

    for (Part& part : drawn.parts) {
        part.toObject = posed.matrix(part.node);
        DrawItem& item = m_list->items[part.item];
        if (!item.deformation)
            continue;
        item.deformation->morphWeights = posed.morphWeights(part.node);
        item.deformation->morphWeights.resize(item.mesh->morphTargets.size());
        if (const int index = drawn.model->nodes[part.node].skin; index >= 0 && item.mesh->isSkinned()) {
            const Skin& skin = drawn.model->skins[index];
            item.deformation->joints.resize(skin.joints.size());
            for (std::size_t joint = 0; joint < skin.joints.size(); ++joint)
                item.deformation->joints[joint] = posed.matrix(skin.joints[joint]) * skin.inverseBind[joint];
            part.toObject = glm::mat4(1.0f);
        }
        part.bounds = part.deformedBounds->of(*item.deformation);
    }
}

void MeshItems::checkClip(Slot slot)
{
    const Animation* animation = m_instance->world().column<Animation>().find(slot);
    const Model& model = *m_drawn[slot].model;
    if (!animation || (animation->clip.empty() && model.clips.empty()))
        return;
    const Result<const AnimationClip*> clip = findClip(model, animation->clip.text());
    if (!clip && &model != placeholderModel().get())
        m_diagnostics->warning({m_instance->locate(slot, clipKey), clip.error().message});
}

void MeshItems::place(Slot slot, const glm::mat4& toWorld)
{
    for (const Part& part : m_drawn[slot].parts) {
        DrawItem& item = m_list->items[part.item];
        item.transform = toWorld * part.toObject;
        item.bounds = part.bounds.transformed(item.transform);
        m_list->moved.mark(part.item);
    }
}

} // namespace kiln
