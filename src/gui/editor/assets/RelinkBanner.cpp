#include "gui/editor/assets/RelinkBanner.h"

#include "gui/editor/QtText.h"
#include "gui/editor/assets/AssetCommands.h"
#include "gui/editor/assets/ProjectIndex.h"
#include "gui/editor/widgets/ElidedLabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kiln {

RelinkBanner::RelinkBanner(AssetCommands& commands)
{
    setObjectName("banner");
    auto* label = new ElidedLabel;
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* relink = new QPushButton(AssetCommands::tr("Relink"));
    relink->setObjectName("relink");
    auto* list = new QPushButton(AssetCommands::tr("Show Missing"));
    auto* decline = new QPushButton(AssetCommands::tr("Not Now"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 6, 5);
    layout->addWidget(label, 1);
    for (QPushButton* button : {relink, list, decline}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }

    connect(relink, &QPushButton::clicked, &commands, &AssetCommands::relinkFound);
    connect(list, &QPushButton::clicked, &commands, &AssetCommands::missingRequested);
    connect(decline, &QPushButton::clicked, this, [this, label] {
        m_declined = label->text();
        hide();
    });
    connect(&commands.index(), &ProjectIndex::changed, this, [this, label, &commands] {
        QStringList moves;
        for (const ProjectIndex::Relink& each : commands.index().relinks()) {
            if (!each.found.empty())
                moves << AssetCommands::tr("%1 seems to be %2 now.").arg(toQt(each.missing), toQt(each.found));
        }
        label->setText(moves.join(' '));
        label->setToolTip(plainToolTip(moves.join('\n')));
        setVisible(!moves.isEmpty() && label->text() != m_declined);
    });
    hide();
}

} // namespace kiln
