#include "gui/editor/assets/RelinkBanner.h"

#include "gui/editor/QtText.h"
#include "gui/editor/assets/AssetCommands.h"
#include "gui/editor/assets/ProjectIndex.h"

#include <QLabel>
#include <QPushButton>

namespace kiln {

RelinkBanner::RelinkBanner(AssetCommands& commands)
{
    QPushButton* relink = addButton("relink", AssetCommands::tr("Relink"));
    QPushButton* list = addButton("showMissing", AssetCommands::tr("Show Missing"));
    QPushButton* decline = addButton("relinkLater", AssetCommands::tr("Not Now"));
    connect(relink, &QPushButton::clicked, &commands, &AssetCommands::relinkFound);
    connect(list, &QPushButton::clicked, &commands, &AssetCommands::missingRequested);
    connect(decline, &QPushButton::clicked, this, [this] {
        m_declined = label().text();
        hide();
    });
    connect(&commands.index(), &ProjectIndex::changed, this, [this, &commands] {
        QStringList moves;
        for (const ProjectIndex::Relink& each : commands.index().relinks()) {
            if (!each.found.empty())
                moves << AssetCommands::tr("%1 seems to be %2 now.").arg(toQt(each.missing), toQt(each.found));
        }
        label().setText(moves.join(' '));
        label().setToolTip(plainToolTip(moves.join('\n')));
        setVisible(!moves.isEmpty() && label().text() != m_declined);
    });
}

} // namespace kiln
