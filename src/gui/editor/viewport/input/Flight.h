#pragma once

#include "core/input/Key.h"
#include "gui/editor/viewport/input/Interaction.h"

#include <QElapsedTimer>
#include <QPoint>
#include <QTimer>

#include <set>

class QWidget;

namespace kiln {

class Viewpoint;

/// Looks around with the pointer, and flies with the keys in the places of W, A, S, D, Q and E.
/// The held keys are known only here, so none can outlast the flight.
class Flight : public Interaction {
public:
    Flight(Viewpoint& viewpoint, QWidget& widget, const Pointer& start);

    void move(const Pointer& pointer) override;
    void key(const QKeyEvent& event) override;
    void wheel(float notches) override;
    void finish() override;
    void cancel() override;
    void paint(OverlayPainter& painter) const override;

private:
    /// Covers the way since the last call, so the speed does not depend on how often that is.
    void advance();
    glm::vec3 direction() const;
    float metresPerSecond() const;

    Viewpoint* m_viewpoint;
    QWidget* m_widget;
    glm::vec2 m_start;
    Pointer m_pointer;
    std::set<Key> m_held;
    QTimer m_timer;
    QElapsedTimer m_clock;
    bool m_awaitsJump = false; ///< The pointer has been sent back to the middle, and has not arrived yet.
    bool m_showsSpeed = false;
};

} // namespace kiln
