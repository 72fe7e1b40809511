#include "core/components/Velocity.h"
#include "core/world/Tags.h"
#include "core/world/WorldSpace.h"
#include "logic/expression/Function.h"

#include <algorithm>
#include <limits>

namespace kiln::logic {
namespace {

using In = const Arguments&;

/// The points that two arguments stand for or, given one, the subject's and that.
std::pair<glm::vec3, glm::vec3> endsOf(In in)
{
    return {in.values.size() == 2 ? in.point(0) : worldPosition(in.subject), in.point(in.values.size() - 1)};
}

Vector normalized(const Vector& vector)
{
    const float length = glm::length(vector.parts);
    return {length > 0 ? vector.parts / length : vector.parts, vector.size};
}

Operand distance(In in)
{
    const auto isGone = [](const Operand& each) {
        return std::holds_alternative<Object>(each) && !std::get<Object>(each);
    };
    if (std::ranges::any_of(in.values, isGone))
        return std::numeric_limits<double>::infinity();
    const auto [from, to] = endsOf(in);
    return in.give(double{glm::distance(from, to)});
}

Operand direction(In in)
{
    const auto [from, to] = endsOf(in);
    return in.give(normalized(Vector::of(to - from)));
}

Operand bearing(In in)
{
    const glm::vec3 way = glm::inverse(worldRotation(in.subject)) * (in.point(0) - worldPosition(in.subject));
    const glm::vec2 angles(std::atan2(-way.x, way.y), std::atan2(way.z, glm::length(glm::vec2(way))));
    return in.give(Vector::of(glm::degrees(angles)));
}

Operand has(In in)
{
    const Object object = in.object(0);
    const Name name = in.text(1);
    if (!object)
        return {};
    const ComponentType* component = ComponentRegistry::instance().find(name);
    const ColumnBase* column = component ? &object.world().column(*component) : object.world().findProperty(name);
    return in.give(column && column->has(object.slot()));
}

Operand exists(In in)
{
    const Object* object = std::get_if<Object>(&in.values[0]);
    return in.give(static_cast<bool>(object ? *object : in.object(0)));
}

Operand tagged(In in)
{
    const Object object = in.object(0);
    return in.give(object && hasTag(object, in.text(1)));
}

template <class Read> Function attribute(std::string_view name, std::string_view doc, Depends depends, Read read)
{
    const auto call = [read](In in) -> Operand {
        const Object object = in.object(0);
        return object ? Operand(read(object)) : Operand();
    };
    return {name, {}, doc, 1, 1, call, depends, true};
}

Function axis(std::string_view name, std::string_view doc, glm::vec3 local)
{
    return attribute(name, doc, Depends::Places, [local](Object it) { return Vector::of(worldRotation(it) * local); });
}

Function speed(std::string_view name, std::string_view doc, glm::vec3 (Velocity::*part)() const)
{
    return attribute(name, doc, Depends::Tick, [part](Object it) {
        const auto* velocity = it.find<Velocity>();
        return Vector::of(velocity ? (velocity->*part)() : glm::vec3(0.0f));
    });
}

} // namespace

void addSpaceFunctions(std::deque<Function>& all)
{
    all.insert(all.end(),
               {
                   {"length", "list", "The length of a list of numbers, as a vector.", 1, 1,
                    [](In in) { return in.give(double{glm::length(in.vector(0).parts)}); }},
                   {"normalize", "list", "The same direction with a length of 1. Zeros stay zeros.", 1, 1,
                    [](In in) { return in.give(normalized(in.vector(0))); }},
                   {"dot", "a, b", "The dot product.", 2, 2,
                    [](In in) { return in.give(double{glm::dot(in.vector(0).parts, in.vector(1).parts)}); }},
                   {"distance", "from, to",
                    "Metres between objects or points; `from` may be left out for `self`. Infinity once one has ended.",
                    1, 2, distance, Depends::Places, true},
                   {"direction", "from, to", "Likewise, the direction as a list with a length of 1.", 1, 2, direction,
                    Depends::Places, true},
                   {"bearing", "to",
                    "A list of the degrees to turn left, and then up, to point the own +Y at an object or a point.", 1,
                    1, bearing, Depends::Places, true},
                   {"has", "object, name", "Whether the object has a component or a property of that name.", 2, 2, has,
                    Depends::Tick, true},
                   {"exists", "object", "Whether there is such an object now.", 1, 1, exists, Depends::Members, true},
                   {"nothing", "", "No object, for a field that a script fills in later.", 0, 0,
                    [](const Arguments&) { return Operand(Object()); }, Depends::Members},
                   {"tagged", "object, tag", "Whether the object has the tag.", 2, 2, tagged, Depends::Members, true},
               });
}

std::span<const Function> attributes()
{
    static const std::array all{
        attribute("position", "In the world.", Depends::Places,
                  [](Object it) { return Vector::of(worldPosition(it)); }),
        attribute("rotation", "In the world, in degrees about X, then Y, then Z.", Depends::Places,
                  [](Object it) { return Vector::of(Transform{.rotation = worldRotation(it)}.euler()); }),
        axis("right", "The object's own +X in the world.", {1, 0, 0}),
        axis("forward", "Its +Y.", {0, 1, 0}),
        axis("up", "Its +Z. A camera or a light faces the other way.", {0, 0, 1}),
        speed("velocity", "In m/s along the world's axes.", &Velocity::wholeLinear),
        speed("spin", "In deg/s about the world's axes.", &Velocity::wholeAngular),
        attribute("name", "Its name.", Depends::Members, [](Object it) { return std::string_view(it.name()); }),
        attribute("parent", "The object above it.", Depends::Places, [](Object it) { return it.parent(); }),
        attribute("asleep", "Whether it or an object above it sleeps.", Depends::Members,
                  [](Object it) { return it.world().isAsleep(it.slot()); }),
    };
    return all;
}

const Function* findAttribute(std::string_view name)
{
    const auto found = std::ranges::find(attributes(), name, &Function::name);
    return found == attributes().end() ? nullptr : &*found;
}

} // namespace kiln::logic
