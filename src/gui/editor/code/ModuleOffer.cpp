#include "gui/editor/code/ModuleOffer.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/widgets/Controls.h"
#include "tools/scripting/CreateModules.h"

#include <QPushButton>

namespace kiln {

ModuleOffer::ModuleOffer(Workspace& workspace) : m_workspace(&workspace)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    hide();
}

void ModuleOffer::setLogic(const QString& text)
{
    m_logic = text.toStdString();
    const StringList missing =
        text.contains("function") ? missingModules(m_workspace->document().files(), m_logic) : StringList();
    if (std::exchange(m_offered, missing) == missing)
        return;
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater(); // It may be the caller.
    }
    for (const std::string& path : missing) {
        QPushButton* link = makeLinkButton(tr("Create %1").arg(toQt(path)));
        link->setObjectName("createModule");
        link->setToolTip(
            plainToolTip(tr("With a line for each of the rule's sensors and actuators. It runs as it is.")));
        connect(link, &QPushButton::clicked, this, [this, path] { create(path); });
        layout()->addWidget(link);
    }
    setVisible(!missing.empty());
}

void ModuleOffer::create(const std::string& path)
{
    const StringList written = createModule(m_workspace->document().files(), m_logic, path, m_workspace->diagnostics());
    setLogic(toQt(m_logic));
    if (std::ranges::count(written, path) > 0)
        emit m_workspace->codeRequested(toQt(path), 0);
}

} // namespace kiln
