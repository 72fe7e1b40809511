#pragma once

#include "core/assets/AssetCache.h"
#include "core/components/Mesh.h"
#include "game/SceneContext.h"
#include "physics/shapes/ShapeRecipe.h"

#include <map>

namespace kiln {

/// Works out the shape of a Body from its fields and its object's Mesh.
class ShapeFitter {
public:
    explicit ShapeFitter(const SceneContext& context) : m_context(context) {}

    /// `scale` is the object's in the world. Adds to `parts` the objects below it that the shape depends on.
    ShapeRecipe fit(Object object, glm::vec3 scale, std::vector<Slot>& parts);

    /// Forgets the models that have changed on disk since they were fitted to, and says whether there were any.
    bool dropReloadedModels();

private:
    struct Source {
        const AssetCache::Asset<Model>* asset = nullptr;
        std::shared_ptr<const Model> loaded;
        std::shared_ptr<const Model> model; ///< Or the part of it that the mesh names.
        bool hasColliders = false;
        bool isOnlySeen = false; ///< It is a part of a model whose colliders are other parts.
        std::shared_ptr<Geometry> whole;
        std::vector<std::shared_ptr<Geometry>> parts; ///< Made on first use.
    };

    ShapePiece fitOne(Object object, const Body& body, glm::vec3 scale);
    /// Gives none if the model has no colliders, or if they can be one mesh.
    std::vector<ShapePiece> fitColliders(Object object, const Body& body, glm::vec3 scale);
    ShapePiece fitTerrain(Object object, const Body& body, glm::vec3 scale);
    void addPieces(Object object, const glm::mat4& toBody, std::vector<ShapePiece>& pieces);
    void addChildren(Object root, const glm::mat4& toBody, std::vector<ShapePiece>& pieces, std::vector<Slot>& parts);
    /// The shapes of the merged bodies below it.
    void addMerged(Object host, ShapeRecipe& recipe, std::vector<Slot>& parts);

    /// Null unless the object has a model that loads and has triangles.
    Source* modelOf(Object object);
    const std::shared_ptr<Geometry>& geometryOf(Primitive primitive);

    const SceneContext& m_context;
    std::unordered_map<Name, Source> m_models;
    std::map<Primitive, std::shared_ptr<Geometry>> m_primitives;
};

} // namespace kiln
