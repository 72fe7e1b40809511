// `kiln play --headless` with nothing to draw, and an exported game's dedicated server. It links no Qt and no OpenGL.

#include "app/cli/Terminal.h"
#include "app/modules/Modules.h"
#include "app/play/Play.h"

int main(int argc, char** argv)
{
    using namespace kiln;

    installModules();
    return playMain(argc, argv, [](PlayOptions options) {
        if (!options.screenshotFile.empty())
            return fail({{}, "a dedicated server draws nothing, so it takes no --screenshot"});
        options.headless = true;
        return playWithoutPicture(options);
    });
}
