#include "gui/editor/session/RecoveryQuestion.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/session/RecoveryFolder.h"
#include "gui/editor/widgets/Dialogs.h"

#include <QFile>

namespace kiln {

void offerRecovery(Workspace& workspace, QWidget* window)
{
    using Abandoned = RecoveryFolder::Abandoned;
    std::vector<Abandoned> found = RecoveryFolder::abandoned();
    if (found.empty())
        return;
    std::filesystem::path root = workspace.document().files().root();
    if (std::ranges::count(found, root, &Abandoned::root) == 0)
        root = found.front().root;
    std::erase_if(found, [&root](const Abandoned& each) { return each.root != root; });
    std::ranges::reverse(found); // The latest ends up in front.

    QStringList scenes;
    for (const Abandoned& each : found)
        scenes << (each.scene.empty() ? Workspace::tr("Untitled") : toQt(each.scene));
    const int answer = askUser(window, Workspace::tr("Recover the unsaved changes to %1?").arg(scenes.join(", ")),
                               Workspace::tr("Kiln ended before they were saved. They belong to %1, and no file "
                                             "changes until you save.")
                                   .arg(toQt(root)),
                               {Workspace::tr("Recover"), Workspace::tr("Discard"), Workspace::tr("Ask Next Time")});
    for (const Abandoned& each : found) {
        if (answer == 1)
            QFile::remove(toQt(each.journal));
        else if (const Result<> recovered = answer == 0 ? workspace.recover(each.journal) : Result<>(); !recovered)
            showFailure(window, Workspace::tr("The changes could not be recovered."), recovered.error());
    }
}

} // namespace kiln
