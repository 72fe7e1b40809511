#pragma once

#include "core/assets/MeshData.h"
#include "render/glsl/PatchLayout.h"
#include "render/glsl/UnsetUniforms.h"
#include "render/shader/Features.h"
#include "render/shader/ShaderManager.h"
#include "render/store/SharedStore.h"

namespace kiln {

class Diagnostics;

/// What the ShaderManager calls the variants of the built-in material.
constexpr const char* standardProgram = "standard";

/// A program that draws items, with Kiln's own samplers and blocks bound.
struct SurfaceProgram {
    std::shared_ptr<const Program> program; ///< Null if it has a fault, which has been reported.
    GLint uvMappings = -1;
    GLint alphaCutoff = -1;
    GLint mirrored = -1; ///< A program that has this uniform winds its fronts anticlockwise, even when mirrored.
    std::optional<GLenum> geometryInput;
    std::optional<PatchLayout> patches;
    bool writesPointSize = false;
    bool readsTime = false;
    bool discards = false;
    bool movesVertices = false;
    std::vector<std::string> uniformNames;   ///< Those that a custom shader declares.
    std::vector<UnsetUniform> unsetUniforms; ///< Only those that the program uses.
};

/// Finds the program for a material's shader and a set of features, and reports why if there is none.
class ProgramStore {
public:
    ProgramStore(Gl& gl, ShaderManager& shaders, Diagnostics& diagnostics);

    /// A null `shader` is the built-in one.
    std::shared_ptr<const SurfaceProgram> obtain(const std::shared_ptr<const CustomShader>& shader, Features features);

    /// Whether any program that it has given reads gl_LightSource.
    bool needsFixedLights() const { return m_needsFixedLights; }

private:
    SurfaceProgram makeBuiltIn(Features features);
    SurfaceProgram makeCustom(const CustomShader& shader, Features features);
    SurfaceProgram connect(const std::shared_ptr<const Program>& program);

    Gl* m_gl;
    ShaderManager* m_shaders;
    Diagnostics* m_diagnostics;
    SharedStore<std::pair<std::shared_ptr<const CustomShader>, Features>, SurfaceProgram> m_programs;
    bool m_needsFixedLights = false;
};

} // namespace kiln
