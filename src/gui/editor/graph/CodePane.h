#pragma once

#include "core/base/Name.h"

#include <QScrollArea>

class QLabel;

namespace kiln {

class CodeBox;
class GraphModel;

/// Edits the GLSL of a custom node. The node follows each key, and all that is typed until the keyboard goes
/// elsewhere is one undo step.
class CodePane : public QScrollArea {
    Q_OBJECT

public:
    explicit CodePane(GraphModel& model);

    /// Empty for none.
    void setNode(Name node);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyTyping();
    void finishTyping();
    void display();

    GraphModel* m_model;
    Name m_node;
    CodeBox* m_code;
    QLabel* m_fault;
    QString m_applied; ///< The code as the node was last known to have it.
    bool m_isTyping = false;
};

} // namespace kiln
