#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <kiln/module.h>

#include <forward_list>
#include <span>

namespace kiln::script {

enum class Handle : KilnObject {};

/// A KilnValue that owns what it points to.
struct Datum : std::variant<std::monostate, Value, Handle, std::vector<Datum>> {
    using variant::variant;
    using List = std::vector<Datum>;

    /// Fails for what is no KilnValue, as a module's own mistake may be.
    static Result<Datum> from(const KilnValue& value, int depth = 0);
    static List listOf(std::span<const std::string> texts);

    /// It points into this and into `lists`.
    KilnValue view(std::forward_list<std::vector<KilnValue>>& lists) const;

    /// A list of texts, or of 2 to 4 numbers, is a Value too. Empty for nothing and for an object.
    std::optional<Value> value() const;
    /// Null unless it is one.
    const std::string* text() const;
    /// For messages.
    std::string describe() const;
};

/// The answer of an operation that gives nothing.
Result<Datum> nothingAfter(const Result<>& done);

} // namespace kiln::script
