#include "logic/syntax/Printer.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "logic/syntax/Lexer.h"

#include <array>

namespace kiln::logic {
namespace {

constexpr std::size_t maxColumns = 120;
constexpr std::string_view indentStep = "  ";

Precedence precedenceOf(const Term& term)
{
    return term.operators.empty() ? Precedence::Atom : precedenceOf(term.operators.front());
}

/// For a place that takes only terms that bind at least as tightly as `loosest`.
std::string printOperand(const Term& term, Precedence loosest)
{
    return !term.bracketed && precedenceOf(term) < loosest ? concat('(', print(term), ')') : print(term);
}

StringList printEach(const std::vector<Term>& terms)
{
    StringList printed;
    for (const Term& term : terms)
        printed.push_back(term.label.empty() ? print(term) : concat(term.label, ": ", print(term)));
    return printed;
}

std::string printChain(const Term& term)
{
    const Precedence level = precedenceOf(term);
    std::string text = printOperand(term.parts.front(), tighterThan(level));
    for (std::size_t i = 0; i < term.operators.size(); ++i) {
        const Precedence loosest = level == Precedence::Power ? Precedence::Sign : tighterThan(level);
        text += concat(' ', spellingOf(term.operators[i]), ' ', printOperand(term.parts[i + 1], loosest));
    }
    return text;
}

std::string printMember(const Term& term)
{
    const Term& base = term.parts.front();
    // A dot right after a number would be read as part of it.
    const bool isNumber = base.kind == Term::Kind::Literal && base.literal.number() && !base.bracketed;
    return concat(isNumber ? concat('(', print(base), ')') : printOperand(base, Precedence::Atom), '.',
                  isReserved(term.name) ? term.name : spell(term.name));
}

std::string printBare(const Term& term)
{
    switch (term.kind) {
    case Term::Kind::Literal:
        return term.literal.getIf<std::string>() ? quote(term.literal.get<std::string>()) : term.literal.toml();
    case Term::Kind::Name: return spell(term.name);
    case Term::Kind::List: return concat('[', join(printEach(term.parts), ", "), ']');
    case Term::Kind::Call: return concat(term.name, '(', join(printEach(term.parts), ", "), ')');
    case Term::Kind::Member: return printMember(term);
    case Term::Kind::Prefix:
        return concat(spellingOf(term.operators.front()), term.isLogical() ? " " : "",
                      printOperand(term.parts.front(), precedenceOf(term)));
    case Term::Kind::Chain: return printChain(term);
    }
    return {};
}

/// `head` and then `term`, with a line for each field if it is a call that is too long.
std::string printWrapped(const std::string& indent, std::string_view head, const Term& term)
{
    std::string line = concat(indent, head, print(term));
    if (line.size() < maxColumns || term.kind != Term::Kind::Call || term.bracketed || term.parts.empty())
        return line;
    const std::string lineBreak = concat('\n', indent, indentStep);
    return concat(indent, head, term.name, '(', lineBreak, join(printEach(term.parts), ',' + lineBreak), ')');
}

std::string printRule(const RuleSyntax& rule, const std::string& indent)
{
    std::string head = concat(indent, "when ", join(printEach(rule.sensors), ", "));
    if (rule.controller)
        head += concat(" run ", print(*rule.controller));
    if (rule.actuators.empty())
        return head;
    std::string line = concat(head, " -> ", join(printEach(rule.actuators), ", "));
    if (line.size() <= maxColumns)
        return line;
    StringList lines;
    for (const Term& actuator : rule.actuators)
        lines.push_back(printWrapped(concat(indent, indentStep), "", actuator));
    return concat(head, " ->\n", join(lines, ",\n"));
}

std::string endLine(const std::string& comment)
{
    return comment.empty() ? "\n" : concat("  ", comment, '\n');
}

std::string printNotes(const StringList& notes, const std::string& indent)
{
    std::string text;
    for (const std::string& note : notes)
        text += note.empty() ? "\n" : concat(indent, note, '\n');
    return text;
}

std::string printBlock(const std::vector<Statement>& statements, const StringList& footer, const std::string& indent);

std::string printStatement(const Statement& statement, const std::string& indent)
{
    const std::string end = endLine(statement.notes.beside);
    const Overloaded printer{
        [&](const PropertySyntax& property) {
            constexpr std::array starts{"property ", "timer ", "property game."};
            return concat(indent, starts[static_cast<std::size_t>(property.kind)], spell(property.name), " = ",
                          print(property.value), end);
        },
        [&](const BrickSyntax& named) {
            return printWrapped(indent, concat(nameOf(named.kind), ' ', spell(named.name), " = "), named.brick) + end;
        },
        [&](const RuleSyntax& rule) { return printRule(rule, indent) + end; },
        [&](const StateSyntax& state) {
            return concat(indent, "state ", spell(state.name), " {", end,
                          printBlock(state.body, state.closing.above, concat(indent, indentStep)), indent, '}',
                          endLine(state.closing.beside));
        },
    };
    return printNotes(statement.notes.above, indent) + std::visit(printer, statement.content);
}

/// Leaves out blank lines at either end.
std::string printBlock(const std::vector<Statement>& statements, const StringList& footer, const std::string& indent)
{
    std::string text;
    for (const Statement& statement : statements)
        text += printStatement(statement, indent);
    text += printNotes(footer, indent);
    text.erase(0, text.find_first_not_of('\n'));
    while (text.ends_with("\n\n"))
        text.pop_back();
    return text;
}

} // namespace

std::string print(const Term& term)
{
    return term.bracketed ? concat('(', printBare(term), ')') : printBare(term);
}

std::string print(const Syntax& syntax)
{
    return printBlock(syntax.statements, syntax.footer, {});
}

} // namespace kiln::logic
