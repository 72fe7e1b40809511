#include "game/draw/CardItems.h"

#include "core/assets/Primitives.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/project/ProjectFiles.h"
#include "core/scene/SceneInstance.h"
#include "game/draw/Placements.h"
#include "game/materials/MaterialLibrary.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln {
namespace {

constexpr glm::vec4 wholeImage(0.0f, 0.0f, 1.0f, 1.0f);

/// `pivot` is from the top left of a card of `size`.
glm::vec4 shapeAround(glm::vec2 pivot, glm::vec2 size)
{
    return {glm::vec2(0.5f - pivot.x, pivot.y - 0.5f) * size, size};
}

} // namespace

CardItems::CardItems(SceneInstance& instance, MaterialLibrary& materials, Diagnostics& diagnostics, DrawList& list)
    : m_instance(&instance)
    , m_materials(&materials)
    , m_diagnostics(&diagnostics)
    , m_list(&list)
{}

void CardItems::update(const Placements& placements, std::span<const Slot> moved)
{
    const World& world = m_instance->world();
    const Column<Sprite>& sprites = world.column<Sprite>();
    const Column<WorldText>& texts = world.column<WorldText>();
    if (sprites.owners().empty() && texts.owners().empty() && m_sprites.empty() && m_written.empty())
        return;

    const auto spriteChanged = [&](Slot slot) { refreshSprite(slot, placements); };
    const auto textChanged = [&](Slot slot) {
        hide(m_texts, slot);
        m_written.erase(slot);
        if (texts.has(slot) && texts.read(slot).visible && !world.isAsleep(slot))
            m_written[slot];
    };
    sprites.changes().drain(m_spriteReader, spriteChanged);
    texts.changes().drain(m_textReader, textChanged);
    world.sleepChanges().drain(m_sleepReader, [&](Slot slot) {
        spriteChanged(slot);
        textChanged(slot);
    });
    if (std::exchange(m_materialsRevision, m_materials->revision()) != m_materials->revision())
        std::ranges::for_each(sprites.owners(), spriteChanged);
    for (auto& [slot, written] : m_written)
        refreshText(slot, written, placements);

    for (const Slot slot : moved) {
        if (sprites.has(slot))
            place(m_sprites, slot, placements);
        if (texts.has(slot))
            place(m_texts, slot, placements);
    }
}

Bounds CardItems::boundsOf(Slot slot) const
{
    Bounds whole;
    for (const DrawnBySlot* all : {&m_sprites, &m_texts}) {
        if (const auto found = all->find(slot); found != all->end())
            whole.add(m_list->items[found->second.item].bounds);
    }
    return whole;
}

void CardItems::refreshSprite(Slot slot, const Placements& placements)
{
    const Sprite* sprite = m_instance->world().column<Sprite>().find(slot);
    if (!sprite)
        return hide(m_sprites, slot);
    const std::shared_ptr<const Image> image =
        m_materials->textures().image(sprite->image, m_instance->locate(slot, {"Sprite", "image"}), true);
    const bool isLoading = !image && !sprite->image.empty();
    if (!sprite->visible || isLoading || m_instance->world().isAsleep(slot))
        return hide(m_sprites, slot);

    const glm::vec2 grid(sprite->columns, sprite->rows);
    const int frames = sprite->columns * sprite->rows;
    const int frame = (sprite->frame % frames + frames) % frames;
    const int row = frame / sprite->columns;
    const glm::vec2 pixels = image ? glm::vec2(image->width, image->height) / grid : glm::vec2(1.0f);
    const glm::vec4 shape = shapeAround(sprite->pivot, pixels / pixels.y * sprite->height);
    // Half a pixel in from a frame's edge, its neighbour does not bleed in.
    const glm::vec2 inset = frames > 1 && image ? (sprite->smooth ? 0.5f : 0.01f) / pixels : glm::vec2(0.0f);
    const glm::vec4 cell((glm::vec2(frame % sprite->columns, row) + inset) / grid, (1.0f - 2.0f * inset) / grid);

    show(m_sprites, slot, *sprite, shape,
         materialFor(*sprite, {.image = image, .smooth = sprite->smooth}, shape, cell));
    place(m_sprites, slot, placements);
}

