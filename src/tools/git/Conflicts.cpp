#include "tools/git/Conflicts.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "tools/git/Differences.h"
#include "tools/git/native/MergeDriver.h"
#include "tools/git/native/WorkingTree.h"

namespace kiln::git {
namespace {

/// The line of the first, or 0.
int findGitMark(std::string_view text)
{
    if (isBinary(text))
        return 0;
    for (int number = 1; const std::string_view line : split(text, '\n')) {
        if (line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> "))
            return number;
        ++number;
    }
    return 0;
}

/// Marks that either side had committed are part of the text.
bool hadMarksBefore(const Repository& repository, const std::string& path, bool isMerging)
{
    const auto hasMarks = [&](const char* revision) {
        return findGitMark(take(repository.bytesAt(revision, path)).value_or("")) > 0;
    };
    return !isMergeable(path) && (hasMarks("HEAD") || (isMerging && hasMarks("MERGE_HEAD")));
}

bool isNewerThanMerge(const Repository& repository, const std::string& path)
{
    const std::filesystem::path mergeHead = std::filesystem::path(git_repository_path(raw(repository))) / "MERGE_HEAD";
    std::error_code fault;
    const std::filesystem::file_time_type begun = std::filesystem::last_write_time(mergeHead, fault);
    return !fault && std::filesystem::last_write_time(repository.root() / path, fault) > begun;
}

Conflict examine(const Repository& repository, const Stages& stages)
{
    const std::string path = (stages.mine ? stages.mine : stages.theirs ? stages.theirs : stages.base)->path;
    const auto needsChoice = [&](const char* why) {
        return Conflict{path, {Error{{repository.shown(path)}, why}}, stages.canMergeByObject()};
    };
    if (!stages.mine)
        return needsChoice("they changed it, and you deleted or moved it; choose one version");
    if (!stages.theirs)
        return needsChoice("you changed it, and they deleted or moved it; choose one version");
    const std::string bytes = take(repository.bytesOnDisk(path)).value_or("");
    if (std::vector<Error> left = take(conflictsLeftIn(repository, path)); !left.empty())
        return {path, std::move(left), stages.canMergeByObject() && findGitMark(bytes) > 0};
    // Git leaves a file that it cannot merge as it was, so that is no sign that anyone has decided.
    const std::string mine = bytesOf(raw(repository), stages.mine);
    if (isBinary(bytes) ? bytes == mine : decodeText(bytes) == decodeText(mine) && !isNewerThanMerge(repository, path))
        return needsChoice("both sides changed it, and it holds only your version; choose one");
    return {path};
}

} // namespace

Result<std::vector<Conflict>> conflicts(const Repository& repository)
{
    return guarded([&] {
        std::vector<Conflict> all;
        const Owned<git_index> index = indexOf(repository);
        const auto iterator = make(git_index_conflict_iterator_new, index.get());
        Stages stages;
        int code = 0;
        while ((code = git_index_conflict_next(&stages.base, &stages.mine, &stages.theirs, iterator.get()))
               != GIT_ITEROVER) {
            check(code);
            all.push_back(examine(repository, stages));
        }
        return all;
    });
}

Result<std::vector<Error>> conflictsLeftIn(const Repository& repository, const std::string& path)
{
    return guarded([&]() -> std::vector<Error> {
        const bool isMerging = git_repository_state(raw(repository)) == GIT_REPOSITORY_STATE_MERGE;
        if (!isMerging && !isMergeable(path))
            return {};
        const std::string bytes = take(repository.bytesOnDisk(path)).value_or("");
        if (const int line = findGitMark(bytes); line > 0 && !hadMarksBefore(repository, path, isMerging))
            return {Error{{repository.shown(path), line}, "Git's conflict marks are still in it"}};
        return isMergeable(path) ? conflictsIn(repository.shown(path), decodeText(bytes)) : std::vector<Error>();
    });
}

Result<> settle(const Repository& repository, const std::string& path, Choice choice)
{
    return guarded([&] {
        checkUnfiltered(repository, path);
        const Owned<git_index> index = indexOf(repository);
        Stages stages;
        if (git_index_conflict_get(&stages.base, &stages.mine, &stages.theirs, index.get(), path.c_str()) < 0)
            refuse("it is not in conflict", repository.shown(path));

        if (choice == Choice::ByObject) {
            if (!stages.canMergeByObject())
                refuse("it cannot be merged by object", repository.shown(path));
            const Merged merged = take(stages.mergeByObject(raw(repository)));
            check(writeAtomically(repository.root() / path, merged.text));
            if (merged.conflicts.empty())
                check(git_index_add_bypath(index.get(), path.c_str()));
            check(git_index_write(index.get()));
            return;
        }

        const git_index_entry* side = choice == Choice::Mine ? stages.mine : stages.theirs;
        git_index_entry chosen{};
        if (side) {
            chosen.path = path.c_str();
            chosen.id = side->id;
            chosen.mode = side->mode;
        } else {
            removeFile(repository, path);
        }
        check(git_index_conflict_remove(index.get(), path.c_str()));
        if (chosen.path) {
            // The index is written only after the file, or a failure would leave that looking settled.
            check(git_index_add(index.get(), &chosen));
            overwriteFiles(repository, nullptr, {path}, GIT_CHECKOUT_NO_REFRESH);
        }
        check(git_index_write(index.get()));
    });
}

} // namespace kiln::git
