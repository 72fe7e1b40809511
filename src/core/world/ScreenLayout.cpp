#include "core/world/ScreenLayout.h"

#include "core/components/Camera.h"
#include "core/world/ActiveCamera.h"
#include "core/world/World.h"

#include <algorithm>
#include <ranges>

namespace kiln {
namespace {

/// In pixels, between the parts of a split screen.
constexpr float seam = 2.0f;

std::vector<Slot> inSceneOrder(const World& world, std::vector<Slot> slots)
{
    if (slots.size() < 2)
        return slots;
    std::vector<Slot> ordered;
    for (Slot slot = world.first(); ordered.size() < slots.size(); slot = world.next(slot)) {
        if (std::ranges::count(slots, slot) > 0)
            ordered.push_back(slot);
    }
    return ordered;
}

/// Of three, the first gets a whole half. Four are read like text, however they are split.
Pane shareOf(std::size_t index, std::size_t count, Camera::Split split, glm::vec2 size)
{
    const glm::vec2 half = glm::max(glm::floor((size - seam) / 2.0f), 1.0f);
    Pane pane{.size = size};
    const auto takeHalf = [&](int axis, bool second) {
        pane.size[axis] = half[axis];
        pane.corner[axis] = second ? size[axis] - half[axis] : 0.0f;
    };
    const int axis = split == Camera::Split::SideBySide ? 0 : 1;
    if (count == 4) {
        takeHalf(0, index % 2 == 1);
        takeHalf(1, index >= 2);
    } else if (count > 1) {
        takeHalf(axis, index > 0);
        if (count == 3 && index > 0)
            takeHalf(1 - axis, index == 2);
    }
    return pane;
}

Pane insetOf(const Camera& camera, glm::vec2 size)
{
    const glm::vec2 corner = glm::vec2(camera.area) * size;
    const glm::vec2 room = glm::vec2(camera.area.z, camera.area.w) * size;
    const glm::vec2 used =
        camera.aspect > 0.0f ? glm::min(room, glm::vec2(room.y * camera.aspect, room.x / camera.aspect)) : room;
    // It keeps to the nearer edge of the window.
    const glm::vec2 lean = glm::step(size / 2.0f, corner + room / 2.0f);
    return {.corner = glm::round(corner + (room - used) * lean), .size = glm::max(glm::round(used), 1.0f)};
}

} // namespace

bool Pane::contains(glm::vec2 point) const
{
    return glm::all(glm::greaterThanEqual(point, corner)) && glm::all(glm::lessThan(point, corner + size));
}

glm::vec2 Pane::normalized(glm::vec2 point) const
{
    return (2.0f * (point - corner) / size - 1.0f) * glm::vec2(1.0f, -1.0f);
}

ScreenLayout::ScreenLayout(const World& world)
{
    const Column<Camera>& cameras = world.column<Camera>();
    const auto priorityOf = [&cameras](Slot slot) { return cameras.read(slot).priority; };
    std::vector<Slot> whole;
    for (const Slot slot : cameras.owners()) {
        const Camera::Place place = cameras.read(slot).place;
        if (!world.isAsleep(slot))
            (place == Camera::Place::Window  ? whole
             : place == Camera::Place::Split ? m_sharing
                                             : m_insets)
                .push_back(slot);
    }
    m_insets = inSceneOrder(world, std::move(m_insets));
    std::ranges::stable_sort(m_insets, {}, priorityOf);
    m_sharing = inSceneOrder(world, std::move(m_sharing));
    m_sharing.resize(std::min(m_sharing.size(), mostSplit));
    if (whole.empty())
        return;

    // A camera that outranks all the split ones takes the whole window from them, as for a cut scene.
    const int highest = priorityOf(std::ranges::max(whole, {}, priorityOf));
    std::erase_if(whole, [&](Slot slot) { return priorityOf(slot) < highest; });
    if (std::ranges::all_of(m_sharing, [&](Slot slot) { return priorityOf(slot) < highest; }))
        m_sharing = {firstAwake(world, whole)};
}

Slot ScreenLayout::cameraOf(const World& world, Slot object) const
{
    for (Slot root = object; m_sharing.size() > 1 && root != noSlot; root = world.parentOf(root)) {
        const auto found = std::ranges::find_if(m_sharing, [&](Slot camera) { return world.isWithin(camera, root); });
        if (found != m_sharing.end())
            return *found;
    }
    return mainCamera();
}

std::vector<Pane> ScreenLayout::panes(const World& world, glm::vec2 size) const
{
    const Column<Camera>& cameras = world.column<Camera>();
    std::vector<Pane> panes;
    for (const Slot slot : m_sharing)
        panes.emplace_back(shareOf(panes.size(), m_sharing.size(), cameras.read(mainCamera()).split, size)).camera =
            slot;
    for (const Slot slot : m_insets)
        panes.emplace_back(insetOf(cameras.read(slot), size)).camera = slot;
    return panes;
}

std::optional<Pane> ScreenLayout::paneAt(const World& world, glm::vec2 size, glm::vec2 point) const
{
    const std::vector<Pane> all = panes(world, size);
    for (const Pane& pane : all | std::views::reverse) {
        if (pane.contains(point))
            return pane;
    }
    return m_sharing.empty() ? std::nullopt : std::optional(all.front());
}

} // namespace kiln
