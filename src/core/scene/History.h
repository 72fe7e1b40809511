#pragma once

#include "core/scene/EditRelations.h"

#include <set>

namespace kiln {

class Document;

/// Applies Edits to a Document in steps that can be undone.
class History {
public:
    explicit History(Document& document) : m_document(&document) {}

    /// Applies the edits as one step, or as part of the open gesture. If one fails, none stays applied.
    /// Edits that change nothing make no step.
    Result<> apply(std::string label, const Edits& edits);

    /// Everything applied between these is one step, as for a drag. Cancelling takes it all back.
    void beginGesture();
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return m_inGesture; }

    /// Both end an open gesture first, and do nothing if there is no step to take.
    void undo();
    void redo();

    /// Someone else has applied this edit to the document. Drops from all finished steps what would take it back.
    void yieldTo(const Edit& theirs);

    bool canUndo() const { return !m_done.empty(); }
    bool canRedo() const { return !m_undone.empty(); }
    std::string undoLabel() const { return canUndo() ? m_done.back().label : std::string(); }
    std::string redoLabel() const { return canRedo() ? m_undone.back().label : std::string(); }

    /// Whether the document is at the step where markSaved() was last called, or at the start if it never was.
    bool isSaved() const { return currentStep() == m_savedStep && m_gesture.inverse.empty(); }
    void markSaved();
    /// For a document that starts with changes of its own.
    void markUnsaved() { m_savedStep = ~std::uint64_t{0}; }

private:
    struct Step {
        std::string label;
        Edits inverse; ///< To be applied last to first.
        std::uint64_t id = 0;
    };

    std::uint64_t currentStep() const { return canUndo() ? m_done.back().id : 0; }
    bool isFirstToTouch(const Edit& edit);
    Edits revert(const Edits& inverse);
    void finishStep();
    void takeStep(std::vector<Step>& from, std::vector<Step>& to);

    Document* m_document;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    Step m_gesture;
    std::set<ValuePlace> m_touched; ///< What m_gesture restores.
    bool m_inGesture = false;
    std::uint64_t m_lastStep = 0;
    std::uint64_t m_savedStep = 0;
};

} // namespace kiln
