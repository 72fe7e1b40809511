#pragma once

#include "core/reflect/Value.h"
#include "logic/BrickKind.h"

namespace kiln::legacy {

/// One of Kiln's bricks, on its way to being text.
class BrickText {
public:
    BrickText(BrickKind kind, std::string type) : m_kind(kind), m_type(std::move(type)) {}

    /// Fitted to the field's limits. It is left out if that is its default.
    BrickText& with(const char* field, const Value& value);
    /// Likewise, but always written.
    BrickText& given(const char* field, const Value& value);
    BrickText& formula(const char* field, const std::string& expression);

    const std::string& type() const { return m_type; }
    bool has(std::string_view field) const;
    std::string text() const;

private:
    BrickText& add(const char* field, const Value& value, bool keepsDefault);

    BrickKind m_kind;
    std::string m_type;
    StringList m_fields;
};

/// As logic spells it. A decimal keeps its point.
std::string literalOf(const Value& value);
/// With no letter that a name in backticks cannot have.
std::string spellable(std::string name);

} // namespace kiln::legacy
