#include "gui/editor/scripting/TrustBanner.h"

#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "script/types/Plugin.h"

#include <QLabel>
#include <QPushButton>

namespace kiln {

TrustBanner::TrustBanner(Workspace& workspace)
{
    label().setText(tr("This project has plugins. They are programs, so load them only if you trust it."));
    connect(addButton("trustProject", tr("Trust and Load")), &QPushButton::clicked, &workspace,
            [&workspace] { workspace.setTrusted(true); });
    connect(addButton("trustLater", tr("Not Now")), &QPushButton::clicked, this, &QWidget::hide);
    for (const auto signal : {&Workspace::opened, &Workspace::typesChanged, &Workspace::trustChanged}) {
        connect(&workspace, signal, this, [this, &workspace] {
            const ProjectFiles& files = workspace.document().files();
            setVisible(!files.isTrusted() && !script::Plugin::findAll(files.root()).empty());
        });
    }
}

} // namespace kiln
