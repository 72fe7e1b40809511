#include "game/draw/Stage.h"

#include "game/animation/keyframes/ClipStore.h"
#include "game/light/Lightmaps.h"
#include "game/terrain/TerrainLibrary.h"
#include "game/textures/TextureModule.h"

namespace kiln {

Stage::Stage(Document& document, AssetCache& assets, Diagnostics& diagnostics, const Scene* scene)
    : m_document(&document)
    , m_assets(&assets)
    , m_prefabs(document.files(), diagnostics)
    , m_instance(scene ? *scene : document.scene(), &m_prefabs)
    , m_materials(document, assets, diagnostics)
    , m_access(m_instance, assets, m_materials)
    , m_extractor(m_instance, assets, m_materials, diagnostics)
{
    serveTextures(m_instance.world(), m_materials.textures());
    world().service<keyframes::ClipStore>().connect(document, diagnostics);
    world().service<TerrainLibrary>().serve(document, diagnostics);
    document.addObserver(*this);
}

Stage::~Stage()
{
    m_document->removeObserver(*this);
}

void Stage::loadAll(const std::function<void(const AssetCache::Loading&)>& onProgress)
{
    // A model's arrival can start further loads, for the textures that its overrides name.
    for (m_extractor.extract(); !m_assets->loading().empty(); m_extractor.extract()) {
        if (onProgress)
            onProgress(m_assets->loading().front());
        m_assets->wait(std::chrono::milliseconds(100));
    }
}

void Stage::reloadChanged()
{
    m_assets->reloadChanged();
    m_materials.reloadChanged();
    world().service<keyframes::ClipStore>().reloadChanged();
    world().service<TerrainLibrary>().reloadChanged();
    world().service<Lightmaps>().reloadChanged();
    if (m_prefabs.reloadChanged())
        m_instance.rebuildInstances();
}

void Stage::afterEdit(const Edit& edit)
{
    m_instance.follow(m_document->scene(), edit);
    if (const auto* set = std::get_if<SetMaterialField>(&edit))
        m_materials.fileEdited(set->file);
    const auto* text = std::get_if<SetFileText>(&edit);
    if (!text)
        return;
    m_materials.shaders().reloadChanged();
    world().service<keyframes::ClipStore>().reloadChanged();
    world().service<TerrainLibrary>().fileEdited(text->file);
    if (isPrefabFile(text->file.text()) && m_prefabs.reloadChanged())
        m_instance.rebuildInstances();
}

} // namespace kiln
