#pragma once

#include "gui/editor/viewport/input/Interaction.h"

namespace kiln {

class Picker;
class Workspace;

/// Selects what is under the pointer, or the next thing there if that is selected already.
/// With Shift or Ctrl, adds it to the selection or takes it out.
void selectByClick(Workspace& workspace, const Picker& picker, const Pointer& pointer);

/// Selects what is in a dragged box. With Shift it is added to the selection, and with Ctrl taken out.
class BoxSelection : public Interaction {
public:
    BoxSelection(Workspace& workspace, const Picker& picker, glm::vec2 start)
        : m_workspace(&workspace)
        , m_picker(&picker)
        , m_start(start)
    {}

    void move(const Pointer& pointer) override { m_pointer = pointer; }
    void finish() override;
    void paint(OverlayPainter& painter) const override;

private:
    Workspace* m_workspace;
    const Picker* m_picker;
    glm::vec2 m_start;
    Pointer m_pointer;
};

} // namespace kiln
