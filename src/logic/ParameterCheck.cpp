#include "logic/ParameterCheck.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/prefab/Part.h"
#include "logic/Slips.h"
#include "logic/compile/Program.h"

#include <algorithm>

namespace kiln::logic {

void ParameterCheck::noteText(std::string_view text)
{
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (std::size_t start = text.find_first_of(letters); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of(letters, start);
        if (text[start] < '0' || text[start] > '9') // A number is no name, and each edit may bring a new one.
            m_words.emplace(text.substr(start, end - start));
        start = text.find_first_of(letters, end);
    }
}

void ParameterCheck::check(const Part& object, std::span<const Program* const> sets) const
{
    for (const Part* part = &object; part; part = part->base) {
        const SceneObject* written = part->source.empty() ? nullptr : part->scene->find(part->source);
        if (!written)
            continue;
        for (const Record::Entry& entry : written->record.entries()) {
            if (!entry.key.isProperty() || object.find(entry.key) != &entry.value) // It may be overridden.
                continue;
            for (const Program* set : sets)
                checkType(object, entry, *set);
            if (!m_words.contains(entry.key.field.text()))
                checkName(object, entry.key, sets);
        }
    }
}

/// Numbers and booleans often serve for each other, but a text serves for neither.
void ParameterCheck::checkType(const Part& object, const Record::Entry& given, const Program& set) const
{
    const auto parameter = std::ranges::find(set.properties, given.key.field, &std::pair<Name, Value>::first);
    if (parameter == set.properties.end() || given.value.type() == Value::Type::Raw)
        return;
    const Value& usual = parameter->second;
    if ((usual.type() == Value::Type::String) == (given.value.type() == Value::Type::String))
        return;
    m_diagnostics->warning(
        {object.locate(given.key),
         concat("the parameter '", given.key.field, "' of ", set.file, " needs ",
                kiln::describe(usual.number() ? Value::Type::Float : usual.type()), ", not ", given.value.toml())});
}

void ParameterCheck::checkName(const Part& object, FieldKey key, std::span<const Program* const> sets) const
{
    StringList unset;
    for (const Program* set : sets) {
        for (const auto& [name, value] : set->properties) {
            if (!object.find(FieldKey::property(name)))
                unset.push_back(name.text());
        }
    }
    if (const std::string hint = hintForSlip(key.field.text(), std::move(unset)); !hint.empty())
        m_diagnostics->warning({object.locate(key), concat("no logic uses the property '", key.field, "'", hint)});
}

} // namespace kiln::logic
