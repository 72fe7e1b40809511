#pragma once

#include "render/gl/Driver.h"
#include "render/store/MaterialStore.h"
#include "render/store/MeshStore.h"
#include "render/store/ProgramStore.h"

namespace kiln {

/// Everything on the GPU that items share. It must outlive all that is obtained from it.
struct Stores {
    Stores(Gl& gl, Diagnostics& diagnostics)
        : gl(gl)
        , diagnostics(diagnostics)
        , shaders(*sharedShaders)
        , programs(gl, shaders, diagnostics)
        , textures(gl, diagnostics)
        , materials(gl, textures, diagnostics)
        , meshes(gl, isSoftware)
    {}

    Gl& gl;
    Diagnostics& diagnostics;
    const bool isSoftware = isSoftwareRasteriser(gl);
    const std::shared_ptr<ShaderManager> sharedShaders = ShaderManager::current();
    ShaderManager& shaders;
    ProgramStore programs;
    TextureStore textures;
    MaterialStore materials;
    MeshStore meshes;
};

} // namespace kiln
