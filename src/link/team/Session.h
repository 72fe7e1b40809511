#pragma once

#include "link/team/Messages.h"
#include "link/team/Replica.h"
#include "link/team/files/ProjectFolder.h"

#include <QObject>

namespace kiln::team {

/// One editor's part in editing a scene together: what a Host and a Guest have in common.
///
/// The scene, and each file beside it from when it is first edited, are *tracked*: they change only in the host's
/// order, and everyone saves a copy of their own. All other files are sent whole whenever they are written.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State {
        Joining,
        Working,
        Reconnecting, ///< The user works on, and their edits wait.
        Ended,
    };

    State state() const { return m_state; }
    /// Why it has ended or is reconnecting.
    const std::string& trouble() const { return m_trouble; }

    /// Its path in the project. A guest learns it on joining.
    const std::string& scene() const { return m_scene; }
    const std::vector<Person>& others() const { return m_others; }
    /// Tells the others, soon.
    void setOutlook(glm::vec3 eye, glm::vec3 pivot, std::vector<ObjectId> selection);

    /// The user's edits that the host has not put in order yet.
    std::size_t pendingEdits() const { return m_replica ? m_replica->pendingCount() : 0; }
    virtual std::size_t awaitedFiles() const = 0;

    StringList heldCode() const { return m_folder.heldCode(); }
    /// Lets the code that others have sent, and will send, into the project.
    void trustCode();

    /// Call it after the document has been saved, which the others need not hear of.
    virtual void noteSaved();

    /// Says whether the user is in the middle of changing an object, or one below it; with an empty id, any.
    /// Its removal then waits.
    std::function<bool(ObjectId)> isInHand;

    /// Joins two versions of a file, given its path, their base, the earlier and the later. Empty if it cannot.
    std::function<std::optional<std::string>(const std::string&, const std::string&, const std::string&,
                                             const std::string&)>
        reconcile;

signals:
    /// Any of the above may differ.
    void changed();
    /// Others' edits have been applied to the document.
    void edited();
    void filesArrived(const kiln::StringList& paths);
    /// For the user.
    void noticed(const kiln::Error& notice);

protected:
    Session(const std::filesystem::path& root, const std::string& name);

    /// Runs many times a second, until it has ended.
    virtual void work() = 0;
    /// The user has written these, outside the document.
    virtual void shareOwn(const StringList& paths) = 0;
    /// Others' versions of these are in the project now.
    virtual void takeLanded(const StringList& paths);

    void setState(State state, std::string trouble = {});
    void setOthers(std::vector<Person> people);
    bool takeOutlookChange() { return std::exchange(m_hasNewOutlook, false); }

    bool mustWait(const Edits& edits) const;
    /// The one spelling of the file beside the scene that an edit changes. Empty if it changes none.
    std::string pathSetBy(const Edit& edit) const;
    /// Fails for a file that an edit from outside may not change: one beyond the project, code, or the scene itself.
    Result<> checkEditable(const std::string& path) const;
    /// As Replica::applyTheirs(), after that check.
    Result<> applyTheirs(const Edit& edit);
    /// Drops the document's edits to a file that has been written. With `keepsCopy`, they go to a file beside it.
    void forgetEdits(const std::string& path, bool keepsCopy);
    /// Ends a run of others' edits.
    void finishEdits();

    Person m_me;
    ProjectFolder m_folder;
    std::optional<Replica> m_replica; ///< A guest has none until its scene is open.
    std::string m_scene;
    std::set<std::string> m_tracked; ///< Beside the scene.

private:
    void tick();

    State m_state = State::Joining;
    std::string m_trouble;
    std::vector<Person> m_others;
    bool m_hasNewOutlook = true;
    std::tuple<std::size_t, std::size_t, StringList> m_lastTold;
};

/// A name that is fit to show: one line, and not too long.
std::string tidyName(std::string_view name);

} // namespace kiln::team
