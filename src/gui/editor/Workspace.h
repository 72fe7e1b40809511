#pragma once

#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/scene/Edit.h"

#include <QObject>

#include <filesystem>
#include <map>
#include <memory>
#include <unordered_set>

namespace kiln {

class Document;
class FileMove;
class History;
class Sheet;
class Stage;
class Tab;

/// The open scene with its undo history and selection: what every dock shows and changes. Other scenes of the project
/// wait in tabs.
///
/// While a game plays, document() is a scratch copy whose edits also go to the game, so play never changes the
/// user's scene. Keep nothing from document(), history() or stage() across documentReplaced().
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Starts with a new scene that belongs to no file yet, so there always is a document.
    explicit Workspace(QObject* parent = nullptr);
    ~Workspace() override;

    struct TabInfo {
        int id = 0;       ///< Never used again.
        std::string file; ///< Empty until a new scene is first saved.
        bool isModified = false;
        std::unordered_set<ObjectId> locked;
    };

    /// Opens a project, a scene, or a model in a new scene, in place of all tabs. On failure they stay.
    Result<> open(const std::filesystem::path& path);
    /// Shows a scene or a prefab of the open project, in a new tab unless it has one.
    Result<> openTab(const std::string& path);
    /// A tab with a lit scene and a camera.
    void newScene();

    std::vector<TabInfo> tabs() const;
    int currentTab() const;
    /// Document::unsavedFiles() of them all.
    std::map<std::string, std::string> unsavedInAllTabs() const;
    /// Both end play.
    void showTab(int index);
    /// Drops its unsaved edits. A new scene takes the place of the last tab.
    void closeTab(int index);

    /// Shows the scene of an abandoned journal with its edits as one undo step, and removes that file. If it is
    /// another project's, all tabs are closed.
    Result<> recover(const std::filesystem::path& journal);
    /// Moves or relinks a file, on disk and in all tabs, which keep their edits and their histories.
    Result<> moveFile(const FileMove& move);

    // These concern the user's own document, during play too.

    /// Empty until a new scene is first saved.
    std::filesystem::path sceneFile() const;
    /// That file's name, or "Untitled".
    QString sceneName() const;
    bool isModified() const;
    StringList changedOnDisk() const;
    /// As Document::save(). Needs a sceneFile().
    Result<> save(bool overwrite = false);
    /// A scene saved in another project is opened there, with its paths rewritten to name the same files.
    Result<> saveAs(const std::filesystem::path& file);
    /// A folder outside every project counts as a project of its own.
    bool isInOtherProject(const std::filesystem::path& file) const;
    /// Reads what has changed on disk, and drops the history. If that is the scene, all unsaved edits are dropped, and
    /// otherwise only those of the changed files.
    Result<> reload();
    /// Writes the edited versions of the materials and graphs that have changed on disk beside them, and takes up
    /// theirs.
    Result<> keepBothVersions();

    const Document& document() const;
    const Scene& scene() const;
    const History& history() const;
    Stage& stage();
    /// What is reported here shows in the console, once.
    Diagnostics& diagnostics();
    /// For something that the user tried. It shows in the console each time.
    void reportFailure(const Error& error);

    /// Applies edits as one undo step, or as part of the open gesture. A failure is reported and changes nothing.
    /// Objects that a step adds, or that undo brings back, become the selection. What refers to an object follows a
    /// step that only renames it.
    bool apply(const QString& label, const Edits& edits);
    void beginGesture();
    void endGesture();
    void cancelGesture();
    void undo();
    void redo();

    /// Puts a copy with an empty history in the document's place, and takes it away again.
    void beginScratch();
    void endScratch();
    bool inScratch() const;

    /// The user's own document of the tab in front, for others to edit too. Until endSharing() it stays in place, so it
    /// cannot be reloaded or saved under another name, and no file can be moved.
    Sheet& beginSharing();
    void endSharing();
    bool isSharing() const;
    /// Whether the tab in front is the shared one.
    bool showsShared() const;
    /// Call it after editing the shared document past its history.
    void showSharedEdits();

