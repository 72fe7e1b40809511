#include "gui/editor/debug/DebuggerPanel.h"

#include "gui/editor/QtText.h"
#include "gui/editor/debug/DebugSession.h"
#include "gui/editor/debug/EventList.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"
#include "link/GameProcess.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QSlider>
#include <QSplitter>
#include <QToolButton>

namespace kiln {

DebuggerPanel::DebuggerPanel(DebugSession& session)
    : m_session(&session)
    , m_rows(new QTreeWidget)
    , m_timeline(new EventList(session, tr("Timeline"), tr("What fires in play is listed here.")))
    , m_speed(new ChoiceBox)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_sharedNote(new ElidedLabel({}, "dim"))
    , m_tick(makePlainLabel({}, "dim"))
    , m_clear(makeIconButton("delete", tr("Remove all breakpoints")))
    , m_toolBar(makeToolBar())
{
    setAttribute(Qt::WA_StyledBackground);
    m_rows->setObjectName("debugRows");
    m_rows->setHeaderLabels({tr("Stop"), tr("Selected Object")});
    m_rows->headerItem()->setToolTip(0, tr("Pauses the game when the brick fires, or the property changes."));
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setIconSize({14, 14});
    m_rows->header()->setSectionsMovable(false);
    m_rows->header()->setMinimumSectionSize(0);
    m_rows->setColumnWidth(0, 44);
    m_timeline->setObjectName("timeline");
    EventList* answers = EventList::forAnswers(session);
    answers->setObjectName("answers");

    auto* splitter = new QSplitter;
    for (QWidget* pane : std::initializer_list<QWidget*>{m_rows, m_timeline, answers})
        splitter->addWidget(pane);
    splitter->setHandleWidth(6);
    splitter->setSizes({900, 1000, 1100});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 0);
    layout->addWidget(splitter);

    connect(m_rows, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_session->setStop(EventList::dataOf(*item), item->checkState(0) == Qt::Checked);
    });
    for (const QTreeWidget* list : std::initializer_list<QTreeWidget*>{m_rows, m_timeline})
        connect(list, &QTreeWidget::itemPressed, this,
                [this](const QTreeWidgetItem* item) { m_session->askWhy(EventList::dataOf(*item)); });
    connect(m_rows, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        QJsonObject place = EventList::dataOf(*item);
        place["object"] = m_session->state()["object"];
        emit m_session->placeRequested(place);
    });
    connect(&session, &DebugSession::stateChanged, this, &DebuggerPanel::display);
}

QWidget* DebuggerPanel::makeToolBar()
{
    m_speed->setObjectName("speed");
    m_speed->setFixedWidth(112);
    for (const auto& [text, factor] :
         {std::pair(tr("Full speed"), 1.0), {tr("Half speed"), 0.5}, {tr("A quarter"), 0.25}, {tr("A tenth"), 0.1}})
        m_speed->addItem(text, factor);
    connect(m_speed, qOverload<int>(&QComboBox::activated), this,
            [this] { m_session->setSpeed(m_speed->currentData().toDouble()); });

    m_slider->setObjectName("rewind");
    m_slider->setToolTip(tr("Drag back to rewind the game. Playing on from there replaces what came after."));
    m_slider->setTracking(false);
    m_slider->setPageStep(60);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_session->game().setPaused(true); });
    connect(m_slider, &QSlider::sliderMoved, m_session, &DebugSession::showUntil);
    connect(m_slider, &QSlider::valueChanged, m_session, &DebugSession::rewind);
    m_sharedNote->setObjectName("sharedNote");
    m_sharedNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_sharedNote->hide();
    m_tick->setMinimumWidth(110);

    auto* only = new QCheckBox(tr("Only selected"));
    only->setToolTip(tr("Lists only the selected object's events in the timeline."));
    connect(only, &QCheckBox::toggled, m_session, &DebugSession::showOnlyObject);
    connect(m_clear, &QToolButton::clicked, m_session, &DebugSession::clearStops);

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 0, 0, 0);
    for (QWidget* each : std::initializer_list<QWidget*>{m_speed, m_slider, m_sharedNote, m_tick, only, m_clear})
        layout->addWidget(each, each == m_slider || each == m_sharedNote ? 1 : 0);
    return bar;
}

void DebuggerPanel::showEvent(QShowEvent* /*event*/)
{
    display();
}

void DebuggerPanel::display()
{
    if (!isVisible())
        return;
    const QJsonObject& state = m_session->state();
    if (const QSignalBlocker quiet(m_slider); !m_slider->isSliderDown()) {
        m_slider->setRange(0, state["last"].toInt());
        m_slider->setValue(state["tick"].toInt());
    }
    m_slider->setEnabled(!state.isEmpty());
    m_speed->setHidden(state["isShared"].toBool());
    m_slider->setHidden(state["wasShared"].toBool());
    m_sharedNote->setVisible(state["wasShared"].toBool());
    m_sharedNote->setText(state["isShared"].toBool() ? tr("A shared game cannot be slowed or rewound.")
                                                     : tr("A game that was shared cannot be rewound."));
    m_tick->setText(state.isEmpty() ? QString()
                    : m_slider->sliderPosition() == m_slider->maximum()
                        ? tr("Tick %1").arg(m_slider->maximum())
                        : tr("Tick %1 of %2").arg(m_slider->sliderPosition()).arg(m_slider->maximum()));
    if (state["isRewinding"].toBool())
        m_tick->setText(tr("Rewinding…"));
    m_rows->headerItem()->setText(1, state["object"].toString() == "game" ? tr("Game-wide") : tr("Selected Object"));
    m_clear->setEnabled(m_session->stopCount() > 0);
    m_timeline->setLines(state["timeline"].toArray());
    displayRows();
}

/// In place, so that a row can be clicked while the game runs.
void DebuggerPanel::displayRows()
{
    const QSignalBlocker quiet(m_rows);
    const QJsonArray rows = m_session->state()["rows"].toArray();
    while (m_rows->topLevelItemCount() > rows.size())
        delete m_rows->topLevelItem(rows.size());
    const QIcon lit = theme::icon("dot", theme::playing);
    const QIcon dark = theme::icon("dot", theme::border);
    for (int index = 0; index < rows.size(); ++index) {
        const QJsonObject row = rows[index].toObject();
        QTreeWidgetItem* item =
            index < m_rows->topLevelItemCount() ? m_rows->topLevelItem(index) : new QTreeWidgetItem(m_rows);
        item->setData(0, Qt::UserRole, row);
        const bool isNote = row.contains("note");
        const Qt::CheckState stops = m_session->stopsAt(row) ? Qt::Checked : Qt::Unchecked;
        item->setData(0, Qt::CheckStateRole, isNote ? QVariant() : stops);
        item->setIcon(1, isNote ? QIcon() : m_session->isLit(row) ? lit : dark);
        item->setText(1, row.contains("property") ? row["property"].toString() + " = " + row["value"].toString()
                                                  : row[isNote ? "note" : "brick"].toString());
        const QColor noteColor = row.contains("states") ? theme::accent : theme::warning;
        item->setForeground(1, isNote                                   ? noteColor
                               : row["kind"].toString() == "controller" ? theme::dimText
                                                                        : theme::text);
        item->setToolTip(1, plainToolTip(item->text(1)));
    }
}

} // namespace kiln
