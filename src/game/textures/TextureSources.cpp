#include "game/textures/TextureSources.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Camera.h"
#include "core/components/Identity.h"
#include "core/draw/DrawList.h"
#include "core/prefab/PrefabLibrary.h"
#include "core/scene/SceneInstance.h"
#include "core/textures/LiveTexture.h"
#include "core/world/ActiveCamera.h"
#include "game/materials/MaterialLibrary.h"
#include "game/textures/ScriptPictures.h"
#include "game/textures/TextureFile.h"
#include "game/textures/TextureSeat.h"

#include <algorithm>

namespace kiln {
namespace {

/// Whether two materials that came from one texture file draw the same picture, and report at the same lines.
bool drawAlike(const MaterialData& one, const MaterialData& other)
{
    const auto partsOf = [](const Uniform& each) {
        return std::tie(each.name, each.value, each.texture.image, each.location);
    };
    return one.shader == other.shader && one.broken == other.broken
           && std::ranges::equal(one.uniforms, other.uniforms, {}, partsOf, partsOf);
}

LiveTexture::Cell cellAt(const TextureFile& file, float seconds)
{
    const TextureSettings& settings = *file.settings();
    const std::shared_ptr<const Image> sheet = file.image();
    if (!sheet)
        return {};
    const int frame = file.cue.frameAt(settings, seconds);
    const glm::ivec2 corner = glm::ivec2(frame % settings.columns, frame / settings.columns)
                              * glm::ivec2(sheet->width, sheet->height) / glm::ivec2(settings.columns, settings.rows);
    return {sheet, corner, file.cue.isPlayingAt(settings, seconds)};
}

/// Whether the game is seen through a camera only because it comes before another.
bool isActiveByOrder(const World& world, Slot slot)
{
    const Column<Camera>& cameras = world.column<Camera>();
    return findActiveCamera(world) == slot && std::ranges::any_of(cameras.owners(), [&](Slot other) {
               return other != slot && !world.isAsleep(other)
                      && cameras.read(other).priority == cameras.read(slot).priority;
           });
}

} // namespace

TextureSources::TextureSources(SceneInstance& instance, MaterialLibrary& materials, Diagnostics& diagnostics,
                               Viewer viewer)
    : m_instance(&instance)
    , m_materials(&materials)
    , m_diagnostics(&diagnostics)
    , m_viewer(std::move(viewer))
{}

void TextureSources::update(DrawList& list)
{
    using Kind = TextureSettings::Kind;
    m_materials->textures().scriptPictures().addTo(list);
    if (m_materials->textures().files().empty())
        return;
    const bool filesChanged = std::exchange(m_materialsRevision, m_materials->revision()) != m_materials->revision();
    const bool camerasChanged = camerasMayDiffer();
    followShaders(filesChanged);

    for (const std::unique_ptr<TextureFile>& file : m_materials->textures().files()) {
        const std::shared_ptr<LiveTexture> live = file->live();
        if (!live)
            continue;
        switch (file->settings()->kind) {
        case Kind::Procedural: break;
        case Kind::Camera: followCamera(*file, *live, filesChanged || camerasChanged); break;
        case Kind::Canvas: live->source = LiveTexture::Pixels{file->canvas()}; break;
        case Kind::FlipBook: live->source = cellAt(*file, list.time); break;
        }
        list.textures.push_back(live);
    }
}

void TextureSources::followShaders(bool filesChanged)
{
    // A shader's samplers may bring any file into use, new or old, so this goes on until none is left waiting.
    const auto& files = m_materials->textures().files();
    for (bool followedAny = true; std::exchange(followedAny, false); filesChanged = false) {
        for (std::size_t index = 0; index < files.size(); ++index) { // NOLINT(modernize-loop-convert): it grows.
            const TextureFile& file = *files[index];
            const std::shared_ptr<LiveTexture> live = file.live();
            if (!live || file.settings()->kind != TextureSettings::Kind::Procedural)
                continue;
            if (filesChanged || std::holds_alternative<std::monostate>(live->source)) {
                followShader(file, *live);
                followedAny = true;
            }
        }
    }
}

void TextureSources::followShader(const TextureFile& file, LiveTexture& live)
{
    const TextureSettings& settings = *file.settings();
    LiveTexture::Procedural source{std::make_shared<const MaterialData>(file.material(*m_materials)),
                                   settings.output == TextureSettings::Output::Normal,
                                   settings.redraw == TextureSettings::Redraw::EveryFrame, settings.rate};
    const auto* last = std::get_if<LiveTexture::Procedural>(&live.source);
    if (last && last->keepsNormals == source.keepsNormals && last->followsTime == source.followsTime
        && drawAlike(*last->material, *source.material))
        source.material = last->material;
    live.source = std::move(source);
}

bool TextureSources::camerasMayDiffer()
{
    const World& world = m_instance->world();
    const Column<Camera>& cameras = world.column<Camera>();
    bool differ = cameras.changes().any(m_cameraReader);
    const auto note = [&](Slot slot) { differ = differ || cameras.has(slot); };
    world.column<Identity>().changes().drain(m_nameReader, note);
    world.sleepChanges().drain(m_sleepReader, note);
    return differ;
}

void TextureSources::followCamera(const TextureFile& file, LiveTexture& live, bool mayDiffer)
{
    const TextureSettings& settings = *file.settings();
    Lens& lens = m_lenses[{&file, settings.camera}];
    if (mayDiffer || std::holds_alternative<std::monostate>(live.source))
        findCamera(file, lens);
    const std::optional<View> view = lens.slot == noSlot ? std::nullopt : std::optional(m_viewer(lens.slot));
    live.source = LiveTexture::Camera{view, settings.antialias, settings.rate, lens.fault};
}

void TextureSources::findCamera(const TextureFile& file, Lens& lens)
{
    const World& world = m_instance->world();
    const std::string& name = file.settings()->camera;
    StringList names;
    std::vector<Slot> named;
    for (const Slot slot : world.column<Camera>().owners()) {
        if (names.emplace_back(world.column<Identity>().read(slot).name) == name)
            named.push_back(slot);
    }
    lens.slot = firstAwake(world, named);
    const bool isFirstFind = !named.empty() && !std::exchange(lens.wasFound, true);

    // A prefab, or a material that is checked on its own, finds its camera in the scene that it is put in.
    const std::string& scene = m_instance->scene().file;
    if (isPrefabFile(scene) || (scene.empty() && names.empty()))
        return;
    const bool hasEnded = lens.wasFound && m_instance->world().service<TextureSeat>().isInPlay;
    const bool wasMissed = std::exchange(lens.fault, std::nullopt).has_value();
    if (named.empty() && !hasEnded) {
        lens.fault = Error{file.locate("camera"), concat(scene.empty() ? "the scene" : scene, " has no camera named '",
                                                         name, "'", didYouMean(name, names))};
    } else if (wasMissed) {
        m_diagnostics->withdraw(file.path());
    } else if (isFirstFind && lens.slot != noSlot && isActiveByOrder(world, lens.slot)) {
        m_diagnostics->warning({file.locate("camera"), concat("the game is seen through '", name,
                                                              "' too, as it is the first camera; give it "
                                                              "Camera.priority = -1")});
    }
}

} // namespace kiln
