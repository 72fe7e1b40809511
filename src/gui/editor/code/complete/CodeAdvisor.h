#pragma once

#include "core/base/Diagnostics.h"
#include "gui/editor/code/CodeKind.h"
#include "gui/editor/code/complete/Suggestion.h"

#include <QObject>

namespace kiln {

class JediProcess;
class Workspace;

/// Completes and checks code in any language as it is typed. It runs none of it.
class CodeAdvisor : public QObject {
    Q_OBJECT

public:
    CodeAdvisor(Workspace& workspace, QObject* parent);

    /// `path` is the project's, and is empty for the Python dock.
    Suggester suggesterFor(CodeKind kind, const std::string& path);

    /// Only Python and logic can be checked unsaved. It may answer later.
    void findFaults(CodeKind kind, const std::string& path, const QString& text,
                    const std::function<void(const std::vector<Diagnostic>&)>& answer);

private:
    Workspace* m_workspace;
    JediProcess* m_jedi;
};

} // namespace kiln
