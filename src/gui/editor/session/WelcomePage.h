#pragma once

#include <QWidget>

class QListWidget;

namespace kiln {

class FileCommands;

/// A row of templates to start from, the tutorial, the sample game, recent projects and the choice of keys.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(FileCommands& files);

    /// For the dock's title bar.
    QWidget* links() const { return m_links; }

signals:
    /// The user has opened or made a project from it.
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTemplates();
    QWidget* makeLink(const QString& text, const QString& command);

    FileCommands* m_files;
    QWidget* m_links;
    QWidget* m_recentHeading;
    QListWidget* m_recent;
    QListWidget* m_templates = nullptr;
};

} // namespace kiln
