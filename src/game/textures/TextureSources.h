#pragma once

#include "core/base/ChangeSet.h"
#include "core/base/Result.h"
#include "core/draw/View.h"
#include "core/world/Column.h"

#include <functional>
#include <map>

namespace kiln {

class Diagnostics;
class MaterialLibrary;
class SceneInstance;
class TextureFile;
struct DrawList;
struct LiveTexture;

/// The part of the Extractor that lists the .texture files in use, with what each is to show.
class TextureSources {
public:
    /// The view through an object that has a Camera.
    using Viewer = std::function<View(Slot camera)>;

    TextureSources(SceneInstance& instance, MaterialLibrary& materials, Diagnostics& diagnostics, Viewer viewer);

    /// Call it after all else that asks for images, and after the list's time is set.
    void update(DrawList& list);

private:
    /// The camera that a file names, looked up again only when the answer may differ.
    struct Lens {
        Slot slot = noSlot;
        bool wasFound = false; ///< A camera that ends in play is no fault.
        std::optional<Error> fault;
    };

    void followShaders(bool filesChanged);
    void followShader(const TextureFile& file, LiveTexture& live);
    void followCamera(const TextureFile& file, LiveTexture& live, bool mayDiffer);
    void findCamera(const TextureFile& file, Lens& lens);
    bool camerasMayDiffer();

    SceneInstance* m_instance;
    MaterialLibrary* m_materials;
    Diagnostics* m_diagnostics;
    Viewer m_viewer;
    std::uint64_t m_materialsRevision = 0;
    std::map<std::pair<const TextureFile*, std::string>, Lens> m_lenses; ///< By file and camera name.
    ChangeSet::Reader m_cameraReader;
    ChangeSet::Reader m_nameReader;
    ChangeSet::Reader m_sleepReader;
};

} // namespace kiln
