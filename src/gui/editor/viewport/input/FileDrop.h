#pragma once

#include "core/scene/ObjectId.h"

#include <glm/glm.hpp>

#include <filesystem>
#include <optional>
#include <vector>

class QMimeData;

namespace kiln {

class OverlayPainter;
class Picker;
class Projection;
class Workspace;

/// Files that are being dragged over the viewport: models and prefabs to place, or else one to assign.
class FileDrop {
public:
    /// Empty if the viewport has no use for the data, which leaves it to the window.
    static std::optional<FileDrop> of(const QMimeData& data, Workspace& workspace, const Picker& picker);

    void moveTo(glm::vec2 pixel);
    void drop() const;

    /// Shows what drop() would do.
    void paint(OverlayPainter& painter, const Projection& projection) const;

private:
    FileDrop(Workspace& workspace, const Picker& picker) : m_workspace(&workspace), m_picker(&picker) {}

    Workspace* m_workspace;
    const Picker* m_picker;
    std::vector<std::filesystem::path> m_models;
    std::filesystem::path m_assigned;
    glm::vec2 m_pixel{0.0f};
    glm::vec3 m_point{0.0f}; ///< For models.
    ObjectId m_target;       ///< For a file to assign.
};

} // namespace kiln
