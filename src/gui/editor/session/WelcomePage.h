#pragma once

#include <QWidget>

class QListWidget;

namespace kiln {

class FileCommands;

/// Templates to start from, the sample game, recent projects and the choice of keys.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(FileCommands& files);

signals:
    /// The user has opened or made a project from it.
    void done();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTemplates();
    QLayout* makeLinks();

    FileCommands* m_files;
    QListWidget* m_recent;
    QListWidget* m_templates = nullptr;
};

} // namespace kiln
