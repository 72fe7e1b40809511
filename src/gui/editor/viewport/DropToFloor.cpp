#include "gui/editor/viewport/DropToFloor.h"

#include "core/components/Environment.h"
#include "core/scene/SceneEdits.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/Poses.h"
#include "gui/editor/viewport/math/Manipulation.h"

namespace kiln {
namespace {

/// In metres. What only touches the side of a box is not under it.
constexpr float sliver = 0.001f;
constexpr float noFloor = std::numeric_limits<float>::lowest();

struct Faller {
    ObjectId id;
    Bounds box;
    std::vector<const DrawItem*> items;
};

/// An item that can be stood on, and how far it has risen since it was drawn.
struct Support {
    const DrawItem* item = nullptr;
    float rise = 0.0f;
};

/// A turned item's own bounds are wider than it is.
Bounds tightBounds(const DrawItem& item)
{
    if (item.deformation)
        return item.bounds;
    Bounds box;
    for (const glm::vec3 position : item.mesh->positions)
        box.add(glm::vec3(item.transform * glm::vec4(position, 1.0f)));
    return box;
}

/// The part of a convex polygon that is on one side of a plane across an axis.
std::vector<glm::vec3> cutAt(const std::vector<glm::vec3>& polygon, int axis, float limit, float side)
{
    std::vector<glm::vec3> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::vec3 from = polygon[i];
        const glm::vec3 to = polygon[(i + 1) % polygon.size()];
        const bool isInside = (from[axis] - limit) * side >= 0.0f;
        if (isInside)
            kept.push_back(from);
        if (isInside != ((to[axis] - limit) * side >= 0.0f))
            kept.push_back(from + (to - from) * ((limit - from[axis]) / (to[axis] - from[axis])));
    }
    return kept;
}

/// `shaft` is open at the bottom.
bool reachesInto(const Bounds& shaft, const Bounds& box, float rise)
{
    return box.min.x <= shaft.max.x && box.max.x >= shaft.min.x && box.min.y <= shaft.max.y && box.max.y >= shaft.min.y
           && box.min.z + rise <= shaft.max.z;
}

float highestIn(const Bounds& shaft, const Support& support)
{
    const MeshData& mesh = *support.item->mesh;
    float highest = noFloor;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        std::array<glm::vec3, 3> corners{};
        Bounds around;
        for (std::size_t i = 0; i < 3; ++i) {
            corners[i] = support.item->transform * glm::vec4(mesh.positions[mesh.indices[first + i]], 1.0f);
            around.add(corners[i]);
        }
        if (!reachesInto(shaft, around, support.rise))
            continue;
        std::vector<glm::vec3> part(corners.begin(), corners.end());
        for (const int axis : {0, 1})
            part = cutAt(cutAt(part, axis, shaft.min[axis], 1.0f), axis, shaft.max[axis], -1.0f);
        const float top = part.empty() ? noFloor : std::ranges::max(part, {}, [](glm::vec3 each) { return each.z; }).z;
        if (top + support.rise <= shaft.max.z)
            highest = std::max(highest, top + support.rise);
    }
    return highest;
}

float floorUnder(const Bounds& box, const std::vector<Support>& supports)
{
    const glm::vec3 half(glm::max(glm::vec2(box.halfSize()) - sliver, sliver), sliver);
    const Bounds shaft{box.center() - half, box.center() + half};
    float highest = noFloor;
    for (const Support& support : supports) {
        if (reachesInto(shaft, support.item->bounds, support.rise)
            && support.item->mesh->topology == Topology::Triangles)
            highest = std::max(highest, highestIn(shaft, support));
    }
    return highest == noFloor ? 0.0f : highest;
}

} // namespace

Edits dropToFloor(Workspace& workspace)
{
    World& world = workspace.stage().world();
    const Scene poses = posesOfSelection(workspace);
    std::vector<Faller> fallers;
    std::unordered_map<Slot, std::size_t> fallerOf;
    for (const ObjectId id : topmost(poses, workspace.selection())) {
        const Slot root = world.find(id).slot();
        for (Slot slot = root; slot != noSlot; slot = world.next(slot, root))
            fallerOf[slot] = fallers.size();
        fallers.push_back({id, {}, {}});
    }

    std::vector<Support> supports;
    for (const DrawItem& item : workspace.stage().extractor().extract().items) {
        if (!item.mesh)
            continue;
        if (const auto found = fallerOf.find(item.owner); found != fallerOf.end()) {
            fallers[found->second].box.add(tightBounds(item));
            fallers[found->second].items.push_back(&item);
        } else if (!world.column<Environment>().has(item.owner)) { // That is the sky.
            supports.push_back({&item});
        }
    }
    for (Faller& faller : fallers) {
        if (faller.box.empty())
            faller.box.add(glm::vec3(worldMatrix(poses, faller.id)[3]));
    }
    std::ranges::stable_sort(fallers, {}, [](const Faller& faller) { return faller.box.min.z; });

    Edits edits;
    for (const Faller& faller : fallers) {
        const float rise = floorUnder(faller.box, supports) - faller.box.min.z;
        const Manipulation start(poses, std::array{faller.id});
        std::ranges::move(start.edits(poses, {.move = {0.0f, 0.0f, rise}}), std::back_inserter(edits));
        for (const DrawItem* item : faller.items)
            supports.push_back({item, rise});
    }
    return edits;
}

} // namespace kiln
