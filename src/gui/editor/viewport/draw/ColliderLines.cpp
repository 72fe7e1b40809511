#include "gui/editor/viewport/draw/ColliderLines.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "physics/debug/PhysicsPreview.h"

namespace kiln {

ColliderLines::ColliderLines(Workspace& workspace) : m_workspace(&workspace)
{
    if (!PhysicsPreview::isAvailable())
        return;
    const auto invalidate = [this] { m_isStale = true; };
    connect(&workspace, &Workspace::documentReplaced, this, &ColliderLines::attach);
    connect(&workspace, &Workspace::stageChanged, this, invalidate);
    connect(&workspace, &Workspace::runningChanged, this, invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, invalidate);
    attach();
}

ColliderLines::~ColliderLines() = default;

bool ColliderLines::setShowsAll(bool all)
{
    const bool differs = std::exchange(m_showsAll, all) != all;
    m_isStale |= differs;
    return differs;
}

void ColliderLines::update(std::span<const Slot> selected)
{
    // The preview would wait for a model that is on its way. Its arrival changes the stage.
    Stage& stage = m_workspace->stage();
    if (!m_preview || !m_isStale || !stage.assets().loading().empty())
        return;
    std::vector<Slot> shown(selected.begin(), selected.end());
    if (m_showsAll) {
        shown.clear();
        for (Slot slot = stage.world().first(); slot != noSlot; slot = stage.world().next(slot))
            shown.push_back(slot);
    }
    m_lines = m_preview->draw(shown);
    m_isStale = false;
}

void ColliderLines::attach()
{
    Stage& stage = m_workspace->stage();
    m_preview = std::make_unique<PhysicsPreview>(stage.instance(), stage.assets(), m_workspace->diagnostics());
    m_lines.clear();
    m_isStale = true;
    m_ticket = stage.world().service<DebugLines>().add(
        [this](std::vector<DrawLine>& lines) { lines.insert(lines.end(), m_lines.begin(), m_lines.end()); });
}

} // namespace kiln
