#pragma once

#include <QAnimationDriver>
#include <QVariantAnimation>

namespace kiln {

/// Runs the thread's QML animations and Timers on the game's time, so that they pause with it, and show the same
/// with and without a window.
class GameTimeDriver final : public QAnimationDriver {
public:
    GameTimeDriver();
    ~GameTimeDriver() override;

    void advanceTo(qint64 milliseconds);
    qint64 elapsed() const override { return m_elapsed; }

private:
    qint64 m_elapsed = 0;
    /// While only Timers run, Qt leaves the driver and waits in real time. An endless animation prevents that.
    QVariantAnimation m_keepRunning;
};

} // namespace kiln
