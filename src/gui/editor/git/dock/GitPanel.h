#pragma once

#include "gui/editor/git/OpenFiles.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;
class QTimer;

namespace kiln {

class GitBar;
class GitCommands;
class GitSession;

/// The Version Control dock's content: its pages, the banners above them and the line of progress below.
class GitPanel : public QWidget {
    Q_OBJECT

public:
    GitPanel(Workspace& workspace, OpenFiles files, QWidget& window);

    GitSession& session() const { return *m_session; }
    /// For the dock's title bar.
    QWidget* toolBar() const;

private:
    struct Notice {
        QWidget* widget = nullptr;
        QLabel* text = nullptr;
        QPushButton* button = nullptr;
    };

    Notice addBanner(const char* name, const QString& button, void (GitCommands::*command)());
    QWidget* makeStartPage();
    QLayout* makeActivityLine();
    void showState();
    void showMerge();
    void showActivity();

    OpenFiles m_files;
    GitSession* m_session;
    GitCommands* m_commands;
    GitBar* m_bar;
    QStackedWidget* m_pages; ///< One for each tab, and then the one for no repository.
    Notice m_start;
    Notice m_offer;
    Notice m_merge;
    Notice m_activity;
    QProgressBar* m_progress;
    QTimer* m_progressTimer;
    std::filesystem::path m_declinedFolder; ///< Where the user wants no offer.
};

} // namespace kiln
