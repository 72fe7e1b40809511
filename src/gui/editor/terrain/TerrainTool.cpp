#include "gui/editor/terrain/TerrainTool.h"

#include "core/scene/History.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/terrain/TerrainStroke.h"
#include "gui/editor/viewport/Viewpoint.h"

#include <QKeyEvent>
#include <QWidget>

namespace kiln {
namespace {

/// At full strength, as a share of the brush's size, so that hills of all sizes grow equally steep.
constexpr float risePerDab = 0.04f;
constexpr float sizeFactor = 1.25f;

TerrainBrush::Kind kindWith(TerrainBrush::Kind kind, Qt::KeyboardModifiers modifiers)
{
    using enum TerrainBrush::Kind;
    if (modifiers.testFlag(Qt::ShiftModifier))
        return Smooth;
    if (modifiers.testFlag(Qt::ControlModifier) && (kind == Raise || kind == Lower))
        return kind == Raise ? Lower : Raise;
    return kind;
}

} // namespace

TerrainTool::TerrainTool(Workspace& workspace, const Viewpoint& viewpoint, QWidget& view)
    : ViewBrush(&view)
    , m_workspace(&workspace)
    , m_viewpoint(&viewpoint)
{
    view.installEventFilter(this);
    const auto follow = [this] {
        if (isInHand() && !Ground::of(*m_workspace))
            putDown();
    };
    connect(&workspace, &Workspace::selectionChanged, this, follow);
    connect(&workspace, &Workspace::stageChanged, this, follow);
}

QString TerrainTool::stepName(TerrainBrush::Kind kind)
{
    return QStringList{tr("Raise Terrain"), tr("Lower Terrain"), tr("Smooth Terrain"), tr("Flatten Terrain"),
                       tr("Paint Terrain")}
        .at(static_cast<int>(kind));
}

void TerrainTool::putDown()
{
    adjust([](Settings& settings) { settings.kind.reset(); });
}

std::unique_ptr<Interaction> TerrainTool::beginStroke(const Pointer& pointer)
{
    const std::optional<Ground> ground = isInHand() ? Ground::of(*m_workspace) : std::nullopt;
    const auto point = ground ? ground->pointAt(m_viewpoint->projection(), pointer.pixel) : std::nullopt;
    if (!point)
        return nullptr;
    if (ground->fault) {
        m_workspace->reportFailure({ground->fault->location, ground->fault->message + "; correct that to use a brush"});
        return nullptr;
    }
    const TerrainBrush brush{kindWith(*m_settings.kind, pointer.modifiers),
                             ground->radiusFor(m_settings.size),
                             m_settings.strength,
                             m_settings.size * risePerDab / glm::length(ground->toWorld[2]),
                             point->z,
                             pointer.modifiers.testFlag(Qt::ControlModifier) ? 0 : m_settings.layer};
    return std::make_unique<TerrainStroke>(*this, *ground, brush, glm::vec2(*point));
}

void TerrainTool::paintRing(OverlayPainter& painter, glm::vec2 pixel) const
{
    const std::optional<Ground> ground = isInHand() ? Ground::of(*m_workspace) : std::nullopt;
    const Projection projection = m_viewpoint->projection();
    if (const auto point = ground ? ground->pointAt(projection, pixel) : std::nullopt)
        ground->paintRing(painter, projection, glm::vec2(*point), m_settings.size);
}

bool TerrainTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !isInHand() || m_workspace->history().inGesture())
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) {
        putDown();
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight) {
        const float size = m_settings.size * (key == Qt::Key_BracketRight ? sizeFactor : 1 / sizeFactor);
        adjust([size](Settings& settings) { settings.size = std::clamp(size, smallestSize, largestSize); });
    }
    return false;
}

} // namespace kiln
