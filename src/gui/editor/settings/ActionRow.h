#pragma once

#include "core/reflect/FieldKey.h"
#include "core/reflect/Value.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace kiln {

class ProjectDraft;

/// One action's name and controls. Its objectName() is the action's key.
class ActionRow : public QWidget {
    Q_OBJECT

public:
    static constexpr int nameWidth = 120;

    ActionRow(ProjectDraft& draft, const std::string& action);

    void refresh();

private:
    QWidget* makeName();
    QWidget* makeChip(const std::string& control);
    void rename(QLineEdit& field);
    void bind(const std::string& control, bool isBound);

    ProjectDraft* m_draft;
    FieldKey m_key;
    QWidget* m_controls;
    QToolButton* m_add;
    QToolButton* m_reset;
    std::vector<QWidget*> m_chips;
    std::optional<Value> m_displayed;
};

} // namespace kiln
