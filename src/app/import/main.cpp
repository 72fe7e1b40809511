#include "import/WorkerProcess.h"
#include "import/formats/ImportServer.h"

#include <cstdio>

int main(int argc, char** argv)
{
    const auto parent = kiln::WorkerProcess::joinParent({argv, argv + argc});
    if (!parent) {
        std::fputs("kiln-import reads models and images for Kiln's other programs, which start it themselves.\n",
                   stderr);
        return 2;
    }
    kiln::serveImports(*parent);
    return 0;
}
