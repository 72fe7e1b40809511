#include "logic/LogicSummary.h"

#include "core/base/Text.h"
#include "logic/expression/ExpressionCompiler.h"
#include "logic/model/BrickText.h"
#include "logic/run/ObjectIndex.h"
#include "logic/syntax/Parser.h"

#include <algorithm>
#include <ranges>

namespace kiln {
namespace {

/// Comment lines as one paragraph.
std::string proseOf(std::span<const std::string> comments)
{
    StringList lines;
    for (const std::string_view comment : comments) {
        if (!comment.starts_with(logic::markPrefix))
            lines.emplace_back(trim(comment.substr(std::min(comment.find_first_not_of('#'), comment.size()))));
    }
    return join(lines, " ");
}

std::string docOf(const logic::Notes& notes)
{
    const auto afterGap = std::ranges::find(notes.above | std::views::reverse, "").base();
    return afterGap != notes.above.end() ? proseOf({afterGap, notes.above.end()}) : proseOf({&notes.beside, 1});
}

} // namespace

LogicSummary LogicSummary::of(std::string_view text)
{
    const logic::Parsed parsed = logic::parse(text);
    if (!parsed.errors.empty() || parsed.syntax.statements.empty())
        return {};

    LogicSummary summary;
    const StringList& head = parsed.syntax.statements.front().notes.above;
    if (const auto gap = std::ranges::find(head, ""); gap != head.end())
        summary.doc = proseOf({head.begin(), gap});

    World world;
    const logic::Scope scope{world, world.service<logic::ObjectIndex>(), world.create("game")};
    for (const logic::Statement& statement : parsed.syntax.statements) {
        const auto* property = std::get_if<logic::PropertySyntax>(&statement.content);
        if (!property || property->kind != logic::PropertySyntax::Kind::Plain || property->name.starts_with('_'))
            continue;
        const Result<Value> value = logic::ExpressionCompiler(scope).constant(property->value);
        if (value && !std::holds_alternative<logic::Failure>(logic::operandOf(*value)))
            summary.parameters.push_back({property->name, *value, docOf(statement.notes)});
    }
    return summary;
}

} // namespace kiln
