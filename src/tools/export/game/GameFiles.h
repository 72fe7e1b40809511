#pragma once

#include "core/project/Project.h"

#include <set>

namespace kiln {
struct Mention;
}

namespace kiln::shipping {

struct GameFile {
    /// The export makes a picture of its own of that, so the player never reads it.
    bool isOnlyTheIcon(std::string_view path) const;

    std::filesystem::path source;
    std::vector<Location> users;          ///< The lines that name it, in files other than models.
    bool isKept = false;                  ///< The project wants it shipped as it is.
    std::optional<std::string> rewritten; ///< Its text, if a path in it had to change.
};

/// The files that a game is made of: those in its folder, and whatever they name elsewhere.
/// Paths are the project's, so those of files outside it start with "../".
class GameFiles {
public:
    /// Lists the project's folder, without what is excluded or is only of use in making the game.
    GameFiles(const Project& project, Diagnostics& diagnostics);

    /// Adds what the files name, and reports what they name in vain. Remove code that is not shipped first.
    void followMentions();

    const std::map<std::string, GameFile>& all() const { return m_files; }
    /// The files in the project's folder that the user might expect in the export, whether they are listed or not.
    const std::set<std::string>& candidates() const { return m_candidates; }
    const StringList& emptyFolders() const { return m_emptyFolders; }
    bool isExcluded(const std::string& path) const;
    void remove(const std::string& path) { m_files.erase(path); }

    /// How many folders a path climbs above the project's, at most.
    int climb() const { return m_climb; }

private:
    using Path = std::filesystem::path;

    void list(const Path& folder, const std::string& prefix, std::vector<Path>& above);
    bool matchesAny(const StringList& patterns, const std::string& path);
    bool isListed(const std::string& path, const Path& source);
    void read(const std::string& user);
    void followRelative(const std::string& written, const Location& user, bool isNeeded);
    /// Gives the path that has to take its place, if any.
    std::string followAbsolute(const Mention& mention, const Location& user);
    void followQmlFolder(const std::string& folder, const Location& user);
    void add(const std::string& path, const Path& source, const Location& user, bool isNeeded);

    const Project* m_project;
    Diagnostics* m_diagnostics;
    std::map<std::string, GameFile> m_files;
    std::set<std::string> m_candidates;
    StringList m_emptyFolders;
    std::set<std::string> m_matchedPatterns;
    StringList m_unread;
    std::map<Path, std::string> m_foreignFolders; ///< Where the files that are named by whole paths go.
    int m_climb = 0;
};

/// Python, C++, Java, C#, QML, JavaScript or a form, which may open any file in any way.
bool isProgramText(std::string_view path);

} // namespace kiln::shipping
