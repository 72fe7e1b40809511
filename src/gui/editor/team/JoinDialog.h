#pragma once

#include "gui/editor/widgets/dialogs/FormDialog.h"

class QLineEdit;

namespace kiln {

class Teamwork;

/// Asks for an invitation and a folder, and joins.
class JoinDialog : public FormDialog {
    Q_OBJECT

public:
    /// `openProject` is offered as the folder, unless it is empty.
    JoinDialog(Teamwork& teamwork, const QString& openProject, QWidget* parent);

    void accept() override;

private:
    Teamwork* m_teamwork;
    QLineEdit* m_invitation;
    QLineEdit* m_folder;
};

} // namespace kiln
