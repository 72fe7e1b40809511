#pragma once

#include "core/scene/Document.h"
#include "core/scene/EditRelations.h"
#include "link/team/Messages.h"

#include <deque>

namespace kiln {
class History;
}

namespace kiln::team {

/// The text that the edit sets, if that is a whole file or an object's logic, of which people change only a part.
const std::string* wholeTextOf(const Edit& edit);

/// One editor's copy of a shared document: what the host has put in order, with the user's newer edits on top.
///
/// The user's edits apply at once and are *pending* until the host has had its say. To take in what was ordered before
/// them, they are lifted off, and then laid on again where they still fit. All copies thus apply the same edits in
/// the same order, and are alike whenever nothing is pending.
class Replica : private Document::Observer {
public:
    /// Both must outlive it.
    Replica(Document& document, History& history);
    ~Replica() override;
    Replica(const Replica&) = delete;
    Replica& operator=(const Replica&) = delete;

    Document& document() const { return *m_document; }
    History& history() const { return *m_history; }

    std::size_t pendingCount() const { return m_pending.size(); }
    bool awaitsAnswer() const { return m_proposed > 0; }

    /// All pending edits, which then await one of the three below. Of a drag, only the last values are left.
    Proposal propose();
    /// The host has them as they were proposed, or as the next snapshot will show.
    void confirm();
    /// The host has applied these in their stead.
    void confirmAs(const Edits& applied);
    /// The host never got them.
    void withdraw() { m_proposed = 0; }

    /// Applies someone else's edit below the pending ones, and keeps the user's undo from taking it back.
    Result<> applyTheirs(const Edit& edit);
    /// applyTheirs() does this first. Call it before reading the document for what was ordered.
    void lift();
    /// Ends a run of the calls above. Returns whether they have changed the document.
    bool layOn();

private:
    struct Pending {
        Edit edit;
        std::optional<Edit> inverse; ///< Empty while it is not applied.
        std::string base;            ///< See Proposal::bases.
    };

    void beforeEdit(const Edit& edit) override;
    void afterEdit(const Edit& /*edit*/) override {}
    Result<Edit> applyUnheard(const Edit& edit);

    Document* m_document;
    History* m_history;
    std::deque<Pending> m_pending;
    std::size_t m_proposed = 0; ///< How many of the first pending edits the host has been sent.
    /// Where values are set among the pending edits since the last that was proposed or changed the tree.
    std::map<ValuePlace, Pending*> m_lastSets;
    bool m_isLifted = false;
    bool m_isApplying = false;
};

} // namespace kiln::team
