#include "gui/editor/session/RecoveryQuestion.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeKind.h"
#include "gui/editor/session/CodeDrafts.h"
#include "gui/editor/session/RecoveryFolder.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

#include <QFile>

namespace kiln {

void offerRecovery(Workspace& workspace, CodePanel& code, QWidget* window)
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
    const auto isScene = [](const Abandoned& each) { return codeKindOf(each.scene) == CodeKind::None; };
    std::ranges::stable_partition(found, isScene); // Opening their project would close the code.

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
        if (answer != 0)
            continue;
        const Result<> recovered =
            isScene(each) ? workspace.recover(each.journal) : CodeDrafts::recover(each.journal, workspace, code);
        if (!recovered)
            showFailure(window, Workspace::tr("The changes could not be recovered."), recovered.error());
    }
}

} // namespace kiln
