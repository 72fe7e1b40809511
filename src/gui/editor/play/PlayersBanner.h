#pragma once

#include "gui/editor/widgets/Banner.h"

class QSlider;

namespace kiln {

class GuestProcesses;

/// Shows itself while a game is played with several players, with sliders that make the guests' lines worse.
/// The editor's settings keep their values.
class PlayersBanner : public Banner {
    Q_OBJECT

public:
    explicit PlayersBanner(GuestProcesses& guests);

    /// Takes its room at once, so that the windows can be placed below it.
    void open();

private:
    QSlider* addSlider(const QString& name, const QString& title, const QString& unit, int most, int step);
    void sendLine();
    void refresh();

    GuestProcesses* m_guests;
    QSlider* m_delay = nullptr;
    QSlider* m_loss = nullptr;
};

} // namespace kiln
