#include "tools/git/Differences.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "tools/git/native/Handles.h"
#include "tools/merge/Merge.h"

namespace kiln::git {
namespace {

Change::Kind kindOf(git_delta_t status)
{
    if (status == GIT_DELTA_ADDED || status == GIT_DELTA_UNTRACKED)
        return Change::Kind::Added;
    return status == GIT_DELTA_DELETED ? Change::Kind::Removed : Change::Kind::Changed;
}

template <class Compare> Result<std::vector<ChangedFile>> listFiles(const std::string& within, const Compare& compare)
{
    return guarded([&] {
        StringArray paths(within.empty() ? StringList() : StringList{within});
        git_diff_options options = GIT_DIFF_OPTIONS_INIT;
        options.flags = GIT_DIFF_DISABLE_PATHSPEC_MATCH | GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS
                        | GIT_DIFF_INCLUDE_TYPECHANGE;
        options.ignore_submodules = GIT_SUBMODULE_IGNORE_ALL;
        options.pathspec = paths.get();
        const Owned<git_diff> diff = compare(options);
        std::vector<ChangedFile> files;
        for (const git_diff_delta* delta : deltasOf(*diff)) {
            const git_diff_file &before = delta->old_file, &after = delta->new_file;
            // Only the index differs, as after staging a change and taking it back.
            const bool isSame = delta->status == GIT_DELTA_MODIFIED && before.mode == after.mode
                                && git_oid_equal(&before.id, &after.id) != 0;
            const bool isOtherRepository = std::string_view(after.path).ends_with('/');
            if (!isSame && !isOtherRepository)
                files.push_back({after.path, kindOf(delta->status)});
        }
        return files;
    });
}

void appendIndented(std::string& out, std::string_view text, std::string_view indent)
{
    if (text.ends_with('\n'))
        text.remove_suffix(1);
    for (const std::string_view line : split(text, '\n'))
        out += concat(indent, line, '\n');
}

} // namespace

Result<std::vector<ChangedFile>> filesChangedSince(const Repository& repository, const std::string& revision,
                                                   const std::string& within)
{
    return listFiles(within, [&](const git_diff_options& options) {
        return make(git_diff_tree_to_workdir_with_index, raw(repository), treeAt(repository, revision).get(), &options);
    });
}

Result<std::vector<ChangedFile>> filesChangedBetween(const Repository& repository, const std::string& from,
                                                     const std::string& to, const std::string& within)
{
    return listFiles(within, [&](const git_diff_options& options) {
        return make(git_diff_tree_to_tree, raw(repository), treeAt(repository, from).get(),
                    treeAt(repository, to).get(), &options);
    });
}

bool isBinary(std::string_view bytes)
{
    constexpr std::size_t sample = 8000; // As in Git.
    return bytes.substr(0, sample).find('\0') != std::string_view::npos;
}

Result<std::string> lineDiff(std::string_view before, std::string_view after)
{
    return guarded([&] {
        const std::string old = decodeText(before);
        const std::string now = decodeText(after);
        git_diff_options options = GIT_DIFF_OPTIONS_INIT;
        options.flags = GIT_DIFF_FORCE_TEXT;
        const Owned<git_patch> patch =
            make(git_patch_from_buffers, old.data(), old.size(), "a", now.data(), now.size(), "a", &options);
        const std::string text = textFrom(git_patch_to_buf, patch.get());
        const std::size_t firstHunk = text.find("\n@@");
        return firstHunk == std::string::npos ? std::string() : text.substr(firstHunk + 1);
    });
}

Result<Difference> differenceBetween(const std::string& path, std::string_view before, std::string_view after)
{
    return guarded([&] {
        Difference difference;
        if (isMergeable(path))
            difference.changes = take(changesBetween(path, decodeText(before), decodeText(after)));
        else
            difference.isBinary = isBinary(before) || isBinary(after);
        if (difference.changes.empty() && !difference.isBinary)
            difference.lines = take(lineDiff(before, after));
        return difference;
    });
}

std::string readableText(const ChangedFile& file, const Difference& difference)
{
    constexpr std::array kinds{" (added)", " (removed)", ""};
    std::string text = concat(file.path, kinds.at(static_cast<std::size_t>(file.kind)), '\n');
    for (const Change& change : difference.changes) {
        appendIndented(text, change.summary, "  ");
        for (const std::string& detail : change.details)
            appendIndented(text, detail, "    ");
    }
    if (!difference.lines.empty())
        appendIndented(text, difference.lines, "  ");
    if (difference.isBinary && file.kind == Change::Kind::Changed)
        text += "  The binary file changed\n";
    return text;
}

} // namespace kiln::git
