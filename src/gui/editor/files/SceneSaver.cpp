#include "gui/editor/files/SceneSaver.h"

#include "core/base/Text.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/files/RecentScenes.h"
#include "gui/editor/play/KeepChangesQuestion.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"
#include "gui/editor/widgets/dialogs/FileDialog.h"

#include <QApplication>
#include <QDateTime>

namespace kiln {

bool checkAndTell(Workspace& workspace, QWidget* window, const Result<>& result, const QString& whatFailed)
{
    if (result)
        return true;
    workspace.reportFailure(result.error());
    showFailure(window, whatFailed, result.error());
    return false;
}

SceneSaver::SceneSaver(Workspace& workspace, PlaySession& play, CodePanel& code, QWidget* window)
    : QObject(window)
    , m_workspace(&workspace)
    , m_play(&play)
    , m_code(&code)
    , m_window(window)
{}

bool SceneSaver::save()
{
    if (m_workspace->sceneFile().empty())
        return saveAs();
    const StringList changed = m_workspace->changedOnDisk();
    if (!changed.empty() && !m_workspace->isModified()) // There is nothing to write, and reloading would end a game.
        return (m_workspace->inScratch() || reload()) && finishSave({});
    if (!changed.empty()) {
        const bool isScene = sceneHasChanged();
        const int answer = askUser(
            m_window, tr("%1 has changed on disk.").arg(toQt(join(changed, ", "))),
            isScene
                ? tr("Overwriting loses that change. Save As keeps both.")
                : tr("Overwriting loses that change. Keep Both writes yours beside it, with \"(mine)\" in its name."),
            {isScene ? tr("Save As…") : tr("Keep Both"), tr("Overwrite"), tr("Cancel")});
        if (answer == 0 && changed.size() > (isScene ? 1U : 0U)
            && !checkAndTell(*m_workspace, m_window, m_workspace->keepBothVersions(),
                             tr("Your version could not be written.")))
            return false;
        if (answer != 1)
            return answer == 0 && (isScene ? saveAs() : finishSave(m_workspace->save()));
    }
    return finishSave(m_workspace->save(!changed.empty()));
}

bool SceneSaver::saveAs()
{
    const std::filesystem::path file = chooseSceneFile();
    if (file.empty()
        || (m_workspace->isInOtherProject(file) && !(m_code->confirmLeaving() && settlePlayChanges(*m_play, m_window))))
        return false;
    if (!finishSave(m_workspace->saveAs(file)))
        return false;
    noteRecentScene(m_workspace->sceneFile());
    return true;
}

void SceneSaver::pickUpOutsideChanges()
{
    if (QApplication::activeModalWidget() || m_workspace->history().inGesture())
        return;
    m_workspace->reloadAssets();
    const QString stamp = outsideChangeStamp();
    if (m_workspace->inScratch() || stamp.isEmpty() || std::exchange(m_declinedStamp, stamp) == stamp)
        return;
    if (!m_workspace->isModified()
        || askUser(m_window, tr("%1 has changed on disk.").arg(toQt(join(m_workspace->changedOnDisk(), ", "))),
                   sceneHasChanged() ? tr("Reloading drops your unsaved changes.")
                                     : tr("Reloading drops your unsaved changes to it, and keeps the scene's."),
                   {tr("Reload"), tr("Keep Mine")}, 1)
               == 0) {
        reload();
    }
}

/// Empty if the user cancels.
std::filesystem::path SceneSaver::chooseSceneFile()
{
    FileDialog dialog(m_window, tr("Save Scene As"), QFileDialog::AnyFile,
                      toQt(m_workspace->document().files().root()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(fileFilter(tr("Scenes"), {AssetKind::Scene}));
    dialog.setDefaultSuffix("scene");
    dialog.selectFile(m_workspace->sceneFile().empty() ? "untitled.scene" : toQt(m_workspace->sceneFile()));
    std::filesystem::path file = toPath(dialog.choose().value(0));
    if (file.empty() || assetKindOf(file.string()) == AssetKind::Scene)
        return file;

    // The dialog adds no suffix to a name with a dot in it, and so has not asked about the file that is meant.
    file += ".scene";
    if (QFileInfo::exists(toQt(file))
        && askUser(m_window, tr("%1 already exists.").arg(toQt(file.filename())),
                   tr("Replacing it loses what it holds."), {tr("Replace"), tr("Cancel")}, 1)
               != 0) {
        return {};
    }
    return file;
}

bool SceneSaver::finishSave(const Result<>& result)
{
    if (result && m_play->hasChanges())
        emit savedWithoutPlayChanges();
    return checkAndTell(*m_workspace, m_window, result, tr("The scene could not be saved."));
}

bool SceneSaver::reload()
{
    return checkAndTell(*m_workspace, m_window, m_workspace->reload(),
                        tr("The scene has changed on disk, and could not be read again."));
}

bool SceneSaver::sceneHasChanged() const
{
    return std::ranges::count(m_workspace->changedOnDisk(), m_workspace->scene().file) > 0;
}

/// Empty if nothing has changed, and different after each further change.
QString SceneSaver::outsideChangeStamp() const
{
    QString stamp;
    for (const std::string& path : m_workspace->changedOnDisk()) {
        const QFileInfo file(toQt(m_workspace->document().files().root() / path));
        stamp +=
            QStringLiteral("%1 %2 ").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size()) + file.filePath();
    }
    return stamp;
}

} // namespace kiln
