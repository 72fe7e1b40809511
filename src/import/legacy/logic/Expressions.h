#pragma once

#include "core/reflect/Value.h"

#include <functional>

namespace kiln::legacy {

/// An expression of the old engine, in Kiln's words.
struct Translation {
    enum class Type { Bool, Int, Float, Text, Unknown, Error };
    /// How loosely its outermost operator binds in Kiln.
    enum class Binding { Or, And, Not, Comparison, Sum, Product, Sign, Atom };

    Type type = Type::Error;
    std::string text; ///< For an error: why.
    Binding binding = Binding::Atom;
    /// Unless all of these hold, the old engine's result was an error. Kiln would report one, so they are tested first.
    StringList guards;

    static Translation error(std::string reason) { return {Type::Error, std::move(reason)}; }
    static Type typeOf(const Value& value);

    bool isNumber() const { return type == Type::Int || type == Type::Float; }
    /// In brackets if it binds more loosely.
    std::string within(Binding loosest) const;
    /// With its guards, and `failure` for when they do not hold.
    std::string guarded(const std::string& failure) const;
};

/// `lookUp` gives what a name stands for. The old engine had other precedences, divided whole numbers to whole
/// numbers, and took faults for values; the result computes what it did.
Translation translate(std::string_view expression, const std::function<Translation(const std::string&)>& lookUp);
/// `symbol` is one of the old engine's binary operators, such as "+".
Translation combine(const Translation& left, std::string_view symbol, const Translation& right);

} // namespace kiln::legacy
