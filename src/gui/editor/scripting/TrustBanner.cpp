#include "gui/editor/scripting/TrustBanner.h"

#include "core/scene/Document.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/widgets/ElidedLabel.h"
#include "script/types/Plugin.h"

#include <QPushButton>

namespace kiln {

TrustBanner::TrustBanner(Workspace& workspace)
{
    setObjectName("banner");
    auto* trust = new QPushButton(tr("Trust and Load"));
    trust->setObjectName("trustProject");
    auto* later = new QPushButton(tr("Not Now"));
    connect(trust, &QPushButton::clicked, &workspace, [&workspace] { workspace.setTrusted(true); });
    connect(later, &QPushButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 6, 5);
    auto* text = new ElidedLabel(tr("This project has plugins. They are programs, so load them only if you trust it."));
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(text, 1);
    for (QPushButton* button : {trust, later}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    for (const auto signal : {&Workspace::opened, &Workspace::typesChanged, &Workspace::trustChanged}) {
        connect(&workspace, signal, this, [this, &workspace] {
            const ProjectFiles& files = workspace.document().files();
            setVisible(!files.isTrusted() && !script::Plugin::findAll(files.root()).empty());
        });
    }
    hide();
}

} // namespace kiln
