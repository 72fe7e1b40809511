#pragma once

#include "render/shader/Features.h"
#include "render/store/ShaderStore.h"
#include "render/store/TexelTable.h"
#include "render/store/TextureStore.h"

namespace kiln {

/// The part of a material that takes OpenGL state: its shader, textures and uniforms.
/// Materials that differ only in their numbers share a Look, and so a draw call.
struct Look {
    std::shared_ptr<const MaterialData> example; ///< The first material that had it.
    std::shared_ptr<const CustomShader> shader;  ///< Shared by all looks with the same stages; null if built in.
    Features features;
    std::array<GpuTexture, TextureSlotCount> textures;
    std::array<glm::mat3, TextureSlotCount> uvMappings{}; ///< kiln_uvMappings of shaders/surface/material.glsl.
    std::uint32_t serial = 0;                             ///< Orders looks in the same way on every run.
};

struct GpuMaterial {
    std::shared_ptr<const Look> look;
    Features needs;           ///< What its numbers call for beyond the look's features.
    TexelTable::Range values; ///< In the store's table.
};

/// Keeps each material's numbers in one table, for as long as it is used.
class MaterialStore {
public:
    MaterialStore(Gl& gl, TextureStore& textures, Diagnostics& diagnostics);

    /// Null gives the default material.
    std::shared_ptr<const GpuMaterial> obtain(const std::shared_ptr<const MaterialData>& data);

    ShaderStore& shaders() { return m_shaders; }
    TexelTable& table() { return m_table; }

private:
    GpuMaterial makeMaterial(const std::shared_ptr<const MaterialData>& data, const ShaderStore::Shader& shader);
    Look makeLook(const std::shared_ptr<const MaterialData>& data, std::shared_ptr<const CustomShader> shader);

    TextureStore* m_textures;
    Diagnostics* m_diagnostics;
    TexelTable m_table;
    std::shared_ptr<const MaterialData> m_default;
    ShaderStore m_shaders;
    SharedStore<std::string, Look> m_looks;
    SharedStore<std::pair<std::shared_ptr<const MaterialData>, const CustomShader*>, GpuMaterial> m_materials;
    std::uint32_t m_nextSerial = 0;
};

} // namespace kiln
