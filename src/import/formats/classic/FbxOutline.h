#pragma once

#include "import/formats/classic/FbxRecords.h"

#include <glm/glm.hpp>

#include <map>
#include <optional>

namespace kiln {

/// The objects of an FBX file and their connections, for the few facts that Assimp 5.2 loses.
/// Assimp keeps only objects' names, so questions are by name; one that several objects share has no answer.
class FbxOutline {
public:
    /// Rejects a file that is cut short, or older than FBX 7.
    explicit FbxOutline(std::string_view bytes);
    FbxOutline(const FbxOutline&) = delete;
    FbxOutline& operator=(const FbxOutline&) = delete;

    bool isFromBlender() const;

    /// Without the diffuse factor, which Assimp multiplies in.
    std::optional<glm::vec3> diffuseColor(std::string_view material) const;

    /// The weight at rest of a node's blend shape, which Assimp gives as 1.
    float shapeWeight(std::string_view node, std::string_view shape) const;

private:
    const FbxRecord* find(std::string_view kind, std::string_view name) const;
    /// The objects of one kind that are connected to any of `owners`, in the file's order.
    std::vector<const FbxRecord*> connected(const std::vector<const FbxRecord*>& owners, std::string_view kind) const;

    FbxRecord m_root;
    /// By kind and name; null where that is ambiguous.
    std::map<std::pair<std::string_view, std::string_view>, const FbxRecord*> m_named;
    std::multimap<std::string_view, const FbxRecord*> m_owned; ///< By the owner's id.
};

} // namespace kiln
