#include "gui/editor/viewport/input/Selecting.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/Picker.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"
#include "gui/editor/viewport/math/ScreenBox.h"

#include <unordered_set>

namespace kiln {

void selectByClick(Workspace& workspace, const Picker& picker, const Pointer& pointer)
{
    const std::vector<ObjectId> candidates = picker.objectsAt(pointer.pixel);
    std::vector<ObjectId> selection = workspace.selection();
    if (pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) {
        if (!candidates.empty() && std::erase(selection, candidates.front()) == 0)
            selection.push_back(candidates.front());
    } else if (candidates.empty()) {
        selection.clear();
    } else {
        const auto current = selection.size() == 1 ? std::ranges::find(candidates, selection[0]) : candidates.end();
        selection = {candidates.end() - current > 1 ? current[1] : candidates.front()};
    }
    workspace.select(std::move(selection));
}

void BoxSelection::finish()
{
    const std::vector<ObjectId> caught = m_picker->objectsIn(ScreenBox::between(m_start, m_pointer.pixel));
    std::vector<ObjectId> selection = m_workspace->selection();
    if (m_pointer.modifiers & Qt::ShiftModifier) {
        selection.insert(selection.end(), caught.begin(), caught.end());
    } else if (m_pointer.modifiers & Qt::ControlModifier) {
        const std::unordered_set<ObjectId> unwanted(caught.begin(), caught.end());
        std::erase_if(selection, [&unwanted](ObjectId id) { return unwanted.contains(id); });
    } else {
        selection = caught;
    }
    m_workspace->select(std::move(selection));
}

void BoxSelection::paint(OverlayPainter& painter) const
{
    painter.drawSelectionBox(ScreenBox::between(m_start, m_pointer.pixel));
}

} // namespace kiln
