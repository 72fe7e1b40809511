#pragma once

#include "import/legacy/blend/BlendFile.h"

namespace kiln::legacy {

/// A game's file and the libraries that it leads to, each read once and when it is first needed.
class BlendFiles {
public:
    /// Something that a library should have given.
    struct Lack {
        std::string name;
        std::string reason;
    };

    Result<const BlendFile*> open(const std::filesystem::path& path);
    /// Those that have been opened so far, in that order.
    const std::vector<const BlendFile*>& opened() const { return m_opened; }
    const std::vector<Lack>& lacks() const { return m_lacks; }

    /// The data that `link` stands for in `library`, or else `link` itself.
    Struct resolve(Struct link, const std::string& library);

private:
    std::map<std::filesystem::path, Result<std::unique_ptr<BlendFile>>> m_files;
    std::vector<const BlendFile*> m_opened;
    std::map<Struct, Struct> m_resolved;
    std::vector<Lack> m_lacks;
};

} // namespace kiln::legacy
