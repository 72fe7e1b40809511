// `play`, at the top of an exported game. It needs none of the game's libraries, and becomes the player that does.

#include "app/launch/Environment.h"
#include "core/system/System.h"

int main(int /*argc*/, char** argv)
{
    using namespace kiln;
    namespace fs = std::filesystem;

    const fs::path folder = os::executablePath().parent_path();
    const fs::path root = folder.filename() == "MacOS" ? folder.parent_path() / "Resources" : folder;
    if constexpr (os::platform == os::Platform::Linux)
        prepareLinuxEnvironment(root);

    const fs::path player = root / "bin" / (std::string("kiln-player") + os::programEnding);
    const fs::path server = root / "bin" / (std::string("kiln-server") + os::programEnding);
    std::error_code ignored;
    os::writeError(os::becomeProgram(fs::exists(server, ignored) ? server : player, argv).message
                   + "\nThis program has to stay among the other files of its game.\n");
    return 1;
}
