#include "gui/editor/terrain/TerrainStroke.h"

#include "game/draw/Stage.h"
#include "game/terrain/TerrainPreview.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/terrain/TerrainEdits.h"
#include "gui/editor/terrain/TerrainTool.h"
#include "gui/editor/viewport/Viewpoint.h"

namespace kiln {
namespace {

constexpr float dabSpacing = 0.25f; // Radii.
constexpr int restMilliseconds = 80;

} // namespace

TerrainStroke::TerrainStroke(TerrainTool& tool, const Ground& ground, const TerrainBrush& brush, glm::vec2 start)
    : m_tool(&tool)
    , m_before(ground)
    , m_shown(ground)
    , m_draft(*ground.map)
    , m_brush(brush)
    , m_lastDab(start)
    , m_place(start)
{
    tool.workspace().beginGesture();
    m_restTimer.setInterval(restMilliseconds);
    m_restTimer.callOnTimeout([this] {
        if (m_place) {
            dab(*m_place);
            showDraft();
        }
    });
    dab(start);
    showDraft();
}

void TerrainStroke::move(const Pointer& pointer)
{
    const std::optional<glm::vec3> point = m_before.pointAt(m_tool->viewpoint().projection(), pointer.pixel);
    const bool wasOnGround = m_place.has_value();
    m_place = point ? std::optional(glm::vec2(*point)) : std::nullopt;
    if (!m_place)
        return;
    if (!wasOnGround)
        m_lastDab = *m_place;

    const glm::vec2 way = *m_place - m_lastDab;
    const float spacings = glm::length(way / m_brush.radius) / dabSpacing;
    for (int left = static_cast<int>(spacings); left > 0; --left)
        dab(m_lastDab + way / spacings);
    if (spacings >= 1.0f)
        showDraft();
}

void TerrainStroke::finish()
{
    dropDraft();
    Workspace& workspace = m_tool->workspace();
    if (m_draft != *m_before.map && setHeightmap(workspace, m_before, TerrainTool::stepName(m_brush.kind), m_draft))
        workspace.endGesture();
    else
        workspace.cancelGesture();
}

void TerrainStroke::cancel()
{
    dropDraft();
    m_tool->workspace().cancelGesture();
}

void TerrainStroke::paint(OverlayPainter& painter) const
{
    if (m_place)
        m_shown.paintRing(painter, m_tool->viewpoint().projection(), *m_place, m_tool->settings().size);
}

void TerrainStroke::dab(glm::vec2 place)
{
    m_brush.dab(m_draft, place);
    m_lastDab = place;
}

void TerrainStroke::showDraft()
{
    auto& preview = m_tool->workspace().stage().world().service<TerrainPreview>();
    preview.sculpted = m_shown.slot;
    preview.draft = m_shown.map = std::make_shared<const Heightmap>(m_draft);
    m_restTimer.start();
    emit m_tool->draftChanged();
}

void TerrainStroke::dropDraft()
{
    m_restTimer.stop();
    auto& preview = m_tool->workspace().stage().world().service<TerrainPreview>();
    preview.sculpted = noSlot;
    preview.draft.reset();
}

} // namespace kiln
