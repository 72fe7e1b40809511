#include "gui/editor/window/StatusBar.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QProgressBar>

namespace kiln {

StatusBar::StatusBar(Workspace& workspace, PlaySession& play)
    : m_workspace(&workspace)
    , m_play(&play)
    , m_summary(new ElidedLabel)
    , m_loading(new ElidedLabel)
    , m_progress(new QProgressBar)
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 1);
    m_progress->setFixedWidth(140);
    m_progress->setTextVisible(false);
    addWidget(m_summary, 1);
    addPermanentWidget(m_loading);
    addPermanentWidget(m_progress);

    connect(&workspace, &Workspace::stageChanged, this, &StatusBar::showSummary);
    connect(&workspace, &Workspace::loadingChanged, this, &StatusBar::showLoading);
    connect(&play.game(), &GameProcess::stateChanged, this, [this] {
        if (!m_play->isPlaying())
            m_tick = 0;
        showSummary();
    });
    connect(&play.game(), &GameProcess::ticked, this, [this](quint64 tick) {
        m_tick = tick;
        showSummary();
    });
    showSummary();
    showLoading();
}

void StatusBar::showSummary()
{
    const std::size_t objects = m_workspace->scene().size();
    switch (m_play->game().state()) {
    case GameProcess::State::Stopped:
        m_summary->setText(objects == 1 ? tr("1 object") : tr("%1 objects").arg(objects));
        break;
    case GameProcess::State::Starting: m_summary->setText(tr("Starting the game…")); break;
    case GameProcess::State::Running: m_summary->setText(tr("Playing  ·  tick %1").arg(m_tick)); break;
    case GameProcess::State::Paused: m_summary->setText(tr("Paused  ·  tick %1").arg(m_tick)); break;
    }
}

void StatusBar::showLoading()
{
    const std::vector<AssetCache::Loading> loading = m_workspace->loading();
    m_loading->setHidden(loading.empty());
    m_progress->setHidden(loading.empty());
    if (loading.empty())
        return;
    const QString name = toQt(loading.front().path);
    m_loading->setText(loading.size() == 1
                           ? tr("Loading %1").arg(name)
                           : tr("Loading %1 and %2 more").arg(name, QString::number(loading.size() - 1)));
    m_progress->setValue(static_cast<int>(loading.front().done * m_progress->maximum()));
}

} // namespace kiln
