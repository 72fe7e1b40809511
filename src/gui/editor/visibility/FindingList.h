#pragma once

#include "game/visibility/Finding.h"

#include <QCoreApplication>
#include <QWidget>

namespace kiln {

class Workspace;

/// The answers for one view under a heading, each with its fix and a link to the object that is to blame.
class FindingList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FindingList)

public:
    explicit FindingList(Workspace& workspace);

    /// Findings about other objects than `subject` say which they are about.
    void display(const QString& heading, ObjectId subject, const std::vector<Finding>& findings);

private:
    QLayout* makeEntry(const Finding& finding, bool isNamed);

    Workspace* m_workspace;
    QWidget* m_content = nullptr;
};

} // namespace kiln