    /// Adds an object that shows a model file, and selects it. A file outside the project is copied into it, with
    /// the files that it needs. Loading goes on in the background.
    void placeModel(const std::filesystem::path& file, glm::vec3 position);
    /// Picks up models, images, materials, shaders, script components and plugins that have changed on disk.
    void reloadAssets();

    /// Whether the open project's plugins may run. It is remembered, by the project's folder.
    void setTrusted(bool trusted);
    /// What is being loaded or copied in the background.
    std::vector<AssetCache::Loading> loading() const;

    /// Only objects of the scene. The last is the active one.
    const std::vector<ObjectId>& selection() const;
    /// In play, an object that only the game has can be selected too, by itself. selection() is then empty.
    ObjectId spawned() const;
    /// Whichever of the two there is.
    std::vector<ObjectId> shownSelection() const;
    ObjectId activeObject() const;
    void select(std::vector<ObjectId> objects);

    /// The objects that the viewport does not pick, nor what is below them.
    const std::unordered_set<ObjectId>& locked() const;
    void setLocked(ObjectId object, bool isLocked);

    /// Tells the docks that the stage's World has been given the game's state. See runningChanged().
    void showRunning(const std::vector<ObjectId>& changed);

signals:
    /// Another scene is open, or another tab in front. documentReplaced() came just before.
    void opened();
    /// A tab has come, gone or come to the front. Its name and its mark change with historyChanged().
    void tabsChanged();
    /// What the scene drew when it was opened has loaded.
    void openedSceneLoaded();
    /// By opening, reloading, or the start or end of a scratch copy.
    void documentReplaced();

    /// The shared tab is about to be closed. A slot must call endSharing().
    void sharedTabClosing();
    /// The files of the tab in front have been written, or as many as could be.
    void saved();

    /// After each edit to document(), undo included, even one that set a value to what it was.
    /// A slot must not edit or select.
    void edited(const kiln::Edit& edit);

    /// The picture may differ: after edits, undo, or an asset's arrival.
    void stageChanged();
    /// The picture may differ because the game has gone on. These objects were made, ended or changed in more than
    /// their Transform; parents come first.
    void runningChanged(const std::vector<kiln::ObjectId>& objects);
    /// The undo steps, the unsaved mark or the scene's file may differ.
    void historyChanged();
    void selectionChanged();
    void lockedChanged();
    /// placeModel() has added this object. Its model may still be loading.
    void modelPlaced(kiln::ObjectId object);
    /// The user has asked, in a dock, for another file. The window sees to unsaved changes first.
    void openRequested(const QString& file);
    /// The user has asked for a file of the project in the Code dock. With a line of 0, the cursor stays.
    void codeRequested(const QString& path, int line);
    /// The user has asked for a file of the project in the Assets dock.
    void assetRequested(const QString& path);

    /// The project's own components, bricks or importers have changed.
    void typesChanged();
    void trustChanged();

    /// Several times a second while loading() has entries, and once more when it has none.
    void loadingChanged();
    /// For the console. It may be emitted on any thread.
    void reported(const kiln::Diagnostic& diagnostic);
    /// What was reported no longer holds, as its file has changed.
    void withdrawn(const kiln::Diagnostic& diagnostic);

private:
    struct State;

    Tab& addTab(Document document);
    void show(Tab& tab, const Diagnostics& faults);
    Result<> checkUnshared(const Tab* tab) const;
    Result<> finishSaving(Result<> written);
    Result<> takeUpChangedFiles(bool keepsCopies);
    void replace(Document document);
    void announceOpened(const Diagnostics& faults);
    void announceReplaced();
    void takeTypes();
    void settle();
    void poll();
    void finishOpening();

    std::unique_ptr<State> m_state;
};

} // namespace kiln
