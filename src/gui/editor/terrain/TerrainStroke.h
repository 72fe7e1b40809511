#pragma once

#include "core/terrain/Heightmap.h"
#include "core/terrain/TerrainBrush.h"
#include "gui/editor/terrain/Ground.h"
#include "gui/editor/viewport/input/Interaction.h"

#include <QTimer>

namespace kiln {

class TerrainTool;

/// Dabs a brush along the pointer's way, and on the spot while it rests.
///
/// Until it is finished the document is untouched and a draft is drawn, since an Edit carries the file's whole text.
class TerrainStroke : public Interaction {
public:
    /// `start` is where the pointer is on the ground.
    TerrainStroke(TerrainTool& tool, const Ground& ground, const TerrainBrush& brush, glm::vec2 start);

    void move(const Pointer& pointer) override;
    void finish() override;
    void cancel() override;
    void paint(OverlayPainter& painter) const override;

private:
    void dab(glm::vec2 place);
    void showDraft();
    void dropDraft();

    TerrainTool* m_tool;
    Ground m_before; ///< The pointer is followed on this, or a growing hill would carry the brush towards the eye.
    Ground m_shown;
    Heightmap m_draft;
    TerrainBrush m_brush;
    glm::vec2 m_lastDab;
    std::optional<glm::vec2> m_place; ///< Empty while the pointer is off the ground.
    QTimer m_restTimer;
};

} // namespace kiln
