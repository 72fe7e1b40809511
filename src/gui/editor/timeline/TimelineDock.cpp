#include "gui/editor/timeline/TimelineDock.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/timeline/Timeline.h"
#include "gui/editor/timeline/TimelineTools.h"
#include "gui/editor/timeline/TrackView.h"
#include "gui/editor/widgets/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace kiln {

TimelineDock::TimelineDock(Workspace& workspace, QWidget* window)
    : Dock("timeline", tr("Timeline"), new QStackedWidget, window)
    , m_pages(static_cast<QStackedWidget*>(widget()))
    , m_timeline(new Timeline(workspace, this))
    , m_tools(new TimelineTools(*m_timeline))
    , m_tracks(new TrackView(*m_timeline))
    , m_hint(makePlainLabel({}, "dim"))
    , m_nextStep(new QPushButton)
{
    addToTitle(m_tools);
    m_pages->addWidget(makeHintPage());
    m_pages->addWidget(m_tracks);

    connect(m_timeline, &Timeline::changed, this, &TimelineDock::refresh);
    connect(m_nextStep, &QPushButton::clicked, this, &TimelineDock::takeNextStep);
    connect(toggleViewAction(), &QAction::triggered, this, &QWidget::raise);
    // Out of sight, nothing would say that changes set keys.
    connect(this, &QDockWidget::visibilityChanged, m_timeline, [this](bool visible) {
        if (!visible && m_timeline->isPreviewing())
            m_timeline->setPreviewing(false);
    });
    refresh();
}

QWidget* TimelineDock::makeHintPage()
{
    m_hint->setObjectName("timelineHint");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setWordWrap(true);
    m_nextStep->setObjectName("timelineNextStep");
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(m_hint);
    column->addWidget(m_nextStep, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

void TimelineDock::takeNextStep()
{
    const OpenClip& open = m_timeline->open();
    if (open.isUsable())
        m_tools->offerTracks(m_nextStep->mapToGlobal(m_nextStep->rect().bottomLeft()));
    else if (open.fault() && open.fault()->location.line > 0)
        emit m_timeline->workspace().codeRequested(toQt(open.path()), open.fault()->location.line);
    else
        m_timeline->makeClip();
}

void TimelineDock::refresh()
{
    const OpenClip& open = m_timeline->open();
    m_pages->setCurrentIndex(open.clip().tracks.empty() ? 0 : 1);
    m_nextStep->setHidden(m_timeline->object().empty());
    setInvalid(*m_hint, open.fault().has_value());
    if (m_timeline->object().empty()) {
        m_hint->setText(tr("Select an object to animate it."));
    } else if (open.fault()) {
        m_hint->setText(toQt(open.fault()->text()));
        m_nextStep->setText(open.fault()->location.line > 0 ? tr("Edit the Text") : tr("New Clip"));
    } else if (open.path().empty()) {
        m_hint->setText(tr("Make a clip for this object's keys, or pick one from the list above."));
        m_nextStep->setText(tr("New Clip"));
    } else {
        m_hint->setText(tr("Add a track for a field. Then click a later moment on the ruler, and change that field in "
                           "the viewport or the inspector."));
        m_nextStep->setText(tr("Add Track"));
    }
}

} // namespace kiln
