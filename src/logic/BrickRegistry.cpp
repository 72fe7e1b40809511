#include "logic/BrickRegistry.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln {

BrickRegistry::BrickRegistry()
{
    logic::addSensors(*this);
    logic::addControllers(*this);
    logic::addActuators(*this);
    logic::addInputBricks(*this);
}

BrickRegistry& BrickRegistry::instance()
{
    static BrickRegistry& registry = *new BrickRegistry; // A project may retire its own at the program's end.
    return registry;
}

Result<const BrickType*> BrickRegistry::find(BrickKind kind, const std::string& name) const
{
    const auto isNamed = [&name](const BrickType& brick) { return brick.type->name.text() == name; };
    const Catalogue<BrickType>::List& bricks = all();
    for (const BrickType& brick : bricks) {
        if (brick.kind == kind && isNamed(brick))
            return &brick;
    }
    const std::string missing = concat("there is no ", nameOf(kind), " '", name, "'");
    if (const auto other = std::ranges::find_if(bricks, isNamed); other != bricks.end())
        return Error{{}, concat(missing, "; ", name, " is one of the ", nameOf(other->get().kind), "s")};

    StringList names;
    for (const BrickType& brick : bricks) {
        if (brick.kind == kind)
            names.push_back(brick.type->name.text());
    }
    return Error{{}, missing + didYouMean(name, names)};
}

} // namespace kiln
