#include "gui/editor/debug/ProfilerPanel.h"

#include "gui/editor/QtText.h"
#include "gui/editor/debug/DebugSession.h"
#include "gui/editor/debug/EventList.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/ElidedLabel.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"
#include "link/GameProcess.h"

#include <QHeaderView>
#include <QSplitter>
#include <QTimer>

namespace kiln {
namespace {

enum ProfileColumn { NameColumn, GroupColumn, OwnColumn, TotalColumn };

constexpr int figureRole = Qt::UserRole + 1;

double figureOf(const QTreeWidgetItem& item, int column)
{
    return item.data(column, figureRole).toDouble();
}

void setFigure(QTreeWidgetItem& item, int column, const QJsonValue& figure, int decimals)
{
    item.setData(column, figureRole, figure.toDouble());
    item.setText(column, QString::number(figure.toDouble(), 'f', decimals));
    item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

/// See TrafficMeter::report().
QString trafficTotals(const QJsonObject& network)
{
    const bool hosts = network["state"].toString() == "hosting";
    if (!hosts && network["state"].toString() != "joined")
        return ProfilerPanel::tr("Use Game > Play with 2 Players to measure what is sent.");
    if (!network.contains("guests"))
        return ProfilerPanel::tr("Measuring…");
    if (network["guests"].toInt() == 0)
        return ProfilerPanel::tr("Nobody has joined.");
    const QString text = hosts ? ProfilerPanel::tr("%1 kB/s to each guest, %2 kB/s from each, ping up to %3 ms")
                               : ProfilerPanel::tr("%1 kB/s to the host, %2 kB/s from it, ping %3 ms");
    return text.arg(network["sent"].toDouble(), 0, 'f', 1)
        .arg(network["received"].toDouble(), 0, 'f', 1)
        .arg(network["ping"].toInt());
}

class ProfileItem : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override
    {
        const int column = treeWidget()->sortColumn();
        return column < OwnColumn ? QTreeWidgetItem::operator<(other)
                                  : figureOf(*this, column) < figureOf(other, column);
    }
};

} // namespace

/// A bar for each of the latest frames, over a line at sixty a second.
class ProfilerPanel::FrameGraph : public QWidget {
public:
    QJsonArray times;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr double budget = 1000.0 / 60;
        constexpr int frames = 240;
        QPainter painter(this);
        painter.fillRect(rect(), theme::field);
        painter.setPen(theme::dimText);
        if (times.isEmpty())
            return painter.drawText(rect(), Qt::AlignCenter, ProfilerPanel::tr("Play to measure the game."));
        double longest = 0;
        double total = 0;
        for (const QJsonValue& each : std::as_const(times)) {
            longest = std::max(longest, each.toDouble());
            total += each.toDouble();
        }
        const double scale = (height() - 24) / std::max(longest, 1.5 * budget);
        const double step = static_cast<double>(width()) / frames;
        for (int index = 0; index < times.size(); ++index) {
            const double time = times.at(index).toDouble();
            const QColor color = time < 1.2 * budget   ? theme::playing
                                 : time < 2.2 * budget ? theme::warning
                                                       : theme::error;
            painter.fillRect(
                QRectF((frames - times.size() + index) * step, height() - time * scale, step, time * scale),
                color.darker(130));
        }
        painter.drawLine(QLineF(0, height() - budget * scale, width(), height() - budget * scale));
        painter.drawText(rect().adjusted(6, 4, -6, 0), ProfilerPanel::tr("%1 FPS, last %2 ms, longest %3 ms")
                                                           .arg(qRound(1000.0 * times.size() / std::max(total, 1.0)))
                                                           .arg(times.last().toDouble(), 0, 'f', 1)
                                                           .arg(longest, 0, 'f', 1));
    }
};

