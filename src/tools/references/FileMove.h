#pragma once

#include "core/scene/Edit.h"
#include "tools/references/FileSet.h"

namespace kiln {

class Diagnostics;
class ProjectFiles;

/// A file or a folder gets another path, and all that names it follows.
class FileMove {
public:
    /// Checks that it can be done, and changes nothing. Paths are the project's.
    static Result<FileMove> plan(const ProjectFiles& project, const std::string& from, const std::string& to);
    /// For a file that is at `to` already, because something else has moved it.
    static Result<FileMove> planRelink(const ProjectFiles& project, const std::string& from, const std::string& to);

    /// Does all of it or, on failure, nothing. Returns the files that were rewritten, by their new paths.
    /// Users that cannot be rewritten are warned of.
    Result<StringList> perform(const ProjectFiles& project, Diagnostics& diagnostics) const;

    /// Where a file is afterwards.
    std::string follow(const std::string& path) const;
    /// An edit of the scene `scene`, as it has to be afterwards.
    Edit follow(Edit edit, const std::string& scene) const;

private:
    FileMove(std::string from, std::string to, StringList paths, bool moves);

    /// `user` is the path of the file that has the text, before the move.
    Result<std::string> followText(const std::string& user, const std::string& text, Diagnostics& diagnostics) const;
    Value followValue(const std::string& user, const Value& value) const;

    std::string m_from;
    std::string m_to;
    StringList m_paths; ///< Of all files, before the move.
    FileSet m_files;
    bool m_moves;
};

} // namespace kiln
