#pragma once

#include "core/scene/ObjectId.h"
#include "gui/editor/keys/CommandList.h"
#include "gui/editor/keys/SearchEntry.h"

namespace kiln {

class Workspace;

/// Searches the window's commands, the scene's objects and the project's files; or the Add menu alone.
class CommandSearch : public QObject {
    Q_OBJECT

public:
    CommandSearch(Workspace& workspace, QMainWindow& window);

    void searchEverything();
    void searchMenu(QMenu& menu, const QString& placeholder);

private:
    /// The latest that were run from a search come first.
    std::vector<SearchEntry> entriesFor(const QList<ListedCommand>& listed);
    void addObjects(std::vector<SearchEntry>& entries);
    void addFiles(std::vector<SearchEntry>& entries);
    void run(const ListedCommand& command);
    void showObject(ObjectId id);
    void openFile(const QString& path);

    Workspace* m_workspace;
    QMainWindow* m_window;
    QStringList m_recent; ///< The ids of commands, the latest last.
};

} // namespace kiln
