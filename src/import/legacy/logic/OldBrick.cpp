#include "import/legacy/logic/OldBrick.h"

#include "core/base/Text.h"
#include "import/legacy/ActuatorType.h"
#include "import/legacy/GameProperties.h"
#include "import/legacy/Job.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/rigs/Rigs.h"
#include "logic/syntax/Lexer.h"

namespace kiln::legacy {
namespace {

/// Assigning, copying, toggling and levelling add a property that is missing.
bool isAddedByBrick(Struct object, const std::string& name)
{
    return std::ranges::any_of(bricksOf(object, "actuators"), [&name](Struct actuator) {
        const Struct data = actuator.owned("data");
        return actuatorTypeOf(actuator) == ActuatorType::Property && data.integer("type") != 1
               && data.text("name") == name;
    });
}

} // namespace

std::string OldBrick::part() const
{
    return concat(nameOf(kind), " '", brick.name(), "'");
}

BrickText OldBrick::idle(const std::string& type, const std::string& why) const
{
    converted(concat("it does nothing, as before: ", why));
    return make("Idle").with("kind", type);
}

BrickText OldBrick::leftOut(const std::string& type, const std::string& why) const
{
    job.conversion.report.leftOut(owner.name(), part(), why);
    return make("Idle").with("kind", type);
}

void OldBrick::approximated(const std::string& how) const
{
    job.conversion.report.approximated(owner.name(), part(), how);
}

void OldBrick::converted(const std::string& text) const
{
    job.conversion.report.converted(owner.name(), part(), text);
}

float OldBrick::rate() const
{
    return job.conversion.ticksPerSecond;
}

int OldBrick::ticks(int old) const
{
    return static_cast<int>(std::lround(std::clamp(old * 60.0 / rate(), 0.0, 1e9)));
}

std::string OldBrick::reference(Struct object) const
{
    const bool isThere = unit.has(object) || job.census.isTemplate(object)
                         || (unit.kind != Unit::Kind::Scene && job.census.isLive(object));
    return isThere ? concat("object(", logic::quote(object.name()), ')') : "nothing()";
}

Translation OldBrick::property(Struct object, const std::string& name) const
{
    const bool isOwn = object == owner && !isForeign;
    const std::string holder = isOwn ? "self" : reference(object);
    const std::string spelt = logic::spell(spellable(name));
    const std::optional<GameProperty> known = findProperty(object, name);
    if (holder == "nothing()" || name.empty() || (!known && !job.scripts.quotes(name) && !isAddedByBrick(object, name)))
        return Translation::error(concat("there is no property '", name, "'"));

    const bool isSure = isOwn || (unit.has(object) && object == owner);
    StringList guards = isSure ? StringList() : StringList{concat("exists(", holder, ')')};
    if (known)
        return {Translation::typeOf(known->value), isOwn ? spelt : concat(holder, '.', spelt),
                Translation::Binding::Atom, guards};
    // Through object(), no check expects it to be there at the start.
    guards.push_back(concat("has(", holder, ", ", logic::quote(name), ')'));
    return {Translation::Type::Unknown, concat("object(", holder, ").", spelt), Translation::Binding::Atom, guards};
}

std::string OldBrick::tag(const std::string& name, bool isMaterial) const
{
    std::string sought = isMaterial && !name.empty() ? "material:" + name : name;
    if (!sought.empty())
        job.catalog.tags.noteSought(sought);
    return sought;
}

const char* axisAt(int index)
{
    return std::array{"x", "y", "z", "-x", "-y", "-z"}[std::clamp(index, 0, 5)];
}

StringList stateNames(int mask)
{
    constexpr int stateCount = 30;
    StringList names;
    for (int bit = 0; bit < stateCount; ++bit) {
        if ((mask >> bit & 1) != 0)
            names.push_back(concat("state", bit + 1));
    }
    return names;
}

std::string boneConstraintOf(const OldBrick& brick)
{
    const std::string name = constraintName(brick.data.text("posechannel"), brick.data.text("constraint"));
    const auto isIt = [&name](const Record& record) {
        const Value* own = record.find(ObjectKey::name);
        return own && *own == Value(name);
    };
    const bool isThere = typeOf(brick.owner) == ObjectType::Armature
                         && std::ranges::any_of(boneConstraintsOf(brick.job.conversion, brick.owner), isIt);
    return isThere ? concat("object(", logic::quote(name), ')') : std::string();
}

} // namespace kiln::legacy
