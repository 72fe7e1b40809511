#pragma once

#include "core/base/Result.h"
#include "core/components/Uniforms.h"
#include "core/reflect/FieldKey.h"

#include <memory>

namespace kiln {

class Object;
class World;
struct CustomShader;

/// What a material is drawn with at present.
struct MaterialInfo {
    struct NamedTexture {
        Name name;        ///< A field such as "normal_texture", or a sampler of the shader.
        std::string file; ///< The model's, for an image that came with one.
    };

    std::shared_ptr<const CustomShader> shader; ///< With its sources and parameters. Null for the built-in one.
    Uniforms uniforms;                          ///< A value for each parameter, then any others that are given.
    std::vector<NamedTexture> textures;
};

/// How logic and scripts ask about the materials of a running scene, and change them. It works without a window.
class MaterialAccess {
public:
    /// Null in a World that no Stage shows.
    static MaterialAccess* of(World& world);

    MaterialAccess(const MaterialAccess&) = delete;
    MaterialAccess& operator=(const MaterialAccess&) = delete;

    /// Fails for a material that is drawn in the error colour because a file cannot be used.
    virtual Result<MaterialInfo> describe(Name file) = 0;
    /// Each material that the object's mesh is drawn with, the object's own values included.
    virtual std::vector<MaterialInfo> describe(Object object) = 0;

    /// Sets a field or a uniform of a .material for all that use it, until the scene changes. The file stays as it is.
    virtual Result<> change(Name file, FieldKey key, const Value& value) = 0;

protected:
    /// Becomes the one that of() gives.
    explicit MaterialAccess(World& world);
    virtual ~MaterialAccess();

private:
    MaterialAccess** m_place;
};

/// What an object's shader gets for a uniform: its own value, its material's, or the default. Empty if it has none.
std::optional<Value> uniformOf(Object object, Name name);

} // namespace kiln
