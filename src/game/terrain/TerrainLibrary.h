#pragma once

#include "core/base/Name.h"
#include "core/base/Result.h"
#include "core/terrain/Heightmap.h"

#include <memory>
#include <unordered_map>

namespace kiln {

class Diagnostics;
class Document;
class World;

/// A service of a Stage's World. It reads .terrain files as the document has them, for drawing and physics to share.
class TerrainLibrary {
public:
    struct File {
        /// Never null, and the same pointer until the text changes. It stays as it was while the file has a fault.
        std::shared_ptr<const Heightmap> map;
        std::optional<Error> fault;
        bool isStandIn = false;          ///< It has never been read whole, so `map` is flat.
        std::optional<std::string> text; ///< What was last read; nothing if that failed.
    };

    explicit TerrainLibrary(World& /*world*/) {}

    /// Both must outlive the last call.
    void serve(const Document& document, Diagnostics& diagnostics);

    /// Reads it on first use, and reports its faults. The empty path gives flat ground.
    const File& file(Name path, const Location& user);

    /// Call after an Edit to any file.
    void fileEdited(Name path);
    void reloadChanged();
    /// Rises whenever file() may give something else than before.
    std::uint64_t revision() const { return m_revision; }

private:
    void reload(Name path, File& file);

    const Document* m_document = nullptr;
    Diagnostics* m_diagnostics = nullptr;
    std::unordered_map<Name, File> m_files;
    std::uint64_t m_revision = 0;
};

} // namespace kiln
