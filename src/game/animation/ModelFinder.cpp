#include "game/animation/ModelFinder.h"

#include "core/components/Mesh.h"
#include "core/scene/SceneInstance.h"

namespace kiln::animation {

const AssetCache::Asset<Model>* ModelFinder::find(Slot slot)
{
    const Mesh* mesh = m_instance.world().column<Mesh>().find(slot);
    if (!mesh || mesh->model.empty())
        return nullptr;
    const AssetCache::Asset<Model>*& asset = m_known[mesh->model];
    if (!asset) {
        const Location user = m_instance.locate(slot, {"Mesh", "model"});
        asset = m_loading == Loading::Wait ? &m_assets.modelNow(mesh->model, user) : &m_assets.model(mesh->model, user);
    }
    return asset;
}

} // namespace kiln::animation
