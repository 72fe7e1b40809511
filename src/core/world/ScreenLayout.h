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
    explicit ScreenLayout(const World& world);

    /// The first split camera, or else the first of the highest priority that fills the window, or noSlot.
    Slot mainCamera() const { return m_sharing.empty() ? noSlot : m_sharing.front(); }
    /// The split cameras, or else the main one.
    std::span<const Slot> sharing() const { return m_sharing; }
    /// The split camera that is beside or nearest above an object in the tree, or else the main one.
    Slot cameraOf(const World& world, Slot object) const;

    /// From back to front, in a view of `size`.
    std::vector<Pane> panes(const World& world, glm::vec2 size) const;
    /// The foremost at a point. Outside all of them, and between them, that is the main camera's.
    std::optional<Pane> paneAt(const World& world, glm::vec2 size, glm::vec2 point) const;

private:
    std::vector<Slot> m_sharing;
    std::vector<Slot> m_insets;
};

} // namespace kiln
