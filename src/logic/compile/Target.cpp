#include "logic/compile/Target.h"

#include "core/base/Text.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/run/ObjectIndex.h"
#include "logic/syntax/Printer.h"

namespace kiln::logic {
namespace {

/// In the order of Target::Kind.
const StringList spellings{"self", "object", "any", "all", "source", "others", "hit"};

} // namespace

Result<Target> Target::compile(const Term& term, BrickKind user, ObjectIndex& index)
{
    const Location at{{}, term.line};
    const auto spelling = std::ranges::find(spellings, term.name);
    if (spelling == spellings.end()) {
        return Error{at, concat(R"(a target is self, object("Name"), any("tag"), all("tag"), others("tag"), source)",
                                " or hit, not ", print(term), didYouMean(term.name, spellings))};
    }
    const auto kind = static_cast<Kind>(spelling - spellings.begin());
    if (user == BrickKind::Sensor && kind > Kind::All)
        return Error{at, concat("only an actuator can have the target '", term.name, "'")};

    if (kind == Kind::Self || kind == Kind::Source || kind == Kind::Hit) {
        if (term.kind != Term::Kind::Name)
            return Error{at, concat("the target '", term.name, "' takes no brackets")};
        return Target{kind};
    }
    const Result<std::string> key = onlyText(term);
    if (!key)
        return key.error();
    return Target{kind, kind == Kind::Named ? &index.named(*key) : &index.tagged(*key)};
}

void Target::findCandidates(Object owner, std::vector<Object>& found) const
{
    found.clear();
    if (kind == Kind::Self) {
        found.push_back(owner);
    } else if (kind == Kind::Named) {
        if (const Object nearest = objects->nearestTo(owner))
            found.push_back(nearest);
    } else if (objects) {
        for (const Slot slot : objects->slots())
            found.emplace_back(owner.world(), slot);
    }
}

} // namespace kiln::logic
