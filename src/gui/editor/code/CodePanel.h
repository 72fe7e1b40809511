#pragma once

#include "core/base/Diagnostics.h"

#include <QWidget>

class QMenu;
class QStackedWidget;
class QTabBar;

namespace kiln {

class CodeAdvisor;
class CodeFile;
class FindBar;
class ModuleOffer;
class Workspace;

/// The project's code files that are open, a tab each. They are saved apart from the scene, and each has its own undo.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(Workspace& workspace, CodeAdvisor& advisor);

    /// Its tabs and buttons, for the dock's title bar.
    QWidget* toolBar() const { return m_toolBar; }

    /// `path` is the project's. With a line of 0, the cursor stays. A failure is reported.
    bool open(const std::string& path, int line = 0);
    /// Null while none is open.
    CodeFile* current() const;
    QList<CodeFile*> files() const;

    /// Both are false if the user would rather stay, or a file could not be written.
    bool saveAll();
    bool confirmLeaving();

    /// Opens the saved files that have moved at their new paths, which `follow` gives.
    void followMove(const std::function<std::string(const std::string&)>& follow);

    /// The marks of what the console has said, which is said anew in each game.
    void forgetReports();

signals:
    /// The user wants this Python run against the scene.
    void runRequested(const QString& code, const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeToolBar();
    void fillOpenMenu(QMenu& menu);
    bool save(CodeFile& file);
    bool confirmClosing(CodeFile& file);
    void discard(CodeFile* file);
    void showState();
    void showReports(const std::string& path);
    void followDisk();

    Workspace* m_workspace;
    CodeAdvisor* m_advisor;
    std::filesystem::path m_root;
    std::vector<Diagnostic> m_reports;
    QTabBar* m_tabs;
    QStackedWidget* m_pages; ///< The hint, and then a page for each tab.
    FindBar* m_find;
    ModuleOffer* m_offer;
    QAction* m_run = nullptr;
    QList<QAction*> m_needFile;
    QWidget* m_toolBar;
};

} // namespace kiln
