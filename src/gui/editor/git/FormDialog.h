#pragma once

#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace kiln {

struct FormField {
    QString label;
    QString text;
    bool isSecret = false;
};

/// Waits until the user has filled in every field, and returns what they typed. Nothing if they cancel.
std::optional<QStringList> askForFields(QWidget* parent, const QString& title, const QString& explanation,
                                        const std::vector<FormField>& fields, const QString& accept);

} // namespace kiln
