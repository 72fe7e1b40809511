#include "tools/git/native/MergeDriver.h"

#include "core/files/FileIo.h"

#include <git2/sys/merge.h>

namespace kiln::git {
namespace {

int applyDriver(git_merge_driver* /*self*/, const char** path, std::uint32_t* mode, git_buf* out, const char* /*name*/,
                const git_merge_driver_source* source)
{
    const Stages stages{git_merge_driver_source_ancestor(source), git_merge_driver_source_ours(source),
                        git_merge_driver_source_theirs(source)};
    if (!stages.canMergeByObject())
        return GIT_PASSTHROUGH;
    git_repository* repository = git_merge_driver_source_repo(source);
    const Result<Merged> merged = stages.mergeByObject(repository);
    const bool isClean = merged && merged->conflicts.empty();
    // Branches with several common ancestors have those merged first, where no conflict can be left. Their own
    // ancestor then stands in, so that the disagreement comes up again between the branches.
    const git_merge_file_options* options = git_merge_driver_source_file_options(source);
    if (!isClean && (!options || (options->flags & GIT_MERGE_FILE_ACCEPT_CONFLICTS) == 0))
        return GIT_EMERGECONFLICT;
    const Result<std::string> text = guarded([&] { return isClean ? merged->text : bytesOf(repository, stages.base); });
    if (!text)
        return GIT_ERROR;

    // Whichever side has renamed the file, or changed its mode, has its way.
    const bool keptPath = stages.base && std::string_view(stages.base->path) == stages.mine->path;
    *path = (keptPath ? stages.theirs : stages.mine)->path;
    *mode = (stages.base && stages.base->mode == stages.mine->mode ? stages.theirs : stages.mine)->mode;
    return git_buf_set(out, text->c_str(), text->size());
}

} // namespace

const char* installMergeDriver()
{
    constexpr const char* name = "kiln";
    static git_merge_driver driver{GIT_MERGE_DRIVER_VERSION, nullptr, nullptr, applyDriver};
    static const int installed = git_merge_driver_register(name, &driver);
    check(installed);
    return name;
}

bool Stages::canMergeByObject() const
{
    const auto isPlain = [](const git_index_entry* entry) {
        return entry && (entry->mode == GIT_FILEMODE_BLOB || entry->mode == GIT_FILEMODE_BLOB_EXECUTABLE);
    };
    return isPlain(mine) && isPlain(theirs) && isMergeable(mine->path);
}

Result<Merged> Stages::mergeByObject(git_repository* repository) const
{
    const auto text = [repository](const git_index_entry* entry) { return decodeText(bytesOf(repository, entry)); };
    return guarded([&] { return take(mergeTexts(mine->path, text(base), text(mine), text(theirs))); });
}

std::string bytesOf(git_repository* repository, const git_index_entry* entry)
{
    if (!entry || entry->mode == GIT_FILEMODE_COMMIT)
        return {};
    return std::string(bytesOf(*make(git_blob_lookup, repository, &entry->id)));
}

} // namespace kiln::git
