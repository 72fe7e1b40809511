#pragma once

#include "render/glsl/SuppliedValues.h"
#include "render/shader/Program.h"
#include "render/store/TextureStore.h"

namespace kiln {

struct Stores;
struct SurfaceProgram;

/// A value for every uniform of a custom shader: one material's, Kiln's, or else the source's own.
/// All are sent each time, so nothing is left over from another material that has the same program.
class CustomUniforms {
public:
    /// Warns of each of the material's values that the shader has no use for.
    CustomUniforms(Stores& stores, const SurfaceProgram& program, const CustomShader& shader,
                   const MaterialData& material);

    void send(float time) const;

    /// Whether items must be drawn one by one, with sendItem() before each.
    bool differByItem() const { return !m_itemValues.empty(); }
    void sendItem(const ItemView& item) const;

private:
    Result<> assign(Stores& stores, const Uniform& given, const SurfaceProgram& program, const CustomShader& shader);

    Gl* m_gl;
    std::vector<ProgramUniform> m_values; ///< With the user's names.
    std::optional<GLint> m_time;
    std::vector<std::pair<ProgramUniform, const SuppliedValue*>> m_itemValues;
    std::vector<GpuTexture> m_textures; ///< For the units from FirstCustomUnit.
};

} // namespace kiln
