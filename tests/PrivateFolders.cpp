// Linked into every test program, so that neither it nor the programs that it starts touch the user's cache of shaders,
// or the settings of the user's games.

#include <QTemporaryDir>

namespace {

struct PrivateFolders {
    PrivateFolders()
    {
        qputenv("KILN_SHADER_CACHE", folder.isValid() ? folder.path().toLocal8Bit() : "off");
        qputenv("XDG_DATA_HOME", data.path().toLocal8Bit());
    }

    QTemporaryDir data;

    QTemporaryDir folder;
};

const PrivateFolders privateFolders;

} // namespace
