#include "physics/bricks/QueryFunctions.h"

#include "core/world/WorldSpace.h"
#include "physics/Physics.h"
#include "physics/bodies/Collider.h"
#include "physics/bricks/RegionSearch.h"
#include "physics/queries/Queries.h"

namespace kiln::logic {
namespace {

/// One end of a query.
struct QueryEnd {
    glm::vec3 point{0.0f};
    Object object; ///< False for a bare point.
};

QueryEnd endAt(const Arguments& in, std::size_t index)
{
    const Object* object = std::get_if<Object>(&in.values[index]);
    return {in.point(index), object ? *object : Object()};
}

/// The first of `count` arguments, or the subject if that one is left out.
QueryEnd startOf(const Arguments& in, std::size_t count)
{
    return in.values.size() == count ? endAt(in, 0) : QueryEnd{worldPosition(in.subject), in.subject};
}

/// Takes `from, direction, range`. With nothing in the way, the hit has no object and lies at the ray's end.
QueryHit rayOf(const Arguments& in)
{
    if (!in.tick())
        return {};
    const QueryEnd from = startOf(in, 3);
    const glm::vec3 direction = in.vector(in.values.size() - 2).parts;
    const auto range = static_cast<float>(std::clamp(in.number(in.values.size() - 1), 0.0, double{longestRay}));
    const glm::vec3 to = from.point + (direction == glm::vec3(0.0f) ? direction : glm::normalize(direction)) * range;
    const QueryFilter filter{.ignored = from.object ? from.object : in.subject};
    return castRay(in.subject.world().service<Physics>(), from.point, to, filter)
        .value_or(QueryHit{.point = to, .distance = range});
}

/// The middle of its body, since an origin at the feet would be hidden by the floor.
glm::vec3 eyeOf(const Physics& physics, const QueryEnd& end)
{
    const Collider* collider = physics.colliderOf(end.object);
    if (!collider)
        return end.point;
    btVector3 low;
    btVector3 high;
    collider->getAabb(low, high);
    return toGlm(low + high) / 2.0f;
}

Operand canSee(const Arguments& in)
{
    const auto isGone = [](const Operand& each) {
        return std::holds_alternative<Object>(each) && !std::get<Object>(each);
    };
    if (!in.tick() || std::ranges::any_of(in.values, isGone))
        return in.give(false);
    const QueryEnd from = startOf(in, 2);
    const QueryEnd to = endAt(in, in.values.size() - 1);
    const Physics& physics = in.subject.world().service<Physics>();
    const auto blocks = [&](Object object) {
        return !to.object || (object != to.object && !physics.collider(object.slot())->isCarriedBy(to.object));
    };
    const QueryFilter filter{.ignored = from.object ? from.object : in.subject, .accepts = blocks};
    return in.give(!castRay(physics, eyeOf(physics, from), eyeOf(physics, to), filter));
}

Operand countNear(const Arguments& in)
{
    const auto radius = static_cast<float>(std::clamp(in.number(0), 0.0, 1e6));
    const std::string_view tag = in.values.size() == 2 ? in.text(1) : std::string_view();
    if (!in.tick())
        return {};
    return in.give(std::int64_t{std::ssize(RegionSearch(in.subject.world()).findWithin(in.subject, radius, tag))});
}

} // namespace

void addQueryFunctions(std::deque<Function>& all)
{
    const auto ofRay = [&all](std::string_view name, std::string_view doc, Operand (*read)(const QueryHit&)) {
        const auto call = [read](const Arguments& in) { return in.give(read(rayOf(in))); };
        all.push_back({name, "from, direction, range", doc, 2, 3, call, Depends::Tick, true});
    };
    ofRay("ray_distance",
          "Metres to the first solid body in a direction of the world, or `range` if there is none. `from` is an "
          "object or a point, and may be left out for `self`.",
          [](const QueryHit& hit) -> Operand { return double{hit.distance}; });
    ofRay("ray_object", "Likewise, that body's object. Test it with `exists`.",
          [](const QueryHit& hit) -> Operand { return hit.object; });
    ofRay("ray_point", "Likewise, where the ray ends.",
          [](const QueryHit& hit) -> Operand { return Vector::of(hit.point); });
    ofRay("ray_normal", "Likewise, the direction out of the surface there, or zeros.",
          [](const QueryHit& hit) -> Operand { return Vector::of(hit.normal); });
    all.push_back({"can_see", "from, to",
                   "Whether no other solid body lies between two objects or points; `from` may be left out for `self`.",
                   1, 2, canSee, Depends::Tick, true});
    all.push_back({"overlap_count", "radius, tag",
                   "How many objects a Near sensor with this distance would find. The tag may be left out.", 1, 2,
                   countNear, Depends::Tick});
}

} // namespace kiln::logic
