#include "game/light/Lightmaps.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Lightmap.h"
#include "core/draw/DrawList.h"
#include "core/files/FileIo.h"
#include "core/project/ProjectFiles.h"
#include "core/scene/SceneInstance.h"
#include "core/world/ActiveCamera.h"

namespace kiln {

Slot firstLightmap(const World& world)
{
    return firstAwake(world, world.column<Lightmap>().owners());
}

void Lightmaps::update(const SceneInstance& instance, const ProjectFiles& files, Diagnostics& diagnostics)
{
    const Column<Lightmap>& components = instance.world().column<Lightmap>();
    const Slot slot = m_ignoresFile ? noSlot : firstLightmap(instance.world());
    const Name path = slot == noSlot ? Name() : components.read(slot).file;
    if (path == m_path && !m_isStale)
        return;
    if (!m_path.empty())
        diagnostics.withdraw(m_path.text());
    m_path = path;
    m_isStale = false;
    ++m_revision;
    m_places.clear();
    m_unwrapped.clear();
    m_baked.reset();
    if (!path.empty())
        read(files, instance.locate(slot, {"Lightmap", "file"}), diagnostics);
}

void Lightmaps::reloadChanged()
{
    m_isStale = !m_path.empty() && FileStamp::of(m_file) != m_stamp;
}

void Lightmaps::read(const ProjectFiles& files, const Location& user, Diagnostics& diagnostics)
{
    const Result<std::filesystem::path> file = files.resolve(m_path.text(), user, diagnostics);
    m_file = file ? *file : files.root() / files.normalized(m_path.text());
    m_stamp = FileStamp::of(m_file);
    const Result<std::string> bytes = file ? readBytes(*file) : file.error();
    Result<BakedLight> baked = bytes ? BakedLight::fromBytes(*bytes) : bytes.error();
    if (!baked)
        return diagnostics.warning({user, concat(m_path, ": ", baked.error().message)});

    m_baked = std::make_shared<const BakedLight>(std::move(*baked));
    m_unwrapped.resize(m_baked->layouts.size());
    for (const BakedLight::Place& place : m_baked->places)
        m_places[{place.object, place.part}] = &place;
}

void Lightmaps::unwrap(Name object, std::uint32_t part, DrawItem& item)
{
    const auto found = m_places.find({object.text(), part});
    if (found == m_places.end() || item.deformation)
        return;
    const BakedLight::Place& place = *found->second;
    Unwrapped& unwrapped = m_unwrapped[place.layout];
    if (unwrapped.source != item.mesh) {
        const LightmapLayout& layout = m_baked->layouts[place.layout];
        unwrapped = {item.mesh,
                     layout.fits(*item.mesh) ? std::make_shared<const MeshData>(layout.applyTo(*item.mesh)) : nullptr};
    }
    if (unwrapped.copy) {
        item.mesh = unwrapped.copy;
        item.lightmapOrigin = place.origin;
    }
}

} // namespace kiln
