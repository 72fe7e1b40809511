#include "gui/editor/play/KeepChangesBanner.h"

#include "gui/editor/QtText.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace kiln {
namespace {

void fill(QListWidget& list, const std::vector<PlayChange>& changes)
{
    constexpr int mostRowsShown = 6;
    const QSignalBlocker quiet(&list);
    list.clear();
    for (const PlayChange& change : changes) {
        QString text = change.text();
        if (change.isOverwritten)
            text += KeepChangesBanner::tr("  (would replace what you have changed since)");
        auto* item = new QListWidgetItem(text, &list);
        item->setCheckState(change.isKept ? Qt::Checked : Qt::Unchecked);
    }
    list.setFixedHeight(list.sizeHintForRow(0) * std::min(list.count(), mostRowsShown) + 2 * list.frameWidth() + 4);
    list.setVisible(list.count() > 1 || std::ranges::any_of(changes, &PlayChange::isOverwritten));
}

} // namespace

KeepChangesBanner::KeepChangesBanner(PlaySession& play)
{
    row().insertWidget(0, new ElidedLabel(tr("Keep the changes made during play?")));
    QLabel* summary = &label();
    summary->setObjectName("changeSummary");
    summary->setProperty("role", "dim");

    QPushButton* keep = addButton("keepChanges", tr("Keep"));
    const QPushButton* discard = addButton("discardChanges", tr("Discard"));
    connect(keep, &QPushButton::clicked, &play, &PlaySession::keepChanges);
    connect(discard, &QPushButton::clicked, &play, &PlaySession::discardChanges);

    auto* list = new QListWidget;
    list->setObjectName("changeList");
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout()->addWidget(list);

    const auto summarize = [&play, summary, keep] {
        summary->setText(play.offerSummary());
        summary->setToolTip(plainToolTip(summary->text()));
        keep->setEnabled(play.offer().empty() || std::ranges::any_of(play.offer(), &PlayChange::isKept));
    };
    connect(list, &QListWidget::itemChanged, this, [&play, list, summarize](QListWidgetItem* item) {
        play.setKept(list->row(item), item->checkState() == Qt::Checked);
        summarize();
    });
    connect(&play, &PlaySession::offerChanged, this, [this, &play, list, summarize] {
        fill(*list, play.offer());
        summarize();
        setVisible(play.offersChanges());
    });
}

} // namespace kiln
