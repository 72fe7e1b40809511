#include "gui/editor/inspector/AddComponentButton.h"

#include "core/components/ComponentRegistry.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/PlainDescription.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/NewCode.h"
#include "gui/editor/inspector/Binding.h"
#include "gui/editor/theme/ObjectIcons.h"
#include "gui/editor/theme/Theme.h"

#include <QMenu>
#include <QPointer>
#include <QPushButton>

#include <map>

namespace kiln {

QWidget* makeAddComponentButton(Workspace& workspace,
                                const std::function<std::vector<ObjectId>(const ComponentType&)>& objectsWithout)
{
    std::map<QString, const ComponentType*> offered;
    for (const ComponentType& component : ComponentRegistry::instance().all()) {
        if (!component.type->assignedMask && !component.type->bareKeys && !objectsWithout(component).empty())
            offered[displayName(component.type->name)] = &component;
    }

    auto* button = new QPushButton(theme::icon("add"), Workspace::tr("Add Component"));
    button->setObjectName("addComponent");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    for (const auto& [title, component] : offered) {
        const Name name = component->type->name;
        const auto add = [&workspace, objectsWithout, &type = *component, name] {
            Edits edits;
            for (const ObjectId id : objectsWithout(type))
                edits.push_back(addComponent(id, name));
            workspace.apply(Workspace::tr("Add %1").arg(toQt(name)), edits);
        };
        menu->addAction(theme::componentIcon(name), title, button, add)
            ->setToolTip(plainToolTip(plainDescription(component->type->doc)));
    }
    menu->addSeparator();
    const auto addNew = [&workspace, window = QPointer(button)] { // The button may be gone once the script is there.
        const Name name = newScriptComponent(workspace, window ? window->window() : nullptr);
        Edits edits;
        for (const ObjectId id : name.empty() ? std::vector<ObjectId>() : workspace.selection())
            edits.push_back(addComponent(id, name));
        workspace.apply(Workspace::tr("Add %1").arg(toQt(name)), edits);
    };
    QAction* newScript = menu->addAction(theme::icon("add", theme::accent), Workspace::tr("New Script…"));
    newScript->setObjectName("newScript");
    QObject::connect(newScript, &QAction::triggered, &workspace, addNew, Qt::QueuedConnection);
    button->setMenu(menu);
    return button;
}

} // namespace kiln
