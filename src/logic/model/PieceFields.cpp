#include "logic/model/PieceFields.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "logic/BrickRegistry.h"
#include "logic/syntax/TermParser.h"
#include "logic/syntax/TokenReader.h"

#include <algorithm>

namespace kiln::logic {
namespace {

const FieldInfo targetField{.name = "target",
                            .type = Value::Type::String,
                            .defaultValue = "",
                            .doc = "The object that the brick works on, if that is not the owner of the logic.",
                            .hint = FieldHint::Object};

/// Whole numbers lose their ".0", which no field needs.
Term numberTerm(double number)
{
    constexpr double largestWhole = 1e15;
    const double size = std::abs(number);
    const bool isWhole = size < largestWhole && size == std::floor(size);
    Term term{.literal = isWhole ? Value(static_cast<std::int64_t>(size)) : Value(size)};
    return number < 0 ? Term{.kind = Term::Kind::Prefix, .operators = {Operator::Minus}, .parts = {term}} : term;
}

std::optional<Value> plainListOf(const Term& list)
{
    StringList texts;
    std::vector<float> numbers;
    for (const Term& part : list.parts) {
        const std::optional<Value> value = plainValueOf(part);
        if (value && value->number() && std::abs(*value->number()) <= std::numeric_limits<float>::max())
            numbers.push_back(static_cast<float>(*value->number()));
        else if (value && value->getIf<std::string>())
            texts.push_back(value->get<std::string>());
    }
    if (texts.size() == list.parts.size())
        return texts;
    switch (numbers.size() == list.parts.size() ? numbers.size() : 0) {
    case 2: return glm::vec2(numbers[0], numbers[1]);
    case 3: return glm::vec3(numbers[0], numbers[1], numbers[2]);
    case 4: return glm::vec4(numbers[0], numbers[1], numbers[2], numbers[3]);
    default: return std::nullopt;
    }
}

} // namespace

const TypeInfo* descriptionOf(const Piece& piece)
{
    if (!piece.isBrick())
        return nullptr;
    const Name name = piece.isTest() ? "Expression" : piece.type();
    for (const BrickType& brick : BrickRegistry::instance().all()) {
        if (brick.kind == static_cast<BrickKind>(piece.kind) && brick.type->name == name)
            return piece.kind != PieceKind::Actuator || piece.term.kind == Term::Kind::Call ? brick.type : nullptr;
    }
    return nullptr;
}

std::vector<const FieldInfo*> fieldsOf(const Piece& piece)
{
    std::vector<const FieldInfo*> fields;
    const TypeInfo* type = descriptionOf(piece);
    if (!type)
        return fields;
    for (const FieldInfo& field : type->fields)
        fields.push_back(&field);
    if (piece.kind == PieceKind::Sensor) {
        for (const FieldInfo& option : BrickRegistry::sensorOptions().fields)
            fields.push_back(&option);
    }
    if (piece.isEnd())
        fields.push_back(&targetField);
    return fields;
}

const FieldInfo* findFieldOf(const Piece& piece, std::string_view name)
{
    const std::vector<const FieldInfo*> fields = fieldsOf(piece);
    const auto found =
        std::ranges::find_if(fields, [name](const FieldInfo* each) { return each->name.text() == name; });
    return found == fields.end() ? nullptr : *found;
}

const Term* findArgument(const Piece& piece, std::string_view field)
{
    if (piece.isTest())
        return field == "test" ? &piece.term : nullptr;
    if (piece.term.kind != Term::Kind::Call)
        return nullptr;
    const bool mayLackLabel = field == "test" && piece.term.name == "Expression";
    const auto found = std::ranges::find_if(piece.term.parts, [&](const Term& part) {
        return part.label == field || (mayLackLabel && part.label.empty());
    });
    return found == piece.term.parts.end() ? nullptr : &*found;
}

std::optional<std::string> textArgument(const Piece& piece, std::string_view field)
{
    const Term* argument = findArgument(piece, field);
    const std::string* text = argument ? argument->literal.getIf<std::string>() : nullptr;
    return text ? std::optional(*text) : std::nullopt;
}

void setArgument(Piece& piece, std::string_view field, std::optional<Term> value)
{
    if (piece.isTest()) {
        // In a rule, each side of an `and` would be a sensor of its own.
        const bool wouldSplit = value && (value->isMeantAsBrick() || (value->isLogical() && value->parts.size() > 1));
        if (field == "test" && !wouldSplit) {
            piece.term = value.value_or(termFor(true));
            return;
        }
        piece.term = {.kind = Term::Kind::Call, .name = "Expression", .parts = {piece.term}};
    }
    std::vector<Term>& parts = piece.term.parts;
    const Term* old = findArgument(piece, field);
    const auto place = old ? parts.begin() + (old - parts.data()) : parts.end();
    if (value) {
        value->label = old ? old->label : std::string(field);
        (old ? *place : parts.emplace_back()) = std::move(*value);
    } else if (old) {
        parts.erase(place);
    }
}

std::optional<Value> plainValueOf(const Term& term)
{
    if (term.kind == Term::Kind::Literal)
        return term.literal;
    if (term.kind == Term::Kind::List)
        return plainListOf(term);
    if (term.kind != Term::Kind::Prefix || term.operators.front() != Operator::Minus)
        return std::nullopt;
    const Value& size = term.parts.front().literal;
    if (const auto* whole = size.getIf<std::int64_t>())
        return Value(-*whole);
    return size.number() ? std::optional(Value(-*size.number())) : std::nullopt;
}

Term termFor(const Value& value)
{
    if (const std::optional<double> number = value.number())
        return numberTerm(*number);
    Term term{.kind = Term::Kind::List};
    std::visit(Overloaded{[&term]<int Size>(const glm::vec<Size, float>& vector) {
                              for (int axis = 0; axis < Size; ++axis)
                                  term.parts.push_back(numberTerm(widen(vector[axis])));
                          },
                          [&term](const StringList& texts) {
                              for (const std::string& text : texts)
                                  term.parts.push_back({.literal = text});
                          },
                          [&](const auto&) { term = {.literal = value}; }},
               value.variant());
    return term;
}

Result<Term> parseExpression(std::string_view text)
{
    TokenReader tokens(text);
    Term term = parseTerm(tokens);
    if (tokens.peek().kind != Token::Kind::End)
        tokens.failExpecting("the end of the expression");
    if (const std::vector<Error> errors = tokens.takeErrors(); !errors.empty())
        return Error{{}, errors.front().message};
    return term;
}

Piece starterBrick(PieceKind kind, const std::string& type)
{
    Piece piece{.kind = kind, .term = {.kind = Term::Kind::Call, .name = type}};
    if (kind == PieceKind::Controller && type == "And")
        piece.term = {};
    else if (kind == PieceKind::Sensor && type == "Expression")
        piece.term = termFor(true);
    else if (type == "Expression")
        setArgument(piece, "test", termFor(true));
    for (const auto& [sensor, field, text] :
         {std::tuple("Keyboard", "key", "Space"), std::tuple("Input", "action", "jump"),
          std::tuple("Lifecycle", "on", "created")}) {
        if (kind == PieceKind::Sensor && type == sensor)
            setArgument(piece, field, termFor(text));
    }
    return piece;
}

} // namespace kiln::logic
