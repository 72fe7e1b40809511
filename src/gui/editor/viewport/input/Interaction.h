#pragma once

#include <QtCore/qnamespace.h>

#include <glm/glm.hpp>

class QKeyEvent;

namespace kiln {

class OverlayPainter;

struct Pointer {
    glm::vec2 pixel{0.0f}; ///< Logical, from the viewport's top left.
    Qt::KeyboardModifiers modifiers;
};

/// What a held mouse button or a modal command is doing in the viewport. There is one at a time, and it has the
/// keyboard. It ends with exactly one of finish() and cancel().
class Interaction {
public:
    Interaction() = default;
    virtual ~Interaction() = default;
    Interaction(const Interaction&) = delete;
    Interaction& operator=(const Interaction&) = delete;

    /// The pointer has moved, or a modifier key has changed.
    virtual void move(const Pointer& pointer) = 0;
    virtual void key(const QKeyEvent& /*event*/) {}
    /// Away from the user is positive.
    virtual void wheel(float /*notches*/) {}

    virtual void finish() {}
    /// By Esc, a second button, or the loss of the keyboard or of the document.
    virtual void cancel() {}

    virtual void paint(OverlayPainter& /*painter*/) const {}
    /// Whether the gizmo is drawn as usual meanwhile.
    virtual bool showsGizmo() const { return true; }
};

} // namespace kiln
