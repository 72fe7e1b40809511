#include "core/reflect/TypeInfo.h"

#include "core/base/Overloaded.h"
#include "core/base/Text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kiln {
namespace {

using Type = Value::Type;

/// The value as the field's type, if nothing is lost on the way.
std::optional<Value> convert(const FieldInfo& field, const Value& value)
{
    const std::optional<double> number = value.number();
    if (field.type == Type::Float && number)
        return Value(static_cast<float>(*number));
    if (field.type == Type::Int && number) {
        const bool fits = std::abs(*number) <= std::numeric_limits<int>::max() && *number == std::trunc(*number);
        return fits ? std::optional(Value(static_cast<int>(*number))) : std::nullopt;
    }
    if (field.type == Type::Vec4 && field.hint == FieldHint::Color && value.type() == Type::Vec3)
        return Value(glm::vec4(value.get<glm::vec3>(), 1.0f));
    if (field.type == Type::Strings && value.type() == Type::String)
        return Value(StringList{value.get<std::string>()});
    return value.type() == field.type ? std::optional(value) : std::nullopt;
}

/// What is wrong with one number of a value, or nothing.
std::string faultOf(const FieldInfo& field, double number)
{
    if (!std::isfinite(number))
        return "needs a number of ordinary size";
    if (field.min && field.max && (number < *field.min || number > *field.max))
        return concat("must be from ", *field.min, " to ", *field.max, ", not ", number);
    if (field.min && number < *field.min)
        return concat("must be at least ", *field.min, ", not ", number);
    if (field.max && number > *field.max)
        return concat("must be at most ", *field.max, ", not ", number);
    return {};
}

std::string faultOf(const FieldInfo& field, const Value& value)
{
    if (const std::optional<double> number = value.number())
        return faultOf(field, *number);
    const auto ofVector = [&field]<int Size>(const glm::vec<Size, float>& vector) {
        std::string fault;
        for (int i = 0; i < Size && fault.empty(); ++i)
            fault = faultOf(field, field.min || field.max ? widen(vector[i]) : double{vector[i]});
        return fault;
    };
    return std::visit(Overloaded{ofVector, [](const auto&) { return std::string(); }}, value.variant());
}

Result<Value> choose(const StringList& choices, const std::string& word)
{
    const auto found = std::ranges::find(choices, lowerCase(word), lowerCase);
    if (found != choices.end())
        return Value(*found);
    return Error{{}, concat("is one of ", join(choices, ", "), ", not '", word, "'", didYouMean(word, choices))};
}

} // namespace

Result<Value> FieldInfo::coerce(const Value& value) const
{
    const std::optional<Value> converted = convert(*this, value);
    if (!converted) {
        const std::string_view wanted =
            hint == FieldHint::Color && type == Type::Vec4 ? "a list of 3 or 4 numbers" : describe(type);
        const auto* text = value.getIf<std::string>();
        return Error{{}, concat("needs ", wanted, ", not ", text ? concat('\'', *text, '\'') : value.toml())};
    }
    if (!choices.empty())
        return choose(choices, converted->get<std::string>());
    if (std::string fault = faultOf(*this, *converted); !fault.empty())
        return Error{{}, std::move(fault)};
    return *converted;
}

const FieldInfo* TypeInfo::find(Name field) const
{
    const auto found = std::ranges::find(fields, field, &FieldInfo::name);
    return found == fields.end() ? nullptr : &*found;
}

StringList TypeInfo::fieldNames() const
{
    StringList names;
    for (const FieldInfo& field : fields)
        names.push_back(field.name.text());
    return names;
}

void TypeInfo::assign(void* instance, const FieldInfo& field, const Value* value) const
{
    field.set(instance, value ? *value : field.defaultValue);
    if (assignedMask) {
        std::uint64_t& mask = assignedMask(instance);
        mask = value ? mask | bitOf(field) : mask & ~bitOf(field);
    }
}

bool TypeInfo::isAssigned(const void* instance, const FieldInfo& field) const
{
    return !assignedMask || (assignedMask(const_cast<void*>(instance)) & bitOf(field)) != 0;
}

std::uint64_t TypeInfo::bitOf(const FieldInfo& field) const
{
    assert(&field >= fields.data() && &field - fields.data() < 64);
    return std::uint64_t{1} << (&field - fields.data());
}

} // namespace kiln
