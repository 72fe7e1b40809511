#include "render/textures/ImagesInView.h"

#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "render/batch/GpuScene.h"
#include "render/cull/Frustum.h"
#include "render/textures/TextureFeed.h"

namespace kiln {

RecycledVector<const Image*> standInsOf(const MaterialData& material)
{
    RecycledVector<const Image*> found;
    const auto note = [&found](const Texture& texture) {
        if (texture.image && texture.image->pixels.empty())
            found.push_back(texture.image.get());
    };
    std::ranges::for_each(material.textures, note);
    std::ranges::for_each(material.uniforms, note, &Uniform::texture);
    return found;
}

RecycledVector<const Image*> standInsInView(const TextureFrame& frame, const View& view, glm::vec2 size)
{
    const Frustum frustum(view.worldToClip(size.x / size.y));
    const auto mayBeSeen = [&](std::uint32_t item) { return frustum.mayContain(frame.scene.item(item).bounds); };
    RecycledVector<const Image*> found;
    for (const auto& [key, batch] : frame.scene.batches()) {
        if (batch.items.empty()) // It is only foreseen.
            continue;
        // The items of a batch have the same images.
        const MaterialData* material = frame.list.items[batch.items.front()].material.get();
        const RecycledVector<const Image*> used = material ? standInsOf(*material) : RecycledVector<const Image*>();
        if (!used.empty() && (batch.ignoresBounds() || std::ranges::any_of(batch.items, mayBeSeen)))
            found.insert(found.end(), used.begin(), used.end());
    }
    for (const DrawParticles& particles : frame.list.particles) {
        if (particles.texture.image && !particles.bounds.empty() && frustum.mayContain(particles.bounds))
            found.push_back(particles.texture.image.get());
    }
    return found;
}

} // namespace kiln
