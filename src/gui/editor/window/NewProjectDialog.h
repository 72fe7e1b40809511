#pragma once

#include <QDialog>

#include <filesystem>

class QComboBox;
class QLabel;
class QLineEdit;

namespace kiln {

/// Asks for a name, a place and a template. It is accepted once it has made the project.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget* parent);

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
    QLabel* m_error;
};

} // namespace kiln
