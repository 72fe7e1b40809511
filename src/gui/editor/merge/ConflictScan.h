#pragma once

#include "core/files/FileWatch.h"
#include "core/formats/MergeConflict.h"
#include "core/project/ProjectFiles.h"

namespace kiln {

/// By the file's path in the project. Files that have none are left out.
using ConflictsByFile = std::map<std::string, std::vector<MergeConflict>>;

/// Finds the conflicts that a project's files hold on disk. It reads only what has changed since it last ran.
class ConflictScan {
public:
    /// The folder of a lone scene may hold anything, so there only `named` are looked at.
    ConflictsByFile run(const ProjectFiles& files, StringList named);

private:
    struct Known {
        FileStamp stamp;
        std::vector<MergeConflict> conflicts;
    };

    std::filesystem::path m_root;
    std::map<std::string, Known> m_known;
};

} // namespace kiln
