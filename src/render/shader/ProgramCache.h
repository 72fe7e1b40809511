#pragma once

#include "render/gl/Gl.h"
#include "render/shader/CacheFolder.h"

namespace kiln {

struct ProgramSource;

/// Keeps the driver's binaries of linked programs on disk, so that the next run need not compile them.
/// Whatever goes wrong only means that a program is compiled, so nothing is reported.
class ProgramCache {
public:
    static constexpr std::uintmax_t mostBytes = 64 << 20;

    /// $KILN_SHADER_CACHE, or else kiln/programs in the user's cache folder. Empty if that variable is "off".
    static std::filesystem::path usualFolder();

    /// For the current context's driver. It does nothing if `folder` is empty or the driver gives out no binaries.
    explicit ProgramCache(const std::filesystem::path& folder);

    /// Makes a new program object a linked one. If it cannot, it readies the object for linking and store().
    bool load(GLuint program, const ProgramSource& source);
    /// Call it straight after a successful link.
    void store(GLuint program, const ProgramSource& source);

private:
    std::string keyOf(const ProgramSource& source) const;

    std::optional<CacheFolder> m_folder;
    std::vector<GLint> m_formats;
    std::string m_driver;
};

} // namespace kiln
