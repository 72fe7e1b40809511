#pragma once

#include "core/reflect/Value.h"

#include <QWidget>

#include <map>

class QBoxLayout;

namespace kiln {

class ActionRow;
class ProjectDraft;

/// A field that adds an action, above a row for each. It follows the draft by itself.
class ActionTable : public QWidget {
    Q_OBJECT

public:
    explicit ActionTable(ProjectDraft& draft);

private:
    QWidget* makeAdder();
    void refresh();

    ProjectDraft* m_draft;
    QBoxLayout* m_layout;
    std::map<std::string, ActionRow*> m_rows;
};

} // namespace kiln
