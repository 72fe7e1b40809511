#include "game/scenes/ModelProperties.h"

#include "core/project/Converters.h"
#include "game/draw/Stage.h"

namespace kiln {

const CustomProperties::List& ModelProperties::shownFor(Stage& stage, Name model, Name part)
{
    static const CustomProperties::List none;
    if (model.empty())
        return none;
    auto& self = stage.world().service<ModelProperties>();
    if (const auto known = self.m_sources.find(model); known != self.m_sources.end() && !known->second.asset)
        self.m_sources.erase(known); // The file may have come since.
    Source& source = self.sourceOf(stage.assets(), model, {});
    readAgain(source);
    return source.properties.of(part);
}

void ModelProperties::give(Stage& stage, bool afterEdits)
{
    AssetCache& assets = stage.assets();
    const Column<Mesh>& meshes = m_world->column<Mesh>();
    std::vector<Slot> due;
    std::vector<Name> converting;
    meshes.changes().drain(m_meshChanges, [&](Slot slot) {
        const Mesh* mesh = meshes.find(slot);
        if (!mesh || mesh->model.empty())
            return;
        due.push_back(slot);
        if (m_sources.contains(mesh->model))
            return;
        const Source& source = sourceOf(assets, mesh->model, stage.instance().locate(slot, {"Mesh", "model"}));
        if (source.asset && findConverter(mesh->model.text()))
            converting.push_back(mesh->model);
    });
    for (const Name model : converting) // Only now, so that they are converted side by side.
        assets.modelNow(model, {});

    if (std::exchange(m_revision, assets.revision()) != assets.revision()) {
        for (auto& [model, source] : m_sources) {
            if (const std::optional<CustomProperties> before = readAgain(source); before && !source.properties.empty())
                giveChanged(stage.instance(), model, *before);
        }
    }
    const auto hasAny = [](const auto& each) { return !each.second.properties.empty(); };
    const bool concernsAll = afterEdits && std::ranges::any_of(m_sources, hasAny);
    for (const Slot slot : concernsAll ? meshes.owners() : std::span<const Slot>(due))
        giveMissing(slot);
}

ModelProperties::Source& ModelProperties::sourceOf(AssetCache& assets, Name model, const Location& user)
{
    const auto [place, isNew] = m_sources.try_emplace(model);
    Source& source = place->second;
    if (const Result<std::filesystem::path> file = isNew ? assets.files().resolve(model.text()) : Error()) {
        source.asset = &assets.model(model, user);
        source.version = source.asset->data;
        source.file = *file;
        source.properties = CustomProperties::read(lastConverted(*file));
    }
    return source;
}

std::optional<CustomProperties> ModelProperties::readAgain(Source& source)
{
    if (!source.asset || !source.asset->data || source.asset->data == source.version.lock())
        return {};
    source.version = source.asset->data;
    return std::exchange(source.properties, CustomProperties::read(lastConverted(source.file)));
}

void ModelProperties::giveMissing(Slot slot)
{
    const Mesh& mesh = m_world->column<Mesh>().read(slot);
    const auto source = m_sources.find(mesh.model);
    if (source == m_sources.end())
        return;
    for (const auto& [name, value] : source->second.properties.of(mesh.part)) {
        if (Column<Value>& column = m_world->property(name); !column.has(slot))
            column.ensure(slot) = value;
    }
}

/// Such a value replaces what play has made of it, as a live edit does. None is taken away, since logic may count on
/// it.
void ModelProperties::giveChanged(const SceneInstance& instance, Name model, const CustomProperties& before)
{
    const Column<Mesh>& meshes = m_world->column<Mesh>();
    for (const Slot slot : meshes.owners()) {
        const Mesh& mesh = meshes.read(slot);
        if (mesh.model != model)
            continue;
        const Part* origin = instance.originOf(slot);
        for (const auto& [name, value] : m_sources.at(model).properties.of(mesh.part)) {
            const Value* old = before.find(mesh.part, name);
            if ((!old || *old != value) && !(origin && origin->find(FieldKey::property(name))))
                m_world->property(name).ensure(slot) = value;
        }
    }
}

} // namespace kiln
