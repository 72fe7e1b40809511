#pragma once

#include "core/reflect/TypeInfo.h"

#include <algorithm>
#include <type_traits>

namespace kiln {

/// How a C++ type is stored in a Value. Specialise it to give fields a new type.
template <class T> struct FieldTraits {
    static Value toValue(const T& member) { return member; }

    static T fromValue(const Value& value)
    {
        if constexpr (std::is_same_v<T, float>)
            return static_cast<float>(value.get<double>());
        else if constexpr (std::is_same_v<T, int>)
            return static_cast<int>(value.get<std::int64_t>());
        else
            return value.get<T>();
    }
};

template <> struct FieldTraits<Name> {
    static Value toValue(Name member) { return member.text(); }
    static Name fromValue(const Value& value) { return value.get<std::string>(); }
};

/// Adds detail to the field just declared. Valid until the next field is declared.
class FieldBuilder {
public:
    explicit FieldBuilder(FieldInfo& field) : m_field(&field) {}

    FieldBuilder& doc(std::string text);
    FieldBuilder& unit(std::string text);
    FieldBuilder& heading(std::string text);
    FieldBuilder& min(double lowest);
    FieldBuilder& max(double highest);
    FieldBuilder& range(double lowest, double highest); ///< Limits, shown as a slider.
    FieldBuilder& slider(double from, double to);
    FieldBuilder& hint(FieldHint meaning);
    FieldBuilder& asColor() { return hint(FieldHint::Color).min(0); }
    FieldBuilder& asset(AssetKind kind);
    FieldBuilder& when(Name field, StringList values);
    FieldBuilder& alwaysWritten();

private:
    FieldInfo* m_field;
};

/// Handed to a type's `static void describe(TypeBuilder<T>&)`. Defaults are read from `T{}`.
template <class T> class TypeBuilder {
public:
    explicit TypeBuilder(TypeInfo& type) : m_type(&type) {}

    TypeBuilder& name(Name text) { return with(&TypeInfo::name, text); }
    TypeBuilder& doc(std::string text) { return with(&TypeInfo::doc, std::move(text)); }
    TypeBuilder& required() { return with(&TypeInfo::required, true); }
    TypeBuilder& bareKeys() { return with(&TypeInfo::bareKeys, true); }

    /// See TypeInfo::assignedMask.
    void overrides(std::uint64_t T::* mask)
    {
        m_type->assignedMask = [mask](void* instance) -> std::uint64_t& { return static_cast<T*>(instance)->*mask; };
    }

    /// A data member of T or of a base of T.
    template <class Member, class Owner> FieldBuilder field(Name fieldName, Member Owner::* member)
    {
        using Traits = FieldTraits<Member>;
        FieldBuilder builder = add(
            fieldName, [member](const T& self) { return Traits::toValue(self.*member); },
            [member](T& self, const Value& value) { self.*member = Traits::fromValue(value); });
        if constexpr (requires { &Traits::formulaOf; }) {
            m_type->fields.back().formula = [member](void* instance) {
                return Traits::formulaOf(static_cast<T*>(instance)->*member);
            };
        }
        return builder;
    }

    /// A field that is stored in another form than it is shown in.
    template <class Shown> FieldBuilder field(Name fieldName, Shown (T::*getter)() const, void (T::*setter)(Shown))
    {
        return add(
            fieldName, [getter](const T& self) { return FieldTraits<Shown>::toValue((self.*getter)()); },
            [setter](T& self, const Value& value) { (self.*setter)(FieldTraits<Shown>::fromValue(value)); });
    }

    /// An enum that counts from 0, with a name for each value.
    template <class Enum, class Owner>
    FieldBuilder choice(Name fieldName, Enum Owner::* member, const StringList& names)
    {
        FieldBuilder builder = add(
            fieldName, [member, names](const T& self) { return Value(names[static_cast<std::size_t>(self.*member)]); },
            [member, names](T& self, const Value& value) {
                self.*member = static_cast<Enum>(std::ranges::find(names, value.get<std::string>()) - names.begin());
            });
        m_type->fields.back().choices = names;
        return builder;
    }

private:
    template <class Member> TypeBuilder& with(Member TypeInfo::* member, Member value)
    {
        m_type->*member = std::move(value);
        return *this;
    }

    template <class Get, class Set> FieldBuilder add(Name fieldName, const Get& get, const Set& set)
    {
        FieldInfo& added = m_type->fields.emplace_back();
        added.name = fieldName;
        added.defaultValue = get(T{});
        added.type = added.defaultValue.type();
        added.get = [get](const void* instance) { return get(*static_cast<const T*>(instance)); };
        added.set = [set](void* instance, const Value& value) { set(*static_cast<T*>(instance), value); };
        return FieldBuilder(added);
    }

    TypeInfo* m_type;
};

/// T's description, built on first use.
template <class T> const TypeInfo& typeOf()
{
    static const TypeInfo type = [] {
        TypeInfo described;
        TypeBuilder<T> builder(described);
        T::describe(builder);
        return described;
    }();
    return type;
}

} // namespace kiln
