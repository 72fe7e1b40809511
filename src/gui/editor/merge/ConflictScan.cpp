#include "gui/editor/merge/ConflictScan.h"

#include "core/files/FileIo.h"
#include "core/project/Project.h"
#include "tools/ProjectListing.h"
#include "tools/merge/Merge.h"
#include "tools/merge/Settle.h"

namespace kiln {

ConflictsByFile ConflictScan::run(const ProjectFiles& files, StringList named)
{
    if (std::exchange(m_root, files.root()) != files.root())
        m_known.clear();
    if (std::error_code ignored; std::filesystem::exists(m_root / Project::fileName, ignored)) {
        if (Result<ProjectListing> listing = ProjectListing::of(m_root))
            named = std::move(listing->paths);
    }
    ConflictsByFile found;
    for (const std::string& path : named) {
        if (!isMergeable(path))
            continue;
        const std::filesystem::path file = m_root / path;
        files.watch().add(file); // So that a merge is noticed in a file that the open scene does not use.
        Known& known = m_known[path];
        if (const FileStamp stamp = FileStamp::of(file); stamp != known.stamp) {
            const Result<std::string> text = readText(file);
            known = {stamp, text ? conflictsOfFile(path, *text) : std::vector<MergeConflict>()};
        }
        if (!known.conflicts.empty())
            found[path] = known.conflicts;
    }
    return found;
}

} // namespace kiln
