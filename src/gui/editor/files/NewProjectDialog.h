#pragma once

#include "gui/editor/widgets/dialogs/FormDialog.h"

#include <filesystem>

class QComboBox;
class QLineEdit;

namespace kiln {

/// Asks for a name, a place and a template. It is accepted once it has made the project.
class NewProjectDialog : public FormDialog {
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget* parent);

    /// Where the user last made one.
    static QString usualPlace();

    void chooseTemplate(const QString& name);
    std::filesystem::path projectFolder() const;
    void accept() override;

private:
    void showTemplate();

    QLineEdit* m_name;
    QLineEdit* m_place;
    QComboBox* m_template;
    QLabel* m_picture;
    QLabel* m_summary;
};

} // namespace kiln
