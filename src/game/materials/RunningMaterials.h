#pragma once

#include "core/glsl/MaterialAccess.h"

namespace kiln {

class AssetCache;
class MaterialLibrary;
class SceneInstance;

/// Answers for a Stage's materials from their files, so that no answer depends on what has been drawn or loaded.
class RunningMaterials final : public MaterialAccess {
public:
    RunningMaterials(SceneInstance& instance, AssetCache& assets, MaterialLibrary& materials);

    Result<MaterialInfo> describe(Name file) override;
    std::vector<MaterialInfo> describe(Object object) override;
    Result<> change(Name file, FieldKey key, const Value& value) override;

private:
    const SceneInstance* m_instance;
    AssetCache* m_assets;
    MaterialLibrary* m_materials;
};

} // namespace kiln
