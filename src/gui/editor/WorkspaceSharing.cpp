// How a Workspace lets others edit one of its scenes.

#include "gui/editor/WorkspaceState.h"

namespace kiln {

Sheet& Workspace::beginSharing()
{
    m_state->shared = m_state->tab;
    return m_state->real();
}

void Workspace::endSharing()
{
    m_state->shared = nullptr;
}

bool Workspace::isSharing() const
{
    return m_state->shared != nullptr;
}

bool Workspace::showsShared() const
{
    return m_state->shared == m_state->tab;
}

void Workspace::showSharedEdits()
{
    std::ignore = m_state->shared->sheet().takeAdded(); // What others add is not the user's to have selected.
    m_state->shared->finishStep();
    if (showsShared() && !inScratch())
        settle();
    else
        emit historyChanged();
}

Result<> Workspace::checkUnshared(const Tab* tab) const
{
    if (tab && tab == m_state->shared)
        return Error{{tab->sheet().document.scene().file}, "others are editing this scene; leave the session first"};
    return {};
}

} // namespace kiln
