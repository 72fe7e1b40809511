#pragma once

#include "core/scene/Document.h"
#include "tools/git/Branches.h"
#include "tools/git/Conflicts.h"
#include "tools/git/Differences.h"
#include "tools/git/Remote.h"

namespace kiln {

/// A changed file as the dock lists it.
struct ListedFile : git::ChangedFile {
    std::string shown; ///< The project's name for it.
    /// Null unless it is mergeable.
    std::shared_ptr<const Result<std::vector<Change>>> changes;
    bool isUnsaved = false;
    /// What saving would write, where that is known. `changes` then tells of this, and not of the file on disk.
    std::shared_ptr<const std::string> unsavedText;
    bool isInMerge = false;
    std::optional<git::Conflict> conflict;
    std::string version; ///< Differs whenever its content does.

    bool hasOpenConflict() const { return conflict && !conflict->open.empty(); }
    bool operator==(const ListedFile& other) const;
};

/// All that the dock shows of a repository, as of one moment.
struct GitState {
    enum class Presence { Unknown, None, Unreadable, Found };

    Presence presence = Presence::Unknown;
    Error fault; ///< If it is Unreadable.
    git::Head head;
    std::vector<git::Branch> branches;
    git::Remote remote;
    std::vector<ListedFile> files;
    std::string mergeMessage;
    bool hasIdentity = false;
    bool lacksDriver = false;
    bool lacksProjectFiles = false;
};

/// What the editor holds beyond the files.
struct UnsavedWork {
    std::shared_ptr<const Document> front; ///< A copy of the scene in front, if it has unsaved edits.
    StringList others;                     ///< The project's names for other files that have.
};

/// Works out a GitState, and remembers what was slow to find. It is used on one thread at a time.
class GitSurveyor {
public:
    GitState survey(const std::filesystem::path& folder, const UnsavedWork& unsaved);

private:
    Result<> fill(GitState& state, const git::Repository& repository, const UnsavedWork& unsaved);
    void takeUnsavedTexts(const std::shared_ptr<const Document>& front);
    void describe(ListedFile& file, const git::Repository& repository, const std::string& commit) const;

    std::weak_ptr<const Document> m_front;
    std::map<std::string, std::shared_ptr<const std::string>> m_unsavedTexts; ///< Of that document.
    std::map<std::string, ListedFile> m_known;
};

/// The files of the project that differ between two commits.
Result<std::vector<ListedFile>> filesOfCommit(const git::Repository& repository, const std::string& parent,
                                              const std::string& commit);

/// A listed file's changed lines, or else a few words on why there are none. An empty `to` means now.
std::string changedLines(const git::Repository& repository, const ListedFile& file, const std::string& from,
                         const std::string& to);

} // namespace kiln
