#include "script/calls/Datum.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <algorithm>

namespace kiln::script {
namespace {

constexpr int deepestList = 16;

Value vectorOf(const double* numbers, int size)
{
    const glm::vec4 parts(numbers[0], numbers[1], size > 2 ? numbers[2] : 0, size > 3 ? numbers[3] : 0);
    return size == 2 ? Value(glm::vec2(parts)) : size == 3 ? Value(glm::vec3(parts)) : Value(parts);
}

KilnValue viewOfText(const std::string& text)
{
    return {KILN_TEXT, static_cast<int32_t>(text.size()), 0, {}, text.data()};
}

KilnValue viewOf(const Value& value, std::forward_list<std::vector<KilnValue>>& lists)
{
    return std::visit(Overloaded{
                          [](bool flag) { return KilnValue{KILN_BOOL, 0, flag ? 1 : 0}; },
                          [](std::int64_t whole) { return KilnValue{KILN_INT, 0, whole}; },
                          [](double number) { return KilnValue{KILN_FLOAT, 0, 0, {number}}; },
                          [](const std::string& text) { return viewOfText(text); },
                          [](glm::vec2 v) { return KilnValue{KILN_VECTOR, 2, 0, {v.x, v.y}}; },
                          [](glm::vec3 v) { return KilnValue{KILN_VECTOR, 3, 0, {v.x, v.y, v.z}}; },
                          [](glm::vec4 v) { return KilnValue{KILN_VECTOR, 4, 0, {v.x, v.y, v.z, v.w}}; },
                          [&lists](const StringList& texts) {
                              std::vector<KilnValue>& items = lists.emplace_front(texts.size());
                              std::ranges::transform(texts, items.begin(), viewOfText);
                              return KilnValue{KILN_LIST, static_cast<int32_t>(items.size()), 0, {}, items.data()};
                          },
                          [](const RawValue&) { return KilnValue{}; },
                      },
                      value.variant());
}

} // namespace

Result<Datum> Datum::from(const KilnValue& value, int depth)
{
    const bool hasData = value.size == 0 || (value.size > 0 && value.data);
    switch (value.type) {
    case KILN_NONE: return Datum();
    case KILN_BOOL: return Datum(Value(value.whole != 0));
    case KILN_INT: return Datum(Value(std::int64_t{value.whole}));
    case KILN_FLOAT: return Datum(Value(value.numbers[0]));
    case KILN_OBJECT: return Datum(Handle{static_cast<KilnObject>(value.whole)});
    default: break;
    }
    if (value.type == KILN_VECTOR && value.size >= 2 && value.size <= 4)
        return Datum(vectorOf(value.numbers, value.size));
    if (value.type == KILN_TEXT && hasData)
        return Datum(Value(std::string(static_cast<const char*>(value.data), value.size)));
    if (value.type != KILN_LIST || !hasData || depth > deepestList)
        return Error{{}, "that is no value that Kiln knows"};
    List items;
    for (const KilnValue& each : std::span(static_cast<const KilnValue*>(value.data), value.size)) {
        Result<Datum> item = from(each, depth + 1);
        if (!item)
            return item;
        items.push_back(std::move(*item));
    }
    return Datum(std::move(items));
}

Datum::List Datum::listOf(std::span<const std::string> texts)
{
    List items;
    for (const std::string& text : texts)
        items.emplace_back(Value(text));
    return items;
}

KilnValue Datum::view(std::forward_list<std::vector<KilnValue>>& lists) const
{
    if (const auto* own = std::get_if<Value>(this))
        return viewOf(*own, lists);
    if (const auto* handle = std::get_if<Handle>(this))
        return {KILN_OBJECT, 0, static_cast<int64_t>(*handle)};
    const auto* list = std::get_if<List>(this);
    if (!list)
        return {};
    std::vector<KilnValue>& items = lists.emplace_front();
    for (const Datum& each : *list)
        items.push_back(each.view(lists));
    return {KILN_LIST, static_cast<int32_t>(items.size()), 0, {}, items.data()};
}

std::optional<Value> Datum::value() const
{
    const auto* list = std::get_if<List>(this);
    if (!list)
        return std::holds_alternative<Value>(*this) ? std::optional(std::get<Value>(*this)) : std::nullopt;
    StringList texts;
    std::vector<double> numbers;
    for (const Datum& each : *list) {
        const auto* item = std::get_if<Value>(&each);
        if (each.text())
            texts.push_back(*each.text());
        else if (item && item->number())
            numbers.push_back(*item->number());
    }
    if (texts.size() == list->size())
        return texts;
    if (numbers.size() == list->size() && numbers.size() >= 2 && numbers.size() <= 4)
        return vectorOf(numbers.data(), static_cast<int>(numbers.size()));
    return std::nullopt;
}

const std::string* Datum::text() const
{
    const auto* own = std::get_if<Value>(this);
    return own ? own->getIf<std::string>() : nullptr;
}

std::string Datum::describe() const
{
    if (const std::optional<Value> own = value())
        return own->toml();
    return std::holds_alternative<Handle>(*this) ? "an object"
           : std::holds_alternative<List>(*this) ? "such a list"
                                                 : "nothing";
}

Result<Datum> nothingAfter(const Result<>& done)
{
    return done ? Result<Datum>(Datum()) : done.error();
}

} // namespace kiln::script
