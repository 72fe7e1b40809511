#pragma once

#include "core/draw/DrawList.h"
#include "core/interface/Cards.h"
#include "core/interface/PropertyLookup.h"
#include "core/interface/Typesetter.h"
#include "game/draw/ItemPool.h"

#include <unordered_map>

namespace kiln {

class Diagnostics;
class MaterialLibrary;
class Placements;
class SceneInstance;

/// Keeps items of a DrawList in step with the objects' Sprite and Text components.
class CardItems {
public:
    CardItems(SceneInstance& instance, MaterialLibrary& materials, Diagnostics& diagnostics, DrawList& list);

    /// Texts can then show the game-wide properties.
    void setGlobals(Object globals) { m_globals = globals; }

    void update(const Placements& placements, std::span<const Slot> moved);

    /// Around an object's sprite and text.
    Bounds boundsOf(Slot slot) const;

private:
    struct Drawn {
        std::uint32_t item = 0;
        WorldCard::Facing facing = WorldCard::Facing::Fixed;
        glm::vec4 shape{0.0f}; ///< As in sprite.surface.
    };
    using DrawnBySlot = std::unordered_map<Slot, Drawn>;

    struct Written {
        PropertyLookup lookup;
        std::optional<std::string> text; ///< What was last set.
    };

    void refreshSprite(Slot slot, const Placements& placements);
    void refreshText(Slot slot, Written& written, const Placements& placements);
    MaterialData materialFor(const WorldCard& card, Texture texture, glm::vec4 shape, glm::vec4 cell);
    void show(DrawnBySlot& all, Slot slot, const WorldCard& card, glm::vec4 shape, MaterialData material);
    void hide(DrawnBySlot& all, Slot slot);
    void place(const DrawnBySlot& all, Slot slot, const Placements& placements);

    SceneInstance* m_instance;
    MaterialLibrary* m_materials;
    Diagnostics* m_diagnostics;
    DrawList* m_list;
    Object m_globals;

    DrawnBySlot m_sprites;
    DrawnBySlot m_texts;
    std::unordered_map<Slot, Written> m_written;
    ItemPool m_itemPool{*m_list};
    std::uint64_t m_materialsRevision = 0;
    ChangeSet::Reader m_spriteReader;
    ChangeSet::Reader m_textReader;
    ChangeSet::Reader m_sleepReader;
};

} // namespace kiln
