#pragma once

#include "gui/editor/bricks/BrickSource.h"
#include "logic/model/BrickText.h"
#include "logic/model/Mistakes.h"
#include "logic/model/Surroundings.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace kiln {

class Workspace;

/// One logic text of the workspace, with its bricks and its mistakes. Every change goes into that text and comes back
/// from it, so the cards, the text view and undo cannot disagree.
class BrickDocument : public QObject {
    Q_OBJECT

public:
    using Change = std::function<Result<>(logic::BrickGraph&)>;

    BrickDocument(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return *m_workspace; }
    const BrickSource& source() const { return m_source; }
    void open(const BrickSource& source);
    /// Catches up with the workspace.
    void refresh();

    /// Or why there is none.
    const Result<std::string>& text() const { return m_text; }
    const std::vector<Error>& syntaxErrors() const { return m_syntaxErrors; }
    /// While there are syntax errors, that of the last text that had none.
    const logic::BrickGraph& graph() const { return m_graph; }
    const std::vector<logic::Mistake>& mistakes() const { return m_mistakes; }
    logic::Surroundings surroundings() const;

    /// Whether only the running game has the object. Its own text can then only be read.
    bool isOfSpawned() const;
    /// The logic sets of an object, written or spawned.
    StringList setsOf(ObjectId object) const;

    bool takesText() const { return m_text && !m_source.isInLibrary() && !(m_source.set.empty() && isOfSpawned()); }
    bool takesEdits() const { return takesText() && m_syntaxErrors.empty(); }

    /// Whether it parses or not.
    void setText(const std::string& text);
    /// Changes a copy of the graph and applies its text, with `more`, as one step.
    Result<> edit(const QString& label, const Change& change, Edits more = {});
    /// For a change that cannot fail.
    void change(const QString& label, const std::function<void(logic::BrickGraph&)>& change);

signals:
    void changed();
    /// It is another text.
    void replaced();

private:
    Result<std::string> read() const;
    void adopt(Result<std::string> text);
    void recheck();

    Workspace* m_workspace;
    BrickSource m_source;
    Result<std::string> m_text = Error();
    std::vector<Error> m_syntaxErrors;
    logic::BrickGraph m_graph;
    std::optional<logic::BrickGraph> m_edited; ///< What the text that is being applied was written from.
    std::vector<logic::Mistake> m_mistakes;
    mutable logic::Surroundings::OtherFiles m_otherFiles;
    QDeadlineTimer m_otherFilesFresh;
    QTimer m_recheckTimer; ///< Other edits may make or mend a mistake, and come many times a second in a drag.
};

} // namespace kiln
