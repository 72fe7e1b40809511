#pragma once

#include "core/base/Result.h"

#include <QDialog>

#include <optional>
#include <vector>

class QFormLayout;
class QLabel;
class QPushButton;

namespace kiln {

/// Rows of fields, above a button that accepts them and one that cancels.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, int width);

    QFormLayout& form() const { return *m_form; }
    /// Call it after the last row. Returns the button that accepts.
    QPushButton* addButtons(const QString& acceptText);
    /// Says above the buttons why the answers were not accepted.
    void showFault(const Error& fault);

private:
    QFormLayout* m_form;
    QLabel* m_fault;
};

struct FormField {
    QString label;
    QString text;
    bool isSecret = false;
};

/// Waits until the user has filled in every field, and returns what they typed. Nothing if they cancel.
std::optional<QStringList> askForFields(QWidget* parent, const QString& title, const QString& explanation,
                                        const std::vector<FormField>& fields, const QString& accept);

} // namespace kiln
