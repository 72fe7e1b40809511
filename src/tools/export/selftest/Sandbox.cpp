#include "tools/export/selftest/Sandbox.h"

#include "core/programs/Programs.h"

namespace kiln::shipping {

StringList Sandbox::command() const
{
    namespace fs = std::filesystem;
    StringList words{findProgram("bwrap").string(), "--die-with-parent", "--dev-bind", "/", "/"};
    std::error_code ignored;
    for (const bool takesFolders : {false, true}) { // A file in a folder that is hidden already could not be covered.
        for (const fs::path& each : hidden) {
            const std::string real = fs::canonical(each, ignored).string();
            if (takesFolders && fs::is_directory(real, ignored))
                words.insert(words.end(), {"--tmpfs", real});
            else if (!takesFolders && fs::is_regular_file(real, ignored))
                words.insert(words.end(), {"--ro-bind", "/dev/null", real});
        }
    }
    for (const auto& [paths, option] : {std::pair(&readOnly, "--ro-bind"), {&writable, "--bind"}}) {
        for (const fs::path& each : *paths) {
            if (const std::string real = fs::canonical(each, ignored).string(); !real.empty())
                words.insert(words.end(), {option, real, real});
        }
    }
    StringList trial = words;
    trial.insert(trial.end(), {"--chdir", "/", "true"});
    const Result<ProgramRun> run = runProgram(trial, std::chrono::seconds(30));
    return run && run->status == 0 ? words : StringList();
}

} // namespace kiln::shipping
