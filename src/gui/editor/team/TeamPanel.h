#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace kiln {

class FileCommands;
class Teamwork;
class Workspace;

/// Starts and ends shared editing, and shows the invitation and who is there.
class TeamPanel : public QWidget {
    Q_OBJECT

public:
    TeamPanel(Workspace& workspace, Teamwork& teamwork, FileCommands& files);

private:
    QWidget* makeStart();
    QWidget* makeSession();
    void share();
    void refresh();
    void listPeople();

    Workspace* m_workspace;
    Teamwork* m_teamwork;
    FileCommands* m_files;
    QLineEdit* m_name;
    QLineEdit* m_address;
    QLabel* m_failure;
    QLabel* m_status;
    QWidget* m_invitationRow;
    QComboBox* m_invitations;
    QPushButton* m_trust;
    QPushButton* m_leave;
    QListWidget* m_people;
    QWidget* m_start;
    QWidget* m_session;
};

} // namespace kiln
