#include "physics/navigation/NavigationModule.h"

#include "core/world/WorldSpace.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/Function.h"
#include "physics/navigation/Navigation.h"
#include "physics/navigation/SteeringActuator.h"
#include "physics/navigation/Waypoints.h"

#include <algorithm>
#include <limits>

namespace kiln::navigation {
namespace {

using logic::Arguments;
using logic::Operand;

/// Takes `from, to`, of which `from` may be left out for the subject. There is no path to an object that has ended.
Path pathOf(const Arguments& in)
{
    const auto isGone = [](const Operand& each) {
        return std::holds_alternative<Object>(each) && !std::get<Object>(each);
    };
    if (!in.tick() || std::ranges::any_of(in.values, isGone))
        return {};
    const bool hasFrom = in.values.size() == 2;
    const glm::vec3 from = hasFrom ? in.point(0) : worldPosition(in.subject);
    const glm::vec3 to = in.point(in.values.size() - 1);
    if (in.evaluation.failed())
        return {};
    const Object* walker = hasFrom ? std::get_if<Object>(&in.values.front()) : nullptr;
    return in.subject.world().service<Navigation>().pathfinderFor(walker ? *walker : in.subject).find(from, to);
}

Operand pathLength(const Arguments& in)
{
    const Path path = pathOf(in);
    if (in.evaluation.failed())
        return {};
    return path.arrives ? double{path.length()} : std::numeric_limits<double>::infinity();
}

Operand waypoint(const Arguments& in)
{
    const std::string_view tag = in.text(0);
    const double index = in.number(1);
    return in.evaluation.failed() ? Operand() : in.subject.world().service<Waypoints>().at(tag, index);
}

} // namespace

void installNavigation()
{
    using logic::Depends;
    ComponentRegistry::instance().add<NavMesh>();
    BrickRegistry::instance().add<SteeringActuator>();
    std::deque<logic::Function>& all = logic::functions();
    all.push_back({"path_length", "from, to",
                   "Metres of the shortest walk between objects or points, or infinity; `from` may be left out.", 1, 2,
                   pathLength, Depends::Tick, true});
    all.push_back({"reachable", "from, to", "Whether there is such a walk.", 1, 2,
                   [](const Arguments& in) { return in.give(pathOf(in).arrives); }, Depends::Tick, true});
    all.push_back({"waypoint", "tag, index",
                   "An object with the tag, in scene order from 0. After the last comes the first again.", 2, 2,
                   waypoint, Depends::Members});
}

} // namespace kiln::navigation
