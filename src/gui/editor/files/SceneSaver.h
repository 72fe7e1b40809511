#pragma once

#include "core/base/Result.h"

#include <QObject>

#include <filesystem>

namespace kiln {

class CodePanel;
class PlaySession;
class Workspace;

/// Returns whether it succeeded. A failure is said in the console and in a message box.
bool checkAndTell(Workspace& workspace, QWidget* window, const Result<>& result, const QString& whatFailed);

/// Keeps the scene in front and its files in step, and has the user decide when both have changed.
class SceneSaver : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    SceneSaver(Workspace& workspace, PlaySession& play, CodePanel& code, QWidget* window);

    /// Both are false if that fails, or the user would rather not.
    bool save();
    bool saveAs();

    /// Reloads what has changed on disk, asking first if that would lose edits. A game's scene waits until it stops.
    void pickUpOutsideChanges();

signals:
    /// A save has left out changes made during play.
    void savedWithoutPlayChanges();

private:
    std::filesystem::path chooseSceneFile();
    bool finishSave(const Result<>& result);
    bool reload();
    /// On disk, as against only files that are edited beside it.
    bool sceneHasChanged() const;
    QString outsideChangeStamp() const;

    Workspace* m_workspace;
    PlaySession* m_play;
    CodePanel* m_code;
    QWidget* m_window;
    QString m_declinedStamp; ///< The outside change that the user has already been asked about.
};

} // namespace kiln
