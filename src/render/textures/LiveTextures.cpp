#include "render/textures/LiveTextures.h"

#include "core/base/Profiler.h"
#include "core/draw/DrawList.h"
#include "render/RenderTypes.h"
#include "render/store/LiveImage.h"
#include "render/textures/CameraFeed.h"
#include "render/textures/CanvasFeed.h"
#include "render/textures/FlipBookFeed.h"
#include "render/textures/ForeignFeed.h"
#include "render/textures/ImagesInView.h"
#include "render/textures/ShaderFeed.h"
#include "render/textures/ShotFeed.h"

namespace kiln {
namespace {

std::unique_ptr<TextureFeed> makeFeed(Stores& stores, const LiveTexture& texture)
{
    if (std::holds_alternative<LiveTexture::Procedural>(texture.source))
        return std::make_unique<ShaderFeed>(stores, texture);
    if (std::holds_alternative<LiveTexture::Camera>(texture.source))
        return std::make_unique<CameraFeed>(stores, texture);
    if (std::holds_alternative<LiveTexture::Shot>(texture.source))
        return std::make_unique<ShotFeed>(stores, texture);
    if (std::holds_alternative<LiveTexture::Pixels>(texture.source))
        return std::make_unique<CanvasFeed>(texture);
    if (std::holds_alternative<LiveTexture::Foreign>(texture.source))
        return std::make_unique<ForeignFeed>(stores, texture);
    return std::make_unique<FlipBookFeed>(stores, texture);
}

} // namespace

struct LiveTextures::Entry {
    std::shared_ptr<const LiveTexture> texture;
    std::shared_ptr<LiveImage> image;
    std::unique_ptr<TextureFeed> feed;
    std::uint64_t pictures = 0;
    std::uint64_t inputPictures = 0; ///< Their sum, when it was last drawn.
    std::uint64_t lastFrame = 0;
    bool isWaiting = false; ///< For its inputs.
};

LiveTextures::LiveTextures(Stores& stores) : m_stores(&stores) {}

LiveTextures::~LiveTextures() = default;

void LiveTextures::adopt(const DrawList& list)
{
    if (m_adopted == list.textures)
        return;
    m_adopted = list.textures;
    auto old = std::exchange(m_entries, {});
    TextureStore::StandIns standIns;
    for (const std::shared_ptr<const LiveTexture>& texture : list.textures) {
        const std::shared_ptr<const Image> standIn = texture->standIn.lock();
        if (!standIn)
            continue;
        std::unique_ptr<Entry>& entry = m_entries[standIn.get()] = std::move(old[standIn.get()]);
        if (!entry || entry->texture != texture) {
            entry = std::make_unique<Entry>(Entry{texture, std::make_shared<LiveImage>(m_stores->gl, texture->size),
                                                  makeFeed(*m_stores, *texture)});
        }
        standIns[standIn.get()] = {entry->image, texture->wrap, texture->smooth};
    }
    m_stores->textures.setStandIns(std::move(standIns));
}

void LiveTextures::prepare()
{
    for (const std::shared_ptr<const LiveTexture>& texture : m_adopted) {
        if (const auto found = m_entries.find(texture->standIn.lock().get()); found != m_entries.end())
            found->second->feed->prepare();
    }
}

void LiveTextures::draw(const TextureFrame& frame, const View& view, glm::ivec2 size)
{
    if (m_entries.empty())
        return;
    const ProfileZone zone("Draw textures");
    ++m_frames;
    for (const Image* standIn : standInsInView(frame, view, size))
        refresh(frame, standIn);
    for (const DrawFilter& filter : frame.list.filters) {
        for (const Image* standIn :
             filter.strength > 0.0f ? standInsOf(*filter.material) : RecycledVector<const Image*>())
            refresh(frame, standIn);
    }
}

Result<Image> LiveTextures::read(const TextureFrame& frame, const Image& standIn)
{
    const auto found = m_entries.find(&standIn);
    if (found == m_entries.end())
        return Error{{}, "this is not a .texture file of the scene"};
    ++m_frames;
    refresh(frame, &standIn);
    return found->second->image->read();
}

std::uint64_t LiveTextures::refresh(const TextureFrame& frame, const Image* standIn)
{
    const auto found = m_entries.find(standIn);
    if (found == m_entries.end() || found->second->isWaiting)
        return 0;
    Entry& entry = *found->second;
    if (std::exchange(entry.lastFrame, m_frames) == m_frames)
        return entry.pictures;

    frame.stats.isAnimated = frame.stats.isAnimated || entry.feed->isAnimated();
    const bool isDue = entry.feed->isDue(frame.list.time);
    if (!isDue && !entry.feed->followsInputs())
        return entry.pictures;
    entry.isWaiting = true;
    std::uint64_t inputPictures = 0;
    for (const Image* input : entry.feed->inputs(frame))
        inputPictures += refresh(frame, input);
    entry.isWaiting = false;
    if (std::exchange(entry.inputPictures, inputPictures) == inputPictures && !isDue)
        return entry.pictures;

    entry.feed->draw(frame, *entry.image);
    resetGlState(m_stores->gl);
    entry.image->publish();
    ++frame.stats.texturesDrawn;
    return ++entry.pictures;
}

} // namespace kiln
