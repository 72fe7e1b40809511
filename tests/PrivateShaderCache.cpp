// Linked into every test program, so that neither it nor the programs that it starts touch the user's cache of shaders.

#include <QTemporaryDir>

namespace {

struct PrivateShaderCache {
    PrivateShaderCache() { qputenv("KILN_SHADER_CACHE", folder.isValid() ? folder.path().toLocal8Bit() : "off"); }

    QTemporaryDir folder;
};

const PrivateShaderCache privateShaderCache;

} // namespace
