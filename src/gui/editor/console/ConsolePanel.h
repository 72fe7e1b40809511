#pragma once

#include "core/base/Diagnostics.h"

#include <QWidget>

#include <array>

class QTimer;
class QToolButton;
class QTreeView;

namespace kiln {

class ConsoleModel;
class Workspace;

/// What the workspace and the game report. Activating an entry selects the object that it concerns, and opens
/// its line in the Code dock.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace& workspace, QWidget* parent = nullptr);

    /// A fault that is still there is said again when it next shows.
    void clear();

signals:
    void errorAdded();

private:
    class Filter;

    QLayout* makeBar();
    void add(const Diagnostic& diagnostic);
    void copy() const;
    void catchUp();
    const Diagnostic& diagnosticAt(const QModelIndex& row) const;

    Workspace* m_workspace;
    ConsoleModel* m_model;
    Filter* m_filter;
    QTreeView* m_view;
    QTimer* m_catchUpTimer;                  ///< So that a flood of entries costs one layout, not one each.
    std::array<QToolButton*, 3> m_toggles{}; ///< By Severity.
    bool m_followsEnd = true;
};

} // namespace kiln
