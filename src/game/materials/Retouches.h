#pragma once

#include "core/assets/Model.h"
#include "core/scene/Record.h"

#include <map>

namespace kiln {

class MaterialLibrary;
class World;

/// A service of a scene's World: what its scripts have done to the materials and meshes inside models.
/// It shows on all that have them, in this scene alone, until the scene changes. Saved games do not keep it.
class Retouches {
public:
    explicit Retouches(World& /*world*/) {}

    // A material goes by its name, in whichever models it is.
    /// Sets a field of Material or a uniform. With no value, the model's own counts again.
    Result<> set(const std::string& material, FieldKey key, const std::optional<Value>& value);
    void setBlending(const std::string& material, Blending blending);
    /// From now on its meshes have tangents and a second set of texture coordinates.
    void fillVertices(const std::string& material);

    /// To be written at once. The vertex count and the indices must stay.
    MeshData& edit(const ModelPart& part);
    void replaceMaterial(const ModelPart& part, std::shared_ptr<const MaterialData> material);

    /// Whether the functions below may give something else than the part's own.
    bool touches(const ModelPart& part) const;
    /// Before its fields are set.
    const std::shared_ptr<const MaterialData>& baseOf(const ModelPart& part) const;
    // These give the same pointer for as long as nothing in it changes.
    std::shared_ptr<const MaterialData> materialOf(const ModelPart& part, MaterialLibrary& library);
    std::shared_ptr<const MeshData> meshOf(const ModelPart& part);

    /// As meshOf(), but for a look at its vertices: its bounds may be out of date, and the next change ends it.
    const MeshData& verticesOf(const ModelPart& part) const;

    void clear();
    /// Rises with every change.
    std::uint64_t revision() const { return m_revision; }

private:
    struct OfMaterial {
        Record values;
        std::optional<Blending> blending;
        bool fillsVertices = false;
        /// By what each was made from, at `libraryRevision`.
        std::map<std::shared_ptr<const MaterialData>, std::shared_ptr<const MaterialData>> made;
        std::uint64_t libraryRevision = 0;
    };

    struct OfMesh {
        std::shared_ptr<MeshData> edited;
        bool hasStaleBounds = false;
        std::shared_ptr<const MaterialData> material;
    };

    OfMaterial& change(const std::string& material);
    static MaterialData retouched(const MaterialData& base, const OfMaterial& retouch, MaterialLibrary& library);

    std::map<std::string, OfMaterial> m_materials;
    std::map<std::shared_ptr<const MeshData>, OfMesh> m_meshes; ///< By the model's own.
    std::uint64_t m_revision = 0;
};

} // namespace kiln