ProfilerPanel::ProfilerPanel(DebugSession& session)
    : m_graph(new FrameGraph)
    , m_table(new QTreeWidget)
    , m_group(new ChoiceBox)
    , m_totals(new ElidedLabel({}, "dim"))
    , m_toolBar(new QWidget)
{
    setAttribute(Qt::WA_StyledBackground);
    m_group->setObjectName("profileGroup");
    m_group->setFixedWidth(130);
    for (const auto& [text, group] : {std::pair(tr("All code"), ""),
                                      {tr("Systems"), "System"},
                                      {tr("Objects"), "Object"},
                                      {tr("Logic sets"), "Logic set"},
                                      {tr("Bricks"), "Brick"},
                                      {tr("Modules"), "Module"},
                                      {tr("GPU"), "GPU"},
                                      {tr("Network"), "Network"}})
        m_group->addItem(text, group);
    m_totals->setObjectName("profileTotals");
    m_totals->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout(m_toolBar);
    bar->setContentsMargins(8, 0, 0, 0);
    bar->addWidget(m_group);
    bar->addWidget(m_totals, 1);

    m_table->setObjectName("profile");
    showHeaders();
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(OwnColumn, Qt::DescendingOrder);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_table->setColumnWidth(GroupColumn, 80);
    for (const int column : {OwnColumn, TotalColumn})
        m_table->setColumnWidth(column, 88);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_graph);
    splitter->addWidget(m_table);
    splitter->setHandleWidth(6);
    splitter->setSizes({1000, 1800});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 6);
    layout->addWidget(splitter);

    connect(m_group, qOverload<int>(&QComboBox::currentIndexChanged), this, [this] {
        showHeaders();
        display();
    });
    connect(m_table, &QTreeWidget::itemActivated, &session,
            [&session](const QTreeWidgetItem* item) { emit session.placeRequested(EventList::dataOf(*item)); });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, &session] {
        if (!m_isWatched || session.game().state() != GameProcess::State::Running)
            return;
        session.game().ask({{"ask", "profile"}}, this, [this](const QJsonObject& report) {
            m_report = report;
            display();
        });
    });
    timer->start(500);
}

bool ProfilerPanel::showsNetwork() const
{
    return m_group->currentData().toString() == "Network";
}

void ProfilerPanel::showHeaders()
{
    const bool isNetwork = showsNetwork();
    m_table->setHeaderLabels(isNetwork ? QStringList{tr("Object"), tr("Player"), tr("kB/s"), tr("Share %")}
                                       : QStringList{tr("Name"), tr("Kind"), tr("Own ms"), tr("Total ms")});
    m_table->headerItem()->setToolTip(OwnColumn, isNetwork ? tr("To each guest, on average.")
                                                           : tr("In each frame, without the rows that it runs."));
    m_table->headerItem()->setToolTip(TotalColumn, isNetwork ? tr("Of all that the host sends.")
                                                             : tr("In each frame, with all that it runs."));
}

void ProfilerPanel::display()
{
    const QJsonObject& report = m_report;
    m_graph->times = report["frames"].toArray();
    m_graph->update();
    if (showsNetwork())
        m_totals->setText(trafficTotals(report["network"].toObject()));
    else if (m_graph->times.isEmpty())
        m_totals->clear();
    else
        m_totals->setText(tr("%L1 draw calls, %L2 triangles, %L3 MB")
                              .arg(report["draw_calls"].toInt())
                              .arg(report["triangles"].toInt())
                              .arg(qRound(report["megabytes"].toDouble())));
    displayRows();
}

/// In place, so that the view keeps its scrolling and a double click can land.
void ProfilerPanel::displayRows()
{
    const QJsonObject& report = m_report;
    const bool isNetwork = showsNetwork();
    const auto isListed = [this](const QJsonValue& row) {
        return m_group->currentIndex() == 0 ? row["code"].toBool()
                                            : row["group"].toString() == m_group->currentData().toString();
    };
    m_table->setSortingEnabled(false);
    int count = 0;
    const QJsonArray rows = (isNetwork ? report["network"]["rows"] : report["rows"]).toArray();
    for (const QJsonValue& row : rows) {
        if (!isNetwork && !isListed(row))
            continue;
        if (count == m_table->topLevelItemCount())
            m_table->addTopLevelItem(new ProfileItem);
        QTreeWidgetItem* item = m_table->topLevelItem(count++);
        item->setData(0, Qt::UserRole, row.toObject());
        item->setText(NameColumn, row["name"].toString());
        item->setToolTip(NameColumn, plainToolTip(item->text(NameColumn)));
        item->setText(GroupColumn, row[isNetwork ? "owner" : "group"].toString());
        item->setForeground(GroupColumn, theme::dimText);
        setFigure(*item, OwnColumn, row[isNetwork ? "rate" : "own"], 3);
        setFigure(*item, TotalColumn, row[isNetwork ? "share" : "ms"], isNetwork ? 1 : 3);
    }
    while (m_table->topLevelItemCount() > count)
        delete m_table->topLevelItem(count);
    m_table->setSortingEnabled(true);
}

} // namespace kiln
