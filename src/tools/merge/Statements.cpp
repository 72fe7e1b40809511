#include "tools/merge/Statements.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "logic/model/BrickText.h"
#include "logic/syntax/Lexer.h"
#include "logic/syntax/Parser.h"
#include "logic/syntax/Printer.h"

#include <deque>
#include <unordered_set>

namespace kiln::merging {
namespace {

using logic::RuleSyntax;
using logic::Statement;

/// What makes two rules versions of one, from the surest sign to the weakest.
enum class Likeness { Text, Condition, Actuators, Bricks, Place };

void appendBrickNames(const std::vector<logic::Term>& terms, std::string& names)
{
    for (const logic::Term& term : terms) {
        names += term.name + ' ';
        if (!term.isBrick())
            appendBrickNames(term.parts, names);
    }
}

std::string signatureOf(const RuleSyntax& rule, Likeness likeness, const std::string& keyAbove)
{
    std::string names;
    switch (likeness) {
    case Likeness::Text: return logic::printOnOneLine(rule);
    case Likeness::Condition: return logic::printOnOneLine({rule.sensors, rule.controller, {}});
    case Likeness::Actuators:
        for (const logic::Term& actuator : rule.actuators)
            names += logic::print(actuator) + ' ';
        return rule.controller ? names + logic::print(*rule.controller) : names;
    case Likeness::Bricks:
        appendBrickNames(rule.sensors, names);
        appendBrickNames(rule.actuators, names);
        return names;
    case Likeness::Place: return keyAbove;
    }
    return {};
}

/// Gives the rules that have no key yet the keys of those in `base` that are not `taken`.
void matchRules(const std::vector<Statement>& statements, const KeyedStatements& base, Likeness likeness,
                StringList& keys, std::unordered_set<std::string>& taken)
{
    std::unordered_map<std::string, std::deque<std::string>> free;
    std::string above;
    for (const std::string& key : base.keys) {
        if (taken.contains(key))
            above = key;
        else if (const auto* rule = std::get_if<RuleSyntax>(&base.find(key)->content))
            free[signatureOf(*rule, likeness, above)].push_back(key);
    }
    above.clear();
    for (std::size_t index = 0; index < statements.size() && !free.empty(); ++index) {
        if (!keys[index].empty()) {
            above = base.find(keys[index]) ? keys[index] : above;
            continue;
        }
        const auto found = free.find(signatureOf(std::get<RuleSyntax>(statements[index].content), likeness, above));
        if (found != free.end() && !found->second.empty()) {
            keys[index] = *taken.insert(found->second.front()).first;
            found->second.pop_front();
        }
    }
}

/// Empty for a rule.
std::string declaredName(const Statement& statement)
{
    const Overloaded name{
        [](const logic::PropertySyntax& property) {
            return concat(property.kind == logic::PropertySyntax::Kind::GameWide ? "game " : "property ",
                          property.name);
        },
        [](const logic::BrickSyntax& brick) { return concat(nameOf(brick.kind), ' ', brick.name); },
        [](const logic::StateSyntax& state) { return "state " + state.name; },
        [](const RuleSyntax&) { return std::string(); },
    };
    return std::visit(name, statement.content);
}

} // namespace

Result<logic::Syntax> parseLogic(std::string_view text, const std::string& file)
{
    logic::Parsed parsed = logic::parse(text);
    if (!parsed.errors.empty())
        return Error{{file, parsed.errors.front().location.line}, parsed.errors.front().message};
    return std::move(parsed.syntax);
}

std::string onOneLine(const Statement& statement)
{
    const Overloaded line{
        [](const logic::PropertySyntax& property) {
            return std::string(trim(logic::print(logic::Syntax{{Statement{property}}})));
        },
        [](const logic::BrickSyntax& named) {
            return concat(nameOf(named.kind), ' ', logic::spell(named.name), " = ", logic::print(named.brick));
        },
        [](const logic::StateSyntax& state) { return "state " + logic::spell(state.name); },
        [](const RuleSyntax& rule) { return logic::printOnOneLine(rule); },
    };
    return std::visit(line, statement.content);
}

KeyedStatements::KeyedStatements(const std::vector<Statement>& statements, const KeyedStatements* base)
{
    std::unordered_map<std::string, int> seen;
    const auto unique = [&seen](const std::string& name) { return concat(seen[name]++, ' ', name); };
    std::unordered_set<std::string> taken;
    for (const Statement& statement : statements) {
        const std::string name = declaredName(statement);
        keys.push_back(name.empty() ? name : *taken.insert(unique(name)).first);
    }
    for (const Likeness likeness :
         {Likeness::Text, Likeness::Condition, Likeness::Actuators, Likeness::Bricks, Likeness::Place}) {
        if (base)
            matchRules(statements, *base, likeness, keys, taken);
    }
    for (std::size_t index = 0; index < statements.size(); ++index) {
        if (keys[index].empty())
            keys[index] = unique(concat(base ? "new " : "old ", onOneLine(statements[index])));
        byKey.emplace(keys[index], &statements[index]);
    }
}

const Statement* KeyedStatements::find(const std::string& key) const
{
    const auto found = byKey.find(key);
    return found == byKey.end() ? nullptr : found->second;
}

} // namespace kiln::merging
