#include "gui/player/hud/GameTimeDriver.h"

#include <QCoreApplication>

namespace kiln {

GameTimeDriver::GameTimeDriver()
{
    install();
    m_keepRunning.setStartValue(0);
    m_keepRunning.setEndValue(0);
    m_keepRunning.setLoopCount(-1);
    m_keepRunning.start();
    // Qt starts an animation, and then the driver, through queued calls.
    advanceTo(0);
    advanceTo(0);
}

GameTimeDriver::~GameTimeDriver()
{
    m_keepRunning.stop();
    uninstall();
}

void GameTimeDriver::advanceTo(qint64 milliseconds)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    m_elapsed = milliseconds;
    advance();
    // A Timer fires through an event.
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // A headless game has no event loop to do it.
}

} // namespace kiln
