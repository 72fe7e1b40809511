#include "core/world/ScreenLayout.h"

#include "core/base/ShortSort.h"
#include "core/components/Camera.h"
#include "core/world/World.h"

#include <algorithm>

namespace kiln {
namespace {

/// In pixels, between the parts of a split screen.
constexpr float seam = 2.0f;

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

void ScreenLayout::read(const World& world)
{
    const Column<Camera>& cameras = world.column<Camera>();
    const auto priorityOf = [&cameras](Slot slot) { return cameras.read(slot).priority; };
    const auto comesBefore = [&world](Slot a, Slot b) { return world.comesBefore(a, b); };
    const auto outranks = [&](Slot a, Slot b) {
        const std::pair first(priorityOf(a), world.standingOf(a).player);
        const std::pair second(priorityOf(b), world.standingOf(b).player);
        return first != second ? first > second : comesBefore(a, b);
    };
    m_sharing.clear();
    m_insets.clear();
    Slot whole = noSlot;
    for (const Slot slot : cameras.owners()) {
        const Camera::Place place = cameras.read(slot).place;
        if (!world.isPresent(slot))
            continue;
        if (place != Camera::Place::Window)
            (place == Camera::Place::Split ? m_sharing : m_insets).push_back(slot);
        else if (whole == noSlot || outranks(slot, whole))
            whole = slot;
    }
    std::ranges::sort(m_insets, comesBefore);
    sortShortList(m_insets, priorityOf);
    std::ranges::sort(m_sharing, comesBefore);
    m_sharing.resize(std::min(m_sharing.size(), mostSplit));

    // A camera that outranks all the split ones takes the whole window from them, as for a cut scene.
    const auto givesWay = [&](Slot slot) { return priorityOf(slot) < priorityOf(whole); };
    if (whole != noSlot && std::ranges::all_of(m_sharing, givesWay))
        m_sharing.assign(1, whole);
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

Pane ScreenLayout::pane(std::size_t index, const World& world, glm::vec2 size) const
{
    const Column<Camera>& cameras = world.column<Camera>();
    const bool isInset = index >= m_sharing.size();
    const Slot camera = isInset ? m_insets[index - m_sharing.size()] : m_sharing[index];
    Pane pane = isInset ? insetOf(cameras.read(camera), size)
                        : shareOf(index, m_sharing.size(), cameras.read(mainCamera()).split, size);
    pane.camera = camera;
    return pane;
}

std::optional<Pane> ScreenLayout::paneAt(const World& world, glm::vec2 size, glm::vec2 point) const
{
    for (std::size_t index = paneCount(); index-- > 0;) {
        if (const Pane each = pane(index, world, size); each.contains(point))
            return each;
    }
    return m_sharing.empty() ? std::nullopt : std::optional(pane(0, world, size));
}

const ScreenLayout& CurrentLayout::get()
{
    const bool sleepChanged = m_world->sleepChanges().any(m_sleepReader);
    const bool isReordered = m_world->structureChanges().any(m_structureReader);
    if (m_world->column<Camera>().changes().any(m_cameraReader) || sleepChanged || isReordered)
        m_layout.read(*m_world);
    return m_layout;
}

} // namespace kiln
