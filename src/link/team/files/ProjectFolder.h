#pragma once

#include "link/team/files/FileIndex.h"

#include <QCryptographicHash>
#include <QTemporaryFile>

#include <set>

namespace kiln::team {

/// A file on its way into the project. It lies in a hidden folder there, under a name that nothing loads.
struct Arrival {
    std::string path;
    QTemporaryFile file;
    QCryptographicHash hash{QCryptographicHash::Sha256};
};

/// The one way by which others' files reach the disk. They land only inside the project, code waits until the user
/// trusts it, and what the user has written is kept before it is replaced.
class ProjectFolder {
public:
    /// Below the project's folder.
    static constexpr std::string_view replacedFolder = ".kiln/replaced";

    /// `tell` gets what the user should know.
    ProjectFolder(std::filesystem::path root, std::function<void(const Error&)> tell);

    const std::filesystem::path& root() const { return m_root; }
    FileIndex& index() { return m_index; }
    /// FileIndex::poll(), less the files whose content is what was received.
    StringList takeOwnChanges();

    /// Whether that version is neither here nor held.
    bool lacks(const std::string& path, const QByteArray& hash) const;

    Result<std::unique_ptr<Arrival>> begin(const std::string& path) const;
    /// Returns whether the project has changed: not if the file is held, is here already, or fails, which is told.
    bool land(std::unique_ptr<Arrival> arrival);
    bool land(const std::string& path, const std::string& bytes);

    StringList heldCode() const;
    /// Lands the code that is held, and from now on all that comes. Returns its paths.
    StringList trustCode();

    /// Writes a version of a file that would otherwise be lost. Returns where.
    Result<std::string> keep(const std::string& path, std::string_view bytes) const;

    void tell(const Error& notice) const { m_tell(notice); }

private:
    Result<> replace(Arrival& arrival);
    Result<std::filesystem::path> hiddenFolder(const std::string& path) const;
    Result<> keepOwnVersion(const std::string& path) const;

    std::filesystem::path m_root;
    std::function<void(const Error&)> m_tell;
    FileIndex m_index;
    Hashes m_received; ///< What each file was when it last landed.
    std::map<std::string, std::unique_ptr<Arrival>> m_held;
    bool m_trustsCode = false;
};

} // namespace kiln::team
