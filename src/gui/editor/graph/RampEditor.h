#pragma once

#include "core/graph/RampStop.h"

#include <QFrame>

class QToolButton;

namespace kiln {

class ColorSwatch;
class NumberField;

/// The ramp's colours from 0 to 1, one pixel high.
QImage rampImage(std::vector<RampStop> stops);

/// A pop-up for the stops of a colour ramp. It deletes itself when it closes.
class RampEditor : public QFrame {
    Q_OBJECT

public:
    RampEditor(std::vector<RampStop> stops, QWidget* parent);

    /// `anchor` is on the screen.
    void popUpBy(const QRect& anchor);

signals:
    void edited(const std::vector<kiln::RampStop>& stops);
    void dragStarted();
    void dragFinished();
    void dragCancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Bar;

    template <class Control> void forwardDrags(Control* control);
    void chooseColor();
    void removeStop();
    void change();
    void display();

    std::vector<RampStop> m_stops; ///< In no order, so that one that is dragged past another stays the current one.
    std::size_t m_current = 0;
    std::vector<RampStop> m_beforeDrag;
    Bar* m_bar;
    NumberField* m_position;
    ColorSwatch* m_swatch;
    QToolButton* m_remove;
};

} // namespace kiln
