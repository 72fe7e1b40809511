#include "import/legacy/logic/BrickText.h"

#include "core/base/Text.h"
#include "import/legacy/Numbers.h"
#include "logic/BrickRegistry.h"
#include "logic/syntax/Lexer.h"

namespace kiln::legacy {

BrickText& BrickText::with(const char* field, const Value& value)
{
    return add(field, value, false);
}

BrickText& BrickText::given(const char* field, const Value& value)
{
    return add(field, value, true);
}

BrickText& BrickText::add(const char* field, const Value& value, bool keepsDefault)
{
    const Result<const BrickType*> type = BrickRegistry::instance().find(m_kind, m_type);
    const FieldInfo* info = type ? (*type)->type->find(field) : nullptr;
    info = info ? info : BrickRegistry::sensorOptions().find(field);
    const Value fit = fitted(info, value);
    if (!keepsDefault && info && fit == info->defaultValue)
        return *this;
    const auto* decimal = fit.getIf<double>();
    return formula(field, decimal ? formatNumber(*decimal) : literalOf(fit));
}

BrickText& BrickText::formula(const char* field, const std::string& expression)
{
    m_fields.push_back(concat(field, ": ", expression));
    return *this;
}

bool BrickText::has(std::string_view field) const
{
    return std::ranges::any_of(
        m_fields, [start = concat(field, ':')](const std::string& each) { return each.starts_with(start); });
}

std::string BrickText::text() const
{
    return concat(m_type, '(', join(m_fields, ", "), ')');
}

std::string literalOf(const Value& value)
{
    const auto* text = value.getIf<std::string>();
    return text ? logic::quote(*text) : value.toml();
}

std::string spellable(std::string name)
{
    std::ranges::replace_if(name, [](unsigned char each) { return each == '`' || each < ' '; }, '_');
    return name.empty() ? "_" : name;
}

} // namespace kiln::legacy
