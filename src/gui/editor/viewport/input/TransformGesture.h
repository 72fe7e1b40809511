#pragma once

#include "gui/editor/viewport/math/Manipulation.h"

#include <QString>

namespace kiln {

class Workspace;

/// The selection while it is being moved, turned or scaled. The caller opens the Workspace's gesture.
class TransformGesture {
public:
    explicit TransformGesture(Workspace& workspace);

    /// Takes the objects to where they began, with `change` applied.
    void apply(const QString& label, const TransformChange& change);
    /// One that ends where it began leaves nothing to undo.
    void finish();
    void cancel();

    static QString labelOf(Tool tool);

private:
    Workspace* m_workspace;
    Scene m_poses; ///< As the gesture has left them so far.
    Manipulation m_manipulation;
    bool m_hasChanged = false;
};

} // namespace kiln
