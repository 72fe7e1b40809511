#include "gui/editor/play/PlayCommands.h"

#include "gui/editor/play/KeepChangesQuestion.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/widgets/Commands.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace kiln {

using State = GameProcess::State;

PlayCommands::PlayCommands(PlaySession& play, QWidget* view, QObject* parent)
    : QObject(parent)
    , m_play(&play)
    , m_view(view)
    , m_start(makeCommand(this, "play", tr("&Play"), {Qt::Key_F5, Qt::Key_F6}, [this] { start(1); }))
    , m_pause(makeCommand(this, "pause", tr("P&ause"), {Qt::Key_F7},
                          [this] {
                              m_play->game().setPaused(m_play->game().state() != State::Paused);
                              refresh();
                          }))
    , m_step(makeCommand(this, "step", tr("Step One &Tick"), {Qt::Key_F10}, [this] { m_play->game().step(); }))
    , m_stop(makeCommand(this, "stop", tr("&Stop"), {Qt::Key_F8}, [this] { m_play->game().stop(); }))
{
    for (const int players : {2, 3, 4}) {
        const auto keys = players == 2 ? QList<QKeySequence>{tr("Shift+F5")} : QList<QKeySequence>();
        m_startSeveral << makeCommand(this, QStringLiteral("play-%1").arg(players),
                                      tr("Play with &%1 Players").arg(players), keys,
                                      [this, players] { start(players); });
        m_startSeveral.back()->setIcon(theme::icon("networked", theme::playing));
    }
    m_pause->setCheckable(true);
    m_start->setIcon(theme::icon("play", theme::playing));
    m_stop->setIcon(theme::icon("stop", theme::error));
    connect(&play.game(), &GameProcess::stateChanged, this, &PlayCommands::refresh);
    refresh();
}

void PlayCommands::fillMenu(QMenu& menu) const
{
    menu.addAction(m_start);
    menu.addActions(m_startSeveral);
    menu.addSeparator();
    menu.addActions({m_pause, m_step, m_stop});
}

void PlayCommands::fillToolBar(QToolBar& bar) const
{
    QToolButton* more = makeIconButton("chevron-down", tr("Play with several players"));
    more->setObjectName("playSeveral");
    more->setFixedWidth(18);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(m_startSeveral);
    const QAction* first = m_startSeveral.front();
    connect(first, &QAction::changed, more, [more, first] {
        more->setEnabled(first->isEnabled());
        more->setAttribute(Qt::WA_UnderMouse, false); // Disabled under its menu, it never hears the pointer leave.
    });

    bar.addAction(m_start);
    bar.addWidget(more);
    bar.addActions({m_pause, m_step, m_stop});
}

void PlayCommands::start(int players)
{
    if (m_play->isPlaying()) {
        m_play->game().setPaused(false);
        return;
    }
    QWidget* window = m_view->window();
    if (!settlePlayChanges(*m_play, window))
        return;
    emit aboutToPlay();
    if (players > 1)
        emit aboutToShare();
    m_play->play({window->frameGeometry(), {m_view->mapToGlobal({}), m_view->size()}, window->winId()}, players);
}

void PlayCommands::refresh()
{
    const State state = m_play->game().state();
    const bool connected = state == State::Running || state == State::Paused;
    m_start->setEnabled(state == State::Stopped || state == State::Paused);
    for (QAction* action : std::as_const(m_startSeveral))
        action->setEnabled(state == State::Stopped);
    m_pause->setEnabled(connected);
    m_pause->setChecked(state == State::Paused);
    m_step->setEnabled(connected);
    m_stop->setEnabled(state != State::Stopped);
}

} // namespace kiln
