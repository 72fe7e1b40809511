#include "core/blender/BlenderProgram.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/programs/Programs.h"
#include "core/system/System.h"

namespace kiln {
namespace {

namespace fs = std::filesystem;

/// A file of its own, since not all of Kiln's programs can read Qt's settings.
fs::path choiceFile()
{
    return os::configHome() / "kiln" / "blender";
}

/// Takes a path, or a name on the PATH. Empty if there is no such program.
fs::path programNamed(const std::string& name)
{
    std::error_code ignored;
    if (!fs::path(name).has_parent_path())
        return findProgram(name);
    return fs::is_regular_file(name, ignored) ? fs::absolute(name, ignored) : fs::path();
}

} // namespace

Result<fs::path> findBlender()
{
    const char* variable = std::getenv("KILN_BLENDER");
    const bool isGiven = variable && *variable != '\0';
    const std::string name = isGiven ? variable : chosenBlender();
    if (fs::path program = programNamed(name.empty() ? "blender" : name); !program.empty())
        return program;
    if (name.empty())
        return Error{{}, "Blender was not found; install it, or name it with Edit ▸ Choose Blender or KILN_BLENDER"};
    return Error{{},
                 concat("Blender was not found at '", name, "'; change that with ",
                        isGiven ? "KILN_BLENDER" : "Edit ▸ Choose Blender")};
}

std::string chosenBlender()
{
    const Result<std::string> text = readText(choiceFile());
    return text ? std::string(trim(*text)) : std::string();
}

Result<> chooseBlender(const std::string& program)
{
    std::error_code ignored; // Writing then says what is wrong.
    fs::create_directories(choiceFile().parent_path(), ignored);
    return writeAtomically(choiceFile(), program);
}

} // namespace kiln