void CardItems::refreshText(Slot slot, Written& written, const Placements& placements)
{
    Typesetter* typesetter = Typesetter::installed();
    if (!typesetter)
        return;
    const Object object = m_instance->world().at(slot);
    const auto& text = object.read<WorldText>();
    Typesetter::Order order{
        text.filled(typesetter->translated(text.text), written.lookup.find(text, object, m_globals)),
        {},
        text.align,
        text.outline};
    if (std::exchange(written.text, order.text) == order.text)
        return;

    const Location fontUser = m_instance->locate(slot, {"Text", "font"});
    if (!text.font.empty()) {
        if (const auto file = m_materials->files().resolve(text.font.text(), fontUser, *m_diagnostics))
            order.font = *file;
        else
            m_diagnostics->warning({fontUser, file.error().text()});
    }
    Result<Typesetter::Lettering> lettering = typesetter->set(order);
    if (!lettering) {
        m_diagnostics->warning({fontUser, concat(text.font, ": ", lettering.error().message)});
        order.font.clear();
        lettering = typesetter->set(order);
    }
    if (!lettering || !lettering->image)
        return hide(m_texts, slot);

    const glm::vec2 pixels(lettering->image->width, lettering->image->height);
    glm::vec2 pivot(static_cast<float>(text.align) / 2, 0.5f);
    if (text.onBaseline)
        pivot = glm::vec2(glm::mix(lettering->origin.x, pixels.x - lettering->origin.x, pivot.x), lettering->origin.y)
                / pixels;
    const glm::vec4 shape = shapeAround(pivot, pixels * text.size / lettering->pixelsPerSize);
    show(m_texts, slot, text, shape, materialFor(text, {.image = lettering->image}, shape, wholeImage));
    place(m_texts, slot, placements);
}

MaterialData CardItems::materialFor(const WorldCard& card, Texture texture, glm::vec4 shape, glm::vec4 cell)
{
    static const Material shaded = materialNaming("surface", "kiln:sprite.surface");
    MaterialData material = m_materials->overridden({}, shaded, [](Name) { return Location(); });
    material.surface.shading = card.lit ? Shading::Pbr : Shading::Unlit;
    material.surface.baseColor = card.color;
    material.surface.roughness = 1.0f;
    material.surface.alphaMode = card.cutout ? AlphaMode::Mask : AlphaMode::Blend;
    texture.wrapU = texture.wrapV = TextureWrap::Clamp;
    material.textures[BaseColorSlot] = std::move(texture);
    material.uniforms = {{"facing", static_cast<int>(card.facing)}, {"shape", shape}, {"cell", cell}};
    return material;
}

void CardItems::show(DrawnBySlot& all, Slot slot, const WorldCard& card, glm::vec4 shape, MaterialData material)
{
    if (!all.contains(slot))
        all[slot].item = m_itemPool.take();
    Drawn& drawn = all[slot];
    drawn.facing = card.facing;
    drawn.shape = shape;
    m_list->items[drawn.item] = {.mesh = primitiveMesh(Primitive::Plane),
                                 .material = std::make_shared<const MaterialData>(std::move(material)),
                                 .owner = slot};
    m_list->replaced.mark(drawn.item);
}

void CardItems::hide(DrawnBySlot& all, Slot slot)
{
    if (const auto gone = all.extract(slot))
        m_itemPool.giveBack(gone.mapped().item);
}

void CardItems::place(const DrawnBySlot& all, Slot slot, const Placements& placements)
{
    const auto found = all.find(slot);
    if (found == all.end())
        return;
    const Drawn& drawn = found->second;
    DrawItem& item = m_list->items[drawn.item];
    const glm::vec3 middle(glm::vec2(drawn.shape), 0.0f);
    const glm::vec3 half(drawn.shape.z / 2, drawn.shape.w / 2, 0.0f);
    item.transform = placements.matrix(slot);
    item.bounds = Bounds{middle - half, middle + half}.transformed(item.transform);
    if (drawn.facing != WorldCard::Facing::Fixed) {
        const glm::vec3 origin = item.transform[3];
        const glm::vec3 scale = glm::max(
            glm::vec3(glm::length(item.transform[0]), glm::length(item.transform[1]), glm::length(item.transform[1])),
            1e-6f);
        const float reach = glm::length((glm::abs(middle) + half) * scale);
        item.transform = glm::scale(glm::translate(glm::mat4(1.0f), origin), scale);
        item.bounds = {origin - reach, origin + reach};
    }
    m_list->moved.mark(drawn.item);
}

} // namespace kiln
