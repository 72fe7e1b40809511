#include "gui/editor/play/KeepChangesBanner.h"

#include "gui/editor/QtText.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {

KeepChangesBanner::KeepChangesBanner(PlaySession& play, QWidget* parent) : QFrame(parent)
{
    setObjectName("banner");
    auto* keep = new QPushButton(tr("Keep"));
    keep->setObjectName("keepChanges");
    auto* discard = new QPushButton(tr("Discard"));
    connect(keep, &QPushButton::clicked, &play, &PlaySession::keepChanges);
    connect(discard, &QPushButton::clicked, &play, &PlaySession::discardChanges);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 6, 5);
    layout->addWidget(new ElidedLabel(tr("Keep the changes made during play?")));
    auto* summary = new ElidedLabel({}, "dim");
    summary->setObjectName("changeSummary");
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(summary, 1);
    for (QPushButton* button : {keep, discard}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }

    connect(&play, &PlaySession::offerChanged, this, [this, &play, summary] {
        summary->setText(play.offerSummary());
        summary->setToolTip(plainToolTip(summary->text()));
        setVisible(play.offersChanges());
    });
    hide();
}

} // namespace kiln
