#include "gui/editor/play/PlayCommands.h"

#include "gui/editor/play/KeepChangesQuestion.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/window/Commands.h"

#include <QWidget>

namespace kiln {

using State = GameProcess::State;

PlayCommands::PlayCommands(PlaySession& play, QWidget* view, QObject* parent)
    : QObject(parent)
    , m_play(&play)
    , m_view(view)
    , m_start(makeCommand(this, "play", tr("&Play"), {Qt::Key_F5, Qt::Key_F6}, [this] { start(); }))
    , m_pause(makeCommand(this, "pause", tr("P&ause"), {Qt::Key_F7},
                          [this] {
                              m_play->game().setPaused(m_play->game().state() != State::Paused);
                              refresh();
                          }))
    , m_step(makeCommand(this, "step", tr("Step One &Tick"), {Qt::Key_F10}, [this] { m_play->game().step(); }))
    , m_stop(makeCommand(this, "stop", tr("&Stop"), {Qt::Key_F8}, [this] { m_play->game().stop(); }))
{
    m_pause->setCheckable(true);
    m_start->setIcon(theme::icon("play", theme::playing));
    m_stop->setIcon(theme::icon("stop", theme::error));
    connect(&play.game(), &GameProcess::stateChanged, this, &PlayCommands::refresh);
    refresh();
}

void PlayCommands::start()
{
    if (m_play->isPlaying()) {
        m_play->game().setPaused(false);
        return;
    }
    QWidget* window = m_view->window();
    if (!settlePlayChanges(*m_play, window))
        return;
    emit aboutToPlay();
    m_play->play({window->frameGeometry(), {m_view->mapToGlobal({}), m_view->size()}, window->winId()});
}

void PlayCommands::refresh()
{
    const State state = m_play->game().state();
    const bool connected = state == State::Running || state == State::Paused;
    m_start->setEnabled(state == State::Stopped || state == State::Paused);
    m_pause->setEnabled(connected);
    m_pause->setChecked(state == State::Paused);
    m_step->setEnabled(connected);
    m_stop->setEnabled(state != State::Stopped);
}

} // namespace kiln
