#include "core/graph/code/FunctionWriter.h"

#include "core/base/Text.h"
#include "core/graph/code/GlslNames.h"

#include <algorithm>

namespace kiln {
namespace {

/// How tightly an expression holds together. Generated code has a space on each side of a binary operator.
enum class Tightness { Comparison, Sum, Product, Negation, Whole };

Tightness tightnessOfOperator(char symbol)
{
    if (symbol == '+' || symbol == '-')
        return Tightness::Sum;
    return symbol == '*' || symbol == '/' ? Tightness::Product : Tightness::Comparison;
}

Tightness tightnessOf(std::string_view text)
{
    Tightness loosest = text.starts_with('-') ? Tightness::Negation : Tightness::Whole;
    int depth = 0;
    for (std::size_t index = 1; index + 1 < text.size(); ++index) {
        depth += int{text[index - 1] == '('} - int{text[index - 1] == ')'};
        const bool isOperator = text[index - 1] == ' ' && text[index + 1] == ' ' && wordLength(text.substr(index)) == 0;
        if (depth == 0 && isOperator)
            loosest = std::min(loosest, tightnessOfOperator(text[index]));
    }
    return loosest;
}

/// What an operand needs between two pieces of text. Sums and products may be regrouped.
Tightness tightnessBetween(std::string_view before, std::string_view after)
{
    if (after.starts_with('.') || before.ends_with('-'))
        return Tightness::Whole;
    if (before.ends_with("/ "))
        return Tightness::Negation;
    if (before.ends_with("* ") || before.ends_with("- ") || after.starts_with(" *") || after.starts_with(" /"))
        return Tightness::Product;
    const bool hasOperator = (before.ends_with(' ') && !before.ends_with(", ")) || after.starts_with(' ');
    return hasOperator ? Tightness::Sum : Tightness::Comparison;
}

std::string expressionOf(const GlslTerm& term)
{
    std::string text = term.pieces.front();
    for (std::size_t index = 0; index < term.operands.size(); ++index) {
        const std::string& operand = term.operands[index]->text;
        const std::string& after = term.pieces[index + 1];
        const bool holds = tightnessOf(operand) >= tightnessBetween(text, after);
        text += holds ? operand + after : concat('(', operand, ')', after);
    }
    return text;
}

bool isNumberText(std::string_view text)
{
    return parseNumber(text).has_value();
}

/// A variable or a member of one, which costs nothing to repeat.
bool isPath(std::string_view text)
{
    return !isNumberText(text) && text.find_first_of(" (-") == std::string_view::npos;
}

} // namespace

void FunctionWriter::assign(std::string target, std::string operation, GlslTerm* value, int origin)
{
    m_assignments.push_back({std::move(target), std::move(operation), value, origin});
}

std::vector<GeneratedLine> FunctionWriter::write(GlslNames& names) &&
{
    countUses();
    for (GlslTerm& term : m_terms) {
        if (term.isNeeded)
            writeTerm(term, names);
    }
    std::erase_if(m_assignments, [](const Assignment& each) { return each.value->text == each.target; });
    for (auto each = m_assignments.begin(); each != m_assignments.end(); ++each) {
        GlslTerm& value = *each->value;
        const auto isRead = [&](const Assignment& earlier) {
            return value.text.find(earlier.target) != std::string::npos;
        };
        if (std::any_of(m_assignments.begin(), each, isRead))
            declare(value, names);
    }
    if (!m_lines.empty())
        m_lines.push_back({{}, m_lines.back().origin});
    for (const Assignment& each : m_assignments)
        m_lines.push_back({concat(each.target, ' ', each.operation, ' ', each.value->text, ';'), each.origin});
    return std::move(m_lines);
}

void FunctionWriter::countUses()
{
    for (const Assignment& assignment : m_assignments) {
        assignment.value->isNeeded = assignment.value->isAssigned = true;
        ++assignment.value->uses;
    }
    for (std::size_t index = m_terms.size(); index-- > 0;) {
        const GlslTerm& term = m_terms[index];
        if (!term.isNeeded)
            continue;
        if (term.after)
            term.after->isNeeded = true;
        for (GlslTerm* operand : term.operands) {
            operand->isNeeded = true;
            ++operand->uses;
        }
    }
}

void FunctionWriter::writeTerm(GlslTerm& term, GlslNames& names)
{
    using Form = GlslTerm::Form;
    constexpr std::size_t longestInPlace = 40;
    term.text = expressionOf(term);
    if (term.form == Form::Call && term.uses == 0) {
        m_lines.push_back({term.text + ';', term.origin});
    } else if (term.form == Form::Call || term.form == Form::Variable) {
        declare(term, names);
    } else if (!isPath(term.text) && (!term.isAssigned || term.uses != 1)) {
        const bool isRepeated = term.uses > 1 && !isNumberText(term.text);
        if (term.form == Form::Named || isRepeated || term.text.size() > longestInPlace)
            declare(term, names);
    }
}

void FunctionWriter::declare(GlslTerm& term, GlslNames& names)
{
    std::string name = names.claim(term.name, term.suffix);
    m_lines.push_back({concat(term.type, ' ', name, term.text.empty() ? "" : " = ", term.text, ';'), term.origin});
    term.text = std::move(name);
}

} // namespace kiln
