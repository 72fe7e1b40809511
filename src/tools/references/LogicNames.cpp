#include "tools/references/LogicNames.h"

#include "core/components/ComponentRegistry.h"
#include "logic/BrickRegistry.h"
#include "logic/syntax/Lexer.h"

#include <algorithm>

namespace kiln {
namespace {

using logic::Token;

/// A token among its neighbours.
struct Spot {
    std::span<const Token> tokens;
    std::size_t index = 0;
    std::string_view call;  ///< The brick or function whose brackets it is in.
    std::string_view label; ///< The field of that call.

    const Token& token() const { return tokens[index]; }
    /// Past either end there is the End token.
    const Token& at(std::ptrdiff_t offset) const { return tokens[std::min(index + offset, tokens.size() - 1)]; }
    bool isWholeArgument() const { return (at(-1).is(":") || at(-1).is("(")) && (at(1).is(",") || at(1).is(")")); }
};

template <class Visit> void visitSpots(std::string_view text, const Visit& visit)
{
    std::vector<Token> tokens = logic::tokenize(text);
    std::erase_if(tokens, [](const Token& each) {
        return each.kind == Token::Kind::Comment || each.kind == Token::Kind::LineBreak;
    });
    std::vector<Spot> open{{tokens}};
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        Spot& spot = open.back();
        spot.index = index;
        visit(spot);
        if (spot.token().is(":"))
            spot.label = spot.at(-1).text;
        else if (spot.token().is("(") || spot.token().is("["))
            open.push_back({tokens, index, spot.token().is("(") ? spot.at(-1).text : std::string_view()});
        else if ((spot.token().is(")") || spot.token().is("]")) && open.size() > 1)
            open.pop_back();
    }
}

/// `respell` gives a token's new text, or nothing.
template <class Respell> std::string respelled(std::string_view text, const Respell& respell)
{
    std::string result;
    std::size_t done = 0;
    visitSpots(text, [&](const Spot& spot) {
        if (const std::optional<std::string> spelling = respell(spot)) {
            const std::size_t begin = spot.token().text.data() - text.data();
            result.append(text.substr(done, begin - done)).append(*spelling);
            done = begin + spot.token().text.size();
        }
    });
    return result.append(text.substr(done));
}

bool isObjectName(const Spot& spot)
{
    const auto takesObject = [&spot](const BrickType& brick) {
        const FieldInfo* field = brick.type->name.text() == spot.call ? brick.type->find(spot.label) : nullptr;
        return field && field->hint == FieldHint::Object;
    };
    return spot.isWholeArgument()
           && (spot.call == "object" || (spot.call == "Message" && spot.label == "to")
               || std::ranges::any_of(BrickRegistry::instance().all(), takesObject));
}

bool isPropertyWord(const Spot& spot)
{
    constexpr std::array<std::string_view, 21> members{
        "position", "rotation", "right", "forward", "up", "velocity", "spin", "name", "parent", "asleep", "point",
        "normal",   "subject",  "body",  "x",       "y",  "z",        "w",    "r",    "g",      "b"};
    if (spot.at(1).is(":") || spot.at(1).is("(") || spot.at(1).is(".") || spot.at(-1).is("state"))
        return false;
    if (!spot.at(-1).is("."))
        return true;
    return spot.at(-2).is("game")
           || (!ComponentRegistry::instance().find(Name(spot.at(-2).text))
               && std::ranges::find(members, spot.token().text) == members.end());
}

bool takesPropertyName(const Spot& spot)
{
    const bool isNamed = spot.label == "name" && (spot.call == "Property" || spot.call == "Random");
    return spot.isWholeArgument() ? isNamed || spot.label == "log" || spot.label == "frame_property"
                                  : spot.call == "has" && spot.at(-1).is(",");
}

} // namespace

std::string renameObjectInLogic(std::string_view text, const std::string& from, const std::string& to)
{
    const StringList holders = propertiesNamingObjects(text);
    return respelled(text, [&](const Spot& spot) -> std::optional<std::string> {
        if (spot.token().kind != Token::Kind::Literal || spot.token().value != Value(from))
            return {};
        const bool isDefault = spot.at(-3).is("property") && std::ranges::count(holders, spot.at(-2).text) > 0;
        return isDefault || isObjectName(spot) ? std::optional(logic::quote(to)) : std::nullopt;
    });
}

std::string renamePropertyInLogic(std::string_view text, const std::string& from, const std::string& to)
{
    return respelled(text, [&](const Spot& spot) -> std::optional<std::string> {
        const Token& token = spot.token();
        if (token.kind == Token::Kind::Word && token.name() == from && isPropertyWord(spot))
            return to;
        if (token.kind != Token::Kind::Literal)
            return {};
        if (token.value == Value("properties." + from))
            return logic::quote("properties." + to);
        return token.value == Value(from) && takesPropertyName(spot) ? std::optional(logic::quote(to)) : std::nullopt;
    });
}

StringList propertiesNamingObjects(std::string_view text)
{
    StringList names;
    visitSpots(text, [&names](const Spot& spot) {
        if (spot.token().kind == Token::Kind::Word && isObjectName(spot))
            names.emplace_back(spot.token().text);
    });
    return names;
}

bool isPropertyName(const std::string& name)
{
    const Token first = logic::tokenize(name).front();
    return first.kind == Token::Kind::Word && first.is(name) && !logic::isReserved(name);
}

} // namespace kiln
