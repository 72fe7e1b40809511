#include "logic/compile/Target.h"

#include "core/base/Text.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/run/Runtime.h"
#include "logic/syntax/Printer.h"

#include <algorithm>

namespace kiln::logic {
namespace {

/// In the order of Target::Kind. Those after `hit` begin a formula.
const StringList spellings{"self", "object", "any", "all", "game", "source", "others", "hit", "parent", "nearest"};

} // namespace

Result<Target> Target::compile(const Term& term, BrickKind user, Runtime& runtime, ExpressionCompiler& compiler)
{
    const Location at{{}, term.line};
    const auto spelling = std::ranges::find(spellings, term.name);
    if (spelling == spellings.end()) {
        return Error{at, concat(R"(a target is self, parent, object("Name"), nearest("tag"), any("tag"), all("tag"),)",
                                R"( others("tag"), source, hit or game, not )", print(term),
                                didYouMean(term.name, spellings))};
    }
    const auto kind = std::min(static_cast<Kind>(spelling - spellings.begin()), Kind::Formula);
    const bool namesByFormula =
        kind == Kind::Named && term.parts.size() == 1 && term.parts.front().kind != Term::Kind::Literal;
    if (kind == Kind::Formula || namesByFormula) {
        Result<Expression> formula = compiler.compileObject(term);
        if (!formula)
            return formula.error();
        return Target{.kind = Kind::Formula, .formula = std::make_shared<Expression>(std::move(*formula))};
    }
    if (user == BrickKind::Sensor && kind > Kind::Game)
        return Error{at, concat("only an actuator can have the target '", term.name, "'")};
    if (kind == Kind::Self || kind == Kind::Game || kind == Kind::Source || kind == Kind::Hit) {
        if (term.kind != Term::Kind::Name)
            return Error{at, concat("the target '", term.name, "' takes no brackets")};
        return Target{.kind = kind, .globals = runtime.globals};
    }
    const Result<std::string> key = onlyText(term);
    if (!key)
        return key.error();
    return Target{kind, kind == Kind::Named ? &runtime.objects.named(*key) : &runtime.objects.tagged(*key)};
}

void Target::findCandidates(Object owner, Evaluation& evaluation, std::vector<Object>& found) const
{
    found.clear();
    if (kind == Kind::Self || kind == Kind::Game) {
        found.push_back(kind == Kind::Self ? owner : globals);
    } else if (kind == Kind::Named || kind == Kind::Formula) {
        const Operand one = formula ? formula->evaluate(owner, evaluation) : objects->nearestTo(owner);
        if (const Object* object = std::get_if<Object>(&one); object && *object)
            found.push_back(*object);
    } else if (objects) {
        for (const Slot slot : objects->members())
            found.emplace_back(owner.world(), slot);
    }
}

} // namespace kiln::logic
