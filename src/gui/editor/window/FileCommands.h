#pragma once

#include "core/base/Result.h"

#include <QObject>

#include <filesystem>

class QAction;
class QMenu;

namespace kiln {

class CodePanel;
class PlaySession;
class Workspace;

/// Making, opening and saving scenes, with the questions that keep the user from losing work.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs belong to `window`.
    FileCommands(Workspace& workspace, PlaySession& play, CodePanel& code, QWidget* window);

    void fillMenu(QMenu& menu);
    QList<QAction*> toolBarActions() const { return {m_open, m_save}; }

    /// Asks about unsaved changes first, and shows a failure. A scene of the open project gets a tab, and a graph
    /// leaves the scene open.
    bool open(const std::filesystem::path& path);
    /// Opens the sample game.
    void openSample();
    /// Returns whether the user made one.
    bool newProject(const QString& templateName = {});
    /// Has the user turn a game of the Blender Game Engine into a project, and opens that.
    void importGame();
    /// The latest first. They may have gone since.
    static QStringList recentScenes();

    /// The scene in front. False if that fails, or the user would rather not.
    bool save();

    void showTab(int index);
    void closeTab(int index);

    /// Offers to keep the changes from play, and to save each tab's. False if the user would rather stay.
    bool confirmLeaving();

    /// Reloads what has changed on disk, asking first if that would lose edits. A game's scene waits until it stops.
    void pickUpOutsideChanges();

signals:
    /// The open project is about to be left, and its tabs are still there.
    void leaving();
    /// A save has left out changes made during play.
    void savedWithoutPlayChanges();
    /// open() was given a material graph, which is now in the open project.
    void graphRequested(const std::string& path);

private:
    bool openNow(const std::filesystem::path& path);
    bool openInTab(const std::filesystem::path& path);
    bool saveForExport();
    bool leaveTab();
    bool confirmDropping();
    void chooseAndOpen();
    bool saveAs();
    std::filesystem::path chooseSceneFile();
    bool finishSave(const Result<>& result);
    bool reload();
    /// On disk, as against only files that are edited beside it.
    bool sceneHasChanged() const;
    bool check(const Result<>& result, const QString& whatFailed);
    void rememberScene() const;
    void fillRecent(QMenu& menu);
    QString outsideChangeStamp() const;

    Workspace* m_workspace;
    PlaySession* m_play;
    CodePanel* m_code;
    QWidget* m_window;
    QAction* m_open;
    QAction* m_save;
    QString m_declinedStamp; ///< The outside change that the user has already been asked about.
};

} // namespace kiln
