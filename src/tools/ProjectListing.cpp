#include "tools/ProjectListing.h"

#include "core/project/ExportNote.h"
#include "core/project/Project.h"

#include <algorithm>

namespace kiln {

namespace fs = std::filesystem;

Result<ProjectListing> ProjectListing::of(const fs::path& path)
{
    const Result<ProjectFiles> files = Project::filesAround(path);
    if (!files)
        return files.error();
    std::error_code fault;
    if (!fs::is_directory(path, fault))
        return ProjectListing{*files, {files->relative(path)}, false};

    ProjectListing listing{*files, {}, true};
    std::error_code ignored;
    for (fs::recursive_directory_iterator each(path, fault); !fault && each != end(each); each.increment(fault)) {
        if (each->path().filename().string().starts_with('.') || fs::exists(each->path() / Project::fileName, ignored)
            || ExportNote::isIn(each->path()))
            each.disable_recursion_pending();
        else if (each->is_regular_file(ignored))
            listing.paths.push_back(files->relative(each->path()));
    }
    if (fault)
        return Error{{path.string()}, "cannot be listed: " + fault.message()};
    std::ranges::sort(listing.paths);
    return listing;
}

} // namespace kiln
