#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/tools/Run.h"
#include "core/files/FileIo.h"
#include "tools/git/Differences.h"
#include "tools/merge/Merge.h"

#include <cstdio>

namespace kiln {
namespace {

/// `kindPath` tells the kind of file, and is named in errors.
int printDifference(const git::ChangedFile& file, const std::string& kindPath, std::string_view before,
                    std::string_view after)
{
    const Result<git::Difference> difference = git::differenceBetween(kindPath, before, after);
    if (!difference)
        return fail(difference.error());
    const std::string text = git::readableText(file, *difference);
    return std::fwrite(text.data(), 1, text.size(), stdout) == text.size() ? 0 : exitBadInput;
}

int diffTwoFiles(const std::string& first, const std::string& second)
{
    const Result<std::string> before = readBytes(first);
    const Result<std::string> after = readBytes(second);
    if (!before || !after)
        return fail((before ? after : before).error());
    if (*before == *after)
        return 0;
    const std::string& kindPath = isMergeable(second) || !isMergeable(first) ? second : first;
    // Read by itself, so that a fault in the first is told under its own name.
    if (isMergeable(first)) {
        if (const Result<git::Difference> alone = git::differenceBetween(first, "", *before); !alone)
            return fail(alone.error());
    }
    return printDifference({second}, kindPath, *before, *after);
}

int diffWithRevision(const std::filesystem::path& path, const std::string& revision)
{
    // A file that was deleted may have taken its folder along.
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
    std::filesystem::path folder = whole;
    while (!std::filesystem::is_directory(folder, ignored) && folder.has_relative_path())
        folder = folder.parent_path();
    const Result<std::optional<git::Repository>> found = git::Repository::find(folder);
    if (!found || !*found)
        return fail(found ? Error{{path.string()}, "it is not in a Git repository; name two files to compare"}
                          : found.error());

    const git::Repository& repository = **found;
    const std::string below = folder == whole ? "" : whole.lexically_relative(folder).generic_string();
    const auto files = git::filesChangedSince(repository, revision, repository.prefix() + below);
    if (!files)
        return fail(files.error());
    if (files->empty() && !std::filesystem::exists(whole, ignored))
        return fail({{path.string()}, "there is no such file, on disk or in " + revision});

    int status = 0;
    for (const git::ChangedFile& file : *files) {
        const auto before = repository.bytesAt(revision, file.path);
        const auto after = repository.bytesOnDisk(file.path);
        const std::string shown = (repository.root() / file.path)
                                      .lexically_proximate(std::filesystem::current_path(ignored))
                                      .generic_string();
        status |= before && after
                      ? printDifference({shown, file.kind}, shown, before->value_or(""), after->value_or(""))
                      : fail((before ? after : before).error());
    }
    return status;
}

} // namespace

int run(const DiffCommand& command)
{
    if (command.paths.size() == 2)
        return diffTwoFiles(command.paths[0], command.paths[1]);
    return diffWithRevision(command.paths.empty() ? "." : command.paths[0], command.revision);
}

} // namespace kiln
