#include "tools/merge/mergers/LineMerge.h"

#include "core/base/Text.h"

#include <git2.h>

namespace kiln::merging {

std::string mergeByLines(const Three<std::string>& texts)
{
    const auto inputOf = [](const std::string& text) {
        return git_merge_file_input{.version = GIT_MERGE_FILE_INPUT_VERSION, .ptr = text.data(), .size = text.size()};
    };
    const Three<git_merge_file_input> inputs{inputOf(texts.base), inputOf(texts.ours), inputOf(texts.theirs)};
    const git_merge_file_options options{
        .version = GIT_MERGE_FILE_OPTIONS_VERSION, .our_label = "mine", .their_label = "theirs"};
    git_merge_file_result result{};
    git_libgit2_init();
    const bool merged =
        git_merge_file(&result, &inputs.base, &inputs.ours, &inputs.theirs, &options) == 0 && result.ptr;
    // It gives nothing for bytes that are not text.
    std::string text = merged ? std::string(result.ptr, result.len)
                              : concat("<<<<<<< mine\n", texts.ours, "\n=======\n", texts.theirs, "\n>>>>>>> theirs\n");
    git_merge_file_result_free(&result);
    git_libgit2_shutdown();
    return text;
}

} // namespace kiln::merging
