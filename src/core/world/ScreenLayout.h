#pragma once

#include "core/world/Column.h"

#include <glm/glm.hpp>

namespace kiln {

class World;

/// The part of the game's view that one camera fills. Pixels are those of a display scale of 1, from the top left.
struct Pane {
    Slot camera = noSlot;
    glm::vec2 corner{0.0f};
    glm::vec2 size{1.0f};

    bool contains(glm::vec2 point) const;
    /// From -1 to 1 across it, with Y up.
    glm::vec2 normalized(glm::vec2 point) const;

    bool operator==(const Pane&) const = default;
};

/// Which cameras a scene is seen through. It holds until a camera is written, moved in the tree, or put to sleep.
class ScreenLayout {
public:
    static constexpr std::size_t mostSplit = 4;

    ScreenLayout() = default;
    explicit ScreenLayout(const World& world) { read(world); }

    /// Works it out anew, in the memory that it has.
    void read(const World& world);

    /// The first split camera, or else the first of the highest priority that fills the window, or noSlot.
    Slot mainCamera() const { return m_sharing.empty() ? noSlot : m_sharing.front(); }
    /// The split cameras, or else the main one.
    std::span<const Slot> sharing() const { return m_sharing; }
    /// The split camera that is beside or nearest above an object in the tree, or else the main one.
    Slot cameraOf(const World& world, Slot object) const;

    std::size_t paneCount() const { return m_sharing.size() + m_insets.size(); }
    /// From back to front, in a view of `size`. Those that are sharing() come first.
    Pane pane(std::size_t index, const World& world, glm::vec2 size) const;
    /// The foremost at a point. Outside all of them, and between them, that is the main camera's.
    std::optional<Pane> paneAt(const World& world, glm::vec2 size, glm::vec2 point) const;

private:
    std::vector<Slot> m_sharing;
    std::vector<Slot> m_insets;
};

/// A service of the World: its ScreenLayout as it is now.
class CurrentLayout {
public:
    explicit CurrentLayout(World& world) : m_world(&world) {}

    const ScreenLayout& get();

private:
    World* m_world;
    ScreenLayout m_layout;
    ChangeSet::Reader m_cameraReader;
    ChangeSet::Reader m_structureReader;
    ChangeSet::Reader m_sleepReader;
};

} // namespace kiln
