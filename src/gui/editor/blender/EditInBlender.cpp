#include "gui/editor/blender/EditInBlender.h"

#include "core/blender/BlendConverter.h"
#include "core/blender/BlenderProgram.h"
#include "core/scene/Document.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/widgets/Commands.h"

#include <QInputDialog>
#include <QProcess>

namespace kiln {
namespace {

/// Empty if it has none.
std::string activeModel(const Workspace& workspace)
{
    const SceneObject* object = workspace.scene().find(workspace.activeObject());
    return textIn(object ? object->find({"Mesh", "model"}) : nullptr);
}

} // namespace

void editInBlender(Workspace& workspace, const std::string& path)
{
    const ProjectFiles& files = workspace.document().files();
    const Result<std::filesystem::path> file = files.resolve(path);
    const Result<std::filesystem::path> blender = file ? findBlender() : file.error();
    if (!blender)
        return workspace.reportFailure({{path}, blender.error().message});

    QStringList arguments{toQt(*file)};
    if (!files.isTrusted()) // Otherwise the user's own preferences decide.
        arguments.prepend("--disable-autoexec");
    if (!QProcess::startDetached(toQt(*blender), arguments))
        workspace.reportFailure({{path}, "Blender (" + blender->string() + ") could not be started"});
}

QAction* makeEditInBlenderAction(Workspace& workspace, QWidget* window)
{
    QAction* action = makeCommand(window, "edit-in-blender", Workspace::tr("Edit in &Blender"), {},
                                  [&workspace] { editInBlender(workspace, activeModel(workspace)); });
    action->setIcon(theme::icon("external"));
    const auto refresh = [&workspace, action] { action->setEnabled(isBlendFile(activeModel(workspace))); };
    QObject::connect(&workspace, &Workspace::selectionChanged, action, refresh);
    QObject::connect(&workspace, &Workspace::historyChanged, action, refresh);
    refresh();
    return action;
}

QAction* makeChooseBlenderAction(Workspace& workspace, QWidget* window)
{
    return makeCommand(window, "choose-blender", Workspace::tr("Choose B&lender…"), {}, [&workspace, window] {
        bool accepted = false;
        const QString program = QInputDialog::getText(
            window, Workspace::tr("Blender"),
            Workspace::tr("The program that converts and opens .blend files, such as\n/opt/blender/blender\n\n"
                          "With none, Kiln looks for blender on the PATH."),
            QLineEdit::Normal, toQt(chosenBlender()), &accepted);
        if (!accepted)
            return;
        if (const Result<> kept = chooseBlender(program.trimmed().toStdString()); !kept)
            return workspace.reportFailure(kept.error());
        if (const Result<std::filesystem::path> blender = findBlender(); !blender)
            return workspace.reportFailure(blender.error());
        workspace.stage().assets().reloadConverted();
        workspace.reloadAssets();
    });
}

} // namespace kiln
