#pragma once

#include "core/assets/AssetCache.h"

namespace kiln {

class Workspace;

/// Adds objects for model files, first copying into the project's models/ folder those that lie outside it.
class ModelPlacer {
public:
    ModelPlacer(Workspace& workspace, Importer& importer) : m_workspace(&workspace), m_importer(&importer) {}
    ~ModelPlacer() { cancelAll(); }

    void place(const std::filesystem::path& file, glm::vec3 position);

    /// Adds the objects whose files have arrived, and reports those that could not be read or copied.
    void poll();
    std::vector<AssetCache::Loading> copying() const;
    void cancelAll();

private:
    struct Copy;

    void addObject(const std::string& modelPath, glm::vec3 position);

    Workspace* m_workspace;
    Importer* m_importer;
    std::vector<std::shared_ptr<Copy>> m_copies;
    Jobs m_jobs{1}; ///< One at a time, so that two copies cannot choose the same free name.
};

} // namespace kiln
