#pragma once

#include "core/base/ChangeSet.h"
#include "core/base/Name.h"
#include "core/files/FileWatch.h"
#include "core/light/BakedLight.h"
#include "core/world/Column.h"

#include <map>

namespace kiln {

class Diagnostics;
class ProjectFiles;
class SceneInstance;
class World;
struct DrawItem;

/// The owner of the Lightmap component that counts, or noSlot.
Slot firstLightmap(const World& world);

/// A service of the World: the bake that its first Lightmap component names.
class Lightmaps {
public:
    explicit Lightmaps(World& /*world*/) {}

    /// Reads the file if it is another than before, or has changed on disk by the last reloadChanged().
    void update(const SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics);
    void reloadChanged();
    /// For a scene that is about to be baked anew: the old file is neither read nor missed.
    void ignoreFile() { m_ignoresFile = true; }

    /// Null if there is none.
    const std::shared_ptr<const BakedLight>& baked() const { return m_baked; }
    /// Rises whenever that changes.
    std::uint64_t revision() const { return m_revision; }

    /// Gives an item the unwrapped copy of its mesh and its texels, if that part was baked with that mesh.
    void unwrap(Name object, std::uint32_t part, DrawItem& item);

private:
    struct Unwrapped {
        std::shared_ptr<const MeshData> source;
        std::shared_ptr<const MeshData> copy; ///< Null if the layout does not fit.
    };

    void read(const ProjectFiles& files, const Location& user, Diagnostics& diagnostics);

    Name m_path;
    std::filesystem::path m_file;
    FileStamp m_stamp;
    bool m_isStale = false;
    bool m_ignoresFile = false;
    std::uint64_t m_revision = 0;
    std::shared_ptr<const BakedLight> m_baked;
    std::map<std::pair<std::string_view, std::uint32_t>, const BakedLight::Place*> m_places;
    std::vector<Unwrapped> m_unwrapped; ///< By layout.
};

} // namespace kiln
